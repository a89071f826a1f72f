// The charts of the house's HP and of both sides' income, round by round.

class Trends {
  #replay;

  constructor(replay) {
    this.#replay = replay;
  }

  draw(state, { whole }) {
    const { rules } = this.#replay;
    const rounds = whole.flatMap(({ notes }) => notes.rounds ?? []);
    const [hp, sun, coins] = ["hp", "sun_income", "coin_income"].map((key) =>
      rounds.map((round) => round[key]),
    );
    const axes = (top) => ({
      span: rules.rounds - 1,
      top,
      label: (value) => (Number.isInteger(value) ? `${value}` : ""),
      ends: ["round 1", `round ${rules.rounds}`],
    });

    const house = new Chart(byId("hp-chart"), axes(rules.hp));
    house.area(hp.slice(0, state.round), 0, rules.hp, "heart");
    house.line(hp, state.round, "heart");

    const most = Math.max(...sun, ...coins, 1);
    const income = new Chart(byId("income-chart"), axes(20 * Math.ceil(most / 20)));
    income.line(coins, state.round, "coin");
    income.line(sun, state.round, "sun");
    byId("sun-income").textContent = `+${sun[state.round - 1]}`;
    byId("coin-income").textContent = `+${coins[state.round - 1]}`;

    // The review is of the game as it ended, so it says nothing about an abandoned line.
    const decided = state.over && whole === this.#replay.finalLine && this.#replay.review.decided;
    byId("turning-point").replaceChildren();
    if (decided) {
      const { n } = rounds[decided.round - 1];
      const title = `decided in round ${decided.round}, lane ${decided.row}`;
      house.mark(decided.round - 1, hp[decided.round - 1], { n, title, style: "sun" });
      byId("turning-point").append(eventLink(n, title));
    }
  }
}
