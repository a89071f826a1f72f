// The chart of the first seat's chance to win, with both seats' mistakes marked.

class Chances {
  static MOST_MARKED = 200;
  static MOST_LISTED = 3;
  #replay;

  constructor(replay) {
    this.#replay = replay;
    byId(replay.review.exact ? "not-exact" : "exact").hidden = true;
  }

  draw(_, { past, whole }) {
    const replay = this.#replay;
    if (!replay.review.exact) return;
    const chances = whole.map(({ notes }) => notes.chances.first);
    const chart = new Chart(byId("chances"), {
      span: Math.max(whole.length, replay.finalLine.length) - 1,
      top: 1,
      label: (chance) => `${100 * chance}%`,
      ends: ["start", replay.last && whole === replay.finalLine ? `event ${replay.last}` : ""],
    });
    const soFar = chances.slice(0, past.length);
    chart.area(soFar, 0.5, 1, "seat-1");
    chart.area(soFar, 0.5, 0, "seat-2");
    chart.line(chances, past.length, "neutral");

    const mistakes = past
      .flatMap(({ event, notes }, index) =>
        notes.mistakes ? { ...notes.mistakes, seat: event.player, index } : [],
      )
      .sort((one, other) => other.cost - one.cost);
    for (const mistake of mistakes.slice(0, Chances.MOST_MARKED)) {
      const { n, seat, index } = mistake;
      const title = `Event ${n}: ${replay.name(seat)} ${this.#verdict(mistake)}`;
      chart.mark(index, chances[index], { n, title, style: `seat-${seat}` });
    }
    this.#drawOdds(soFar.at(-1));
    this.#listWorst(mistakes);
  }

  #drawOdds(first) {
    const sides = [first, 1 - first].map((chance, i) => {
      const percent = html("b", {}, `${(100 * chance).toFixed(1)}%`);
      return html("span", {}, nameTag(this.#replay, i + 1), percent);
    });
    byId("odds").replaceChildren(...sides);
  }

  #listWorst(mistakes) {
    const { length } = mistakes;
    const costliest = length > Chances.MOST_LISTED ? ". The costliest" : "";
    byId("mistake-count").textContent = length
      ? `◆ ${length} ${length === 1 ? "mistake" : "mistakes"} so far${costliest}:`
      : "No mistakes so far.";
    const items = mistakes.slice(0, Chances.MOST_LISTED).map((mistake) => {
      const link = eventLink(mistake.n, `Event ${mistake.n}`);
      const name = nameTag(this.#replay, mistake.seat);
      return html("li", {}, link, ": ", name, ` ${this.#verdict(mistake)}`);
    });
    byId("mistakes").replaceChildren(...items);
  }

  #verdict({ played, best, cost }) {
    const did = { roll: "rolled", hold: "held", resign: "resigned" }[played];
    const price = cost < 0.00005 ? "under 0.01%" : `${(100 * cost).toFixed(2)}%`;
    return `${did}; ${best} was better. Cost: ${price}.`;
  }
}
