// The latest round's shots, bites and steps as a list, in the order that they happened.

class Blows {
  #cast;
  #list = byId("blows");
  #frame;

  constructor(cast) {
    this.#cast = cast;
  }

  /** A pierce or a splash gets the `aim` of the shot that caused it. */
  static among(effects) {
    const blows = effects.filter(({ type }) => type !== "round-began" && type !== "won");
    const aim = (i) => blows.slice(0, i).findLast(({ type, how }) => type === "shot" && !how).target;
    return blows.map((blow, i) => (blow.how ? { ...blow, aim: aim(i) } : blow));
  }

  /** `frame` is the one in which the round was fought. */
  draw(frame) {
    this.#list.querySelector(".current")?.classList.remove("current");
    if (frame === this.#frame) return;
    this.#frame = frame;
    const items = Blows.among(frame.effects).map((blow, i, all) => this.#item(blow, all[i - 1]));
    if (!items.length) items.push(html("li", { class: "quiet" }, "All quiet on the lawn."));
    byId("blows-round").textContent = `Round ${frame.state.round}`;
    this.#list.replaceChildren(...items);
    this.#list.scrollTop = 0;
  }

  point(index) {
    const item = this.#list.children[index];
    item.previousSibling?.classList.remove("current");
    item.classList.add("current");
    reveal(this.#list, item);
  }

  #item(blow, before) {
    const { type, attacker, unit = attacker, target, to, damage, how, blocked, chill, over } = blow;
    const cell = (col) => Lawn.cellName({ row: unit.row, col });
    const hasJustWalked = before?.to === unit.col && before.unit.row === unit.row;
    const deed = {
      shot: () => [
        { pierce: " pierces through to ", splash: " splashes " }[how] ?? " hits ",
        ...this.#named(target),
        blocked ? `; its armour blocks ${blocked}` : "",
        chill ? `; the chill slows it by up to ${chill}` : "",
      ],
      bit: () => [hasJustWalked ? " charges and bites " : " bites ", ...this.#named(target)],
      walked: () => [
        over?.length ? ` jumps ${over.map(cell).join(" and ")}, and ends at ` : " walks to ",
        cell(to),
      ],
      spent: () => [" is spent: it strikes only once"],
      died: () => [" falls"],
      "house-hit": () => [" hits the house"],
    }[type]();
    return html(
      "li",
      { class: type },
      this.#cast.portrait(unit.kind),
      html("span", {}, ...this.#named(unit), ...deed),
      ...Traces.of(blow).map(Traces.icon),
      html("b", {}, damage === undefined ? "" : `−${damage}`),
    );
  }

  #named(unit) {
    return [html("bdi", {}, this.#cast.kind(unit.kind).name), ` ${Lawn.cellName(unit)}`];
  }
}
