// What is drawn over the lawn for the player: the forecast, a unit's reach, and the coach's hint.

class Marks {
  static SIGNS = {
    dies: ["✕", "will die"],
    bitten: ["!", "will be bitten"],
    entered: ["‹", "a zombie steps here"],
  };
  #cast;
  #layers = {};
  #legend = html("p", { id: "legend" });

  constructor(cast) {
    this.#cast = cast;
    for (const id of ["forecast", "aim", "hinted"]) {
      byId(id === "aim" ? "units" : "sparks").before((this.#layers[id] = svg("g", { id })));
    }
    byId("lawn").after(this.#legend);
  }

  forecast(choices) {
    const { fates = {}, breaches = {} } = choices ?? {};
    this.#layers.forecast.replaceChildren(
      ...Object.entries(breaches).map(([row, round]) => this.#breach(Number(row), round)),
      ...Object.entries(fates).map(([cell, fate]) => this.#fate(Lawn.cellAt(cell), fate)),
    );
    const keys = [...new Set(Object.values(fates))].sort().map((fate) => {
      const [sign, meaning] = Marks.SIGNS[fate];
      return html("span", {}, html("i", { class: fate }, sign), meaning);
    });
    this.#legend.replaceChildren(...(keys.length ? ["Next round:", ...keys] : []));
  }

  aim(code, placing) {
    const reach = (placing?.reach ?? []).map((cell) => svg("rect", Lawn.box(Lawn.cellAt(cell))));
    const ghost = placing ? [this.#ghost(code, Lawn.cellAt(placing.cell))] : [];
    this.#layers.aim.replaceChildren(...reach, ...ghost);
  }

  hint(moves) {
    const placed = moves.filter(({ kind }) => kind);
    this.#layers.hinted.replaceChildren(
      ...placed.flatMap((move) => [
        svg("rect", { ...Lawn.box(Lawn.cellOf(move)), rx: 12 }),
        this.#ghost(move.kind, Lawn.cellOf(move)),
      ]),
    );
  }

  #ghost(code, cell) {
    const { x, y } = Lawn.centre(cell);
    const place = { class: "ghost", transform: `translate(${x - 27.5} ${y - 32}) scale(0.92)` };
    return svg("g", place, this.#cast.figure(code));
  }

  #fate(cell, fate) {
    const { x, y } = Lawn.centre(cell);
    const [sign, meaning] = Marks.SIGNS[fate];
    const [cx, cy] = fate === "entered" ? [x, y] : [x + 19, y - 23];
    return svg(
      "g",
      { class: fate, role: "img", "aria-label": `${Lawn.cellName(cell)}: ${meaning}` },
      svg("circle", { cx, cy, r: 13 }),
      svg("text", { x: cx, y: cy }, sign),
    );
  }

  #breach(row, round) {
    const { x, y, width, height } = Lawn.box({ row, col: 1 });
    const lane = { x: x + 1.5, y: y + 1.5, width: width * Lawn.LETTERS.length - 3, height: height - 3 };
    const middle = y + height / 2;
    return svg(
      "g",
      { class: "breach", role: "img", "aria-label": `Lane ${row} breaks in round ${round}` },
      svg("rect", { ...lane, rx: 6 }),
      svg("rect", { class: "tag", x: 2, y: middle - 25, width: 66, height: 50, rx: 10 }),
      svg("text", { x: 35, y: middle - 11 }, "breaks"),
      svg("text", { x: 35, y: middle + 11 }, `rd ${round}`),
    );
  }
}
