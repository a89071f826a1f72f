// The latest round's shots, bites and steps as a list, in the order that they happened.

class Blows {
  #cast;
  #list = byId("blows");
  #frame;

  constructor(cast) {
    this.#cast = cast;
  }

  static among(effects) {
    return effects.filter(({ type }) => type !== "round-began" && type !== "won");
  }

  /** `frame` is the one in which the round was fought. */
  draw(frame) {
    this.#list.querySelector(".current")?.classList.remove("current");
    if (frame === this.#frame) return;
    this.#frame = frame;
    const items = Blows.among(frame.effects).map((blow) => this.#item(blow));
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

  #item({ type, attacker, unit = attacker, target, to, damage }) {
    const deed = {
      shot: () => [" hits ", ...this.#named(target)],
      bit: () => [" bites ", ...this.#named(target)],
      walked: () => [` walks to ${Lawn.cellName({ row: unit.row, col: to })}`],
      died: () => [" falls"],
      "house-hit": () => [" hits the house"],
    }[type]();
    return html(
      "li",
      { class: type },
      this.#cast.portrait(unit.kind),
      html("span", {}, ...this.#named(unit), ...deed),
      html("b", {}, damage === undefined ? "" : `−${damage}`),
    );
  }

  #named(unit) {
    return [html("bdi", {}, this.#cast.kind(unit.kind).name), ` ${Lawn.cellName(unit)}`];
  }
}
