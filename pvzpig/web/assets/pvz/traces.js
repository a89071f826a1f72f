// What abilities did in the latest round. It stays on the lawn, so that it needs no animation.

class Traces {
  #key = html("p", { id: "trace-key", class: "key" });

  constructor() {
    byId("idea").after(this.#key);
  }

  /** The names of a blow's signs. */
  static of({ type, how, blocked, chill, over }) {
    const signs = {
      jumped: over?.length,
      pierced: how === "pierce",
      splashed: how === "splash",
      blocked,
      chilled: chill,
      spent: type === "spent",
    };
    return Object.keys(signs).filter((name) => signs[name]);
  }

  static icon(name) {
    const frame = { class: "sign", viewBox: "-14 -14 28 28", "aria-hidden": true };
    return svg("svg", frame, svg("use", { href: `#sign-${name}` }));
  }

  draw(blows) {
    const [marks, badges] = [new Map(), new Map()]; // by what and where, so that none is doubled
    const names = new Set();
    blows.forEach((blow, i) => {
      for (const name of Traces.of(blow)) {
        const isBadge = name === "chilled" || name === "blocked";
        const cell = isBadge ? this.#end(blow.target, blows.slice(i)) : (blow.aim ?? blow.unit);
        if (!cell) continue;
        const trace = this.#trace(name, blow, Lawn.centre(cell));
        trace.classList.add(name);
        names.add(name);
        (isBadge ? badges : marks).set(name + Lawn.cellName(cell), trace);
      }
    });
    byId("traces").replaceChildren(...marks.values());
    byId("badges").replaceChildren(...badges.values());
    const key = [...names].map((name) => html("span", {}, Traces.icon(name), name));
    this.#key.replaceChildren(...(key.length ? ["Last round:", ...key] : []));
  }

  /** Where a zombie stands after the `later` blows, unless it fell. */
  #end(zombie, later) {
    const fate = later.find(({ unit }) => unit && Lawn.cellName(unit) === Lawn.cellName(zombie));
    return fate ? fate.to && { row: zombie.row, col: fate.to } : zombie;
  }

  #trace(name, { target, unit, over }, { x, y }) {
    const { width, height } = Lawn.CELL;
    const sign = (dx, dy, scale = 1) =>
      svg("use", { href: `#sign-${name}`, transform: `translate(${x + dx} ${y + dy}) scale(${scale})` });
    const arc = (col) => {
      const start = Lawn.centre({ row: unit.row, col: col + 1 }).x;
      return `M${start} ${y}q${-width} -76 ${-2 * width} 0l2 -15m-2 15l15 -3`;
    };
    switch (name) {
      case "chilled": return sign(-20, -24);
      case "blocked": return sign(-20, 0);
      case "spent": return sign(0, 0, 1.8);
      case "jumped": return svg("path", { d: over.map(arc).join("") });
      case "pierced": {
        const tip = Lawn.centre(target).x + 22;
        return svg("path", { d: `M${x} ${y}H${tip}l-11 -10m11 10l-11 10` });
      }
      case "splashed": {
        const around = { x: x - 1.5 * width, y: y - 1.5 * height, width: 3 * width, height: 3 * height };
        return svg("g", {}, svg("rect", { ...around, rx: 40 }), sign(0, 0, 1.8));
      }
    }
  }
}
