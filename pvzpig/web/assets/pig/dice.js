// The dice of the latest turn, and the turn total.

class Dice {
  // Where each face's pips are, on a grid of three by three numbered from 0.
  static PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  static MOST_SHOWN = 12;
  #replay;

  constructor(replay) {
    this.#replay = replay;
  }

  draw(state, { past }) {
    const latest = past.at(-1);
    const start = past.findLastIndex((frame) => frame.ends_turn && frame !== latest);
    const rolls = past.slice(start + 1).flatMap(({ event }) => event?.die ?? []);
    const shown = rolls.slice(-Dice.MOST_SHOWN);
    const earlier = rolls.length - shown.length;
    byId("felt").className = latest.effects[0]?.type ?? "";
    byId("die").replaceChildren(this.#face(rolls.at(-1) ?? 0));
    byId("tray-label").replaceChildren(...this.#label(latest));
    byId("rolls").replaceChildren(
      ...(earlier ? [html("li", {}, `${earlier} more`)] : []),
      ...shown.map((die) => html("li", {}, this.#face(die))),
    );
    byId("turn-total").textContent = state.turn_total;
  }

  tumble(motion) {
    const thrown = { transform: "translate(-40px, -14px) rotate(-260deg) scale(0.5)", opacity: 0 };
    return motion.play(byId("die"), [thrown, { transform: "none", opacity: 1 }], 320);
  }

  #label({ event, effects: [outcome] }) {
    if (!event) return ["Ready to roll"];
    if (outcome?.type === "busted") return [`Bust! ${outcome.lost} lost`];
    if (outcome?.type === "banked") return [`${outcome.points} banked`];
    return [html("bdi", {}, this.#replay.name(event.player))];
  }

  /** A die of 0 is one that has not been rolled, and shows a pig. */
  #face(die) {
    const pips = Dice.PIPS[die].map((spot) =>
      svg("circle", { cx: 16 + 14 * (spot % 3), cy: 16 + 14 * Math.floor(spot / 3), r: 5.2 }),
    );
    const label = die ? `a ${die}` : "no die yet";
    return svg(
      "svg",
      { class: `die shows-${die}`, viewBox: "0 0 60 64", role: "img", "aria-label": label },
      svg("rect", { class: "underside", y: 4, width: 60, height: 60, rx: 13 }),
      svg("rect", { width: 60, height: 60, rx: 13 }),
      ...(die ? pips : [svg("use", { href: "#pig", x: 7, y: 12 })]),
    );
  }
}
