// What is drawn over the lawn for the player: the forecast, and a unit's reach.

class Marks {
  static SIGNS = {
    dies: ["✕", "dies"],
    bitten: ["!", "is bitten"],
    spent: ["✓", "strikes"],
    entered: ["‹", "a step"],
  };
  #lawn;
  #layers = { forecast: svg("g", { id: "forecast" }), aim: svg("g", { id: "aim" }) };
  #legend = html("p", { id: "legend", class: "key" });

  constructor(lawn) {
    this.#lawn = lawn;
    byId("sparks").before(this.#layers.forecast);
    byId("units").before(this.#layers.aim);
    byId("trace-key").before(this.#legend);
  }

  forecast(choices) {
    const { fates = {}, breaches = {} } = choices ?? {};
    this.#layers.forecast.replaceChildren(
      ...Object.entries(breaches).map(([row, round]) =>
        Lawn.laneMark(Number(row), ["breaks", `rd ${round}`], `Lane ${row} breaks in round ${round}`),
      ),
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
    const ghost = placing ? [this.#lawn.ghost(code, Lawn.cellAt(placing.cell))] : [];
    this.#layers.aim.replaceChildren(...reach, ...ghost);
  }

  #fate(cell, fate) {
    const { x, y } = Lawn.centre(cell);
    const [sign, meaning] = Marks.SIGNS[fate];
    const [cx, cy] = fate === "entered" ? [x, y] : [x + 19, y - 23];
    return svg(
      "g",
      { class: fate, role: "img", "aria-label": `${Lawn.cellName(cell)}, next round: ${meaning}` },
      svg("circle", { cx, cy, r: 13 }),
      svg("text", { x: cx, y: cy }, sign),
    );
  }
}
