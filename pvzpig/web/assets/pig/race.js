// The race to the target: a lane for each seat, with what is banked and what is at stake.

class Race {
  #target;
  #lanes;

  constructor(replay) {
    this.#target = replay.rules.target;
    this.#lanes = replay.frames[0].state.players.map(({ ai }, i) => this.#lane(replay, i + 1, ai));
    byId("target").textContent = this.#target;
    byId("race").classList.toggle("crowded", this.#lanes.length > 2);
    byId("race").append(...this.#lanes);
  }

  draw(state) {
    const share = (points) => `${100 * Math.min(points / this.#target, 1)}%`;
    this.#lanes.forEach((lane, i) => {
      const { score } = state.players[i];
      const moving = state.to_move === i + 1;
      lane.classList.toggle("moving", moving);
      lane.classList.toggle("winner", state.winner === i + 1);
      lane.style.setProperty("--banked", share(score));
      lane.style.setProperty("--reach", share(score + (moving ? state.turn_total : 0)));
      lane.querySelector(".score").textContent = score;
    });
    reveal(byId("race"), this.#lanes[(state.winner ?? state.to_move) - 1]);
  }

  #lane(replay, seat, level) {
    const runner = svg(
      "svg",
      { class: "runner", viewBox: "0 0 46 36", "aria-hidden": true },
      svg("use", { href: "#pig" }),
      svg("use", { href: "#crown", class: "crown" }),
    );
    const bars = ["at-stake", "banked"].map((style) => html("div", { class: style }));
    return html(
      "li",
      { class: `seat-${seat}` },
      html("p", { class: "who" }, nameTag(replay, seat), " ", html("small", {}, level ?? "")),
      html("div", { class: "track" }, ...bars, runner),
      html("b", { class: "score" }),
    );
  }
}
