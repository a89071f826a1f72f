// The kinds of unit: their names, their figures, and the list that introduces them.

class Cast {
  #kinds;
  #listed;

  constructor(cards) {
    this.#kinds = new Map(cards.map((card) => [card.code, card]));
  }

  kind(code) {
    return this.#kinds.get(code);
  }

  codes(side) {
    return [...this.#kinds.keys()].filter((code) => this.kind(code).side === side);
  }

  price(code) {
    const { cost, side } = this.kind(code);
    return `${cost} ${side === "plant" ? "sun" : "coins"}`;
  }

  /** Says what a kind is and does, in the place for words. `facts` stand between the two. */
  describe(code, facts) {
    const { name, does } = this.kind(code);
    tell(byId("about"), html("b", {}, html("bdi", {}, name)), `${facts}. ${does}`);
  }

  /** The kind's drawing, or a lettered token if it has none. */
  figure(code) {
    const { side, name } = this.kind(code);
    const id = `${side}-${code}`;
    if (byId(id)?.dataset.name === name) return svg("use", { class: "figure", href: `#${id}` });
    return svg(
      "g",
      { class: `figure token ${side}` },
      svg("rect", { x: 7, y: 9, width: 46, height: 46, rx: side === "plant" ? 23 : 10 }),
      svg("text", { x: 30, y: 39 }, code),
    );
  }

  portrait(code) {
    const frame = { class: "portrait", viewBox: "-3 -6 66 66", "aria-hidden": true };
    return svg("svg", frame, this.figure(code));
  }

  /** There are no `totals` until the game has been reviewed. */
  list(totals) {
    if (totals === this.#listed) return;
    this.#listed = totals;
    for (const list of ["plants", "zombies"]) byId(list).replaceChildren();
    byId("with-totals").hidden = !totals;
    for (const { code, name, hp, does, side } of this.#kinds.values()) {
      const words = html(
        "p",
        {},
        html("bdi", {}, name),
        html("small", {}, `${this.price(code)} · ${hp} HP`),
        html("small", { class: "does" }, does),
      );
      if (totals) {
        const { bought, damage } = totals.find(({ kind }) => kind === code);
        words.append(html("small", {}, `${bought} bought${damage ? `, ${damage} damage dealt` : ""}`));
      }
      byId(`${side}s`).append(html("li", { class: side }, this.portrait(code), words));
    }
  }
}
