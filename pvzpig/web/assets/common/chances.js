// The chart of the first seat's chance to win, with both seats' mistakes marked and listed.

class Chances {
  static MOST_MARKED = 200;
  static MOST_LISTED = 4;
  /** Makes something to put after a listed mistake. The page that plays sets it. */
  static action = () => [];
  #replay;

  constructor(replay) {
    this.#replay = replay;
    byId("basis").textContent = replay.basis;
  }

  update({ n, performing }) {
    const replay = this.#replay;
    const known = replay.frames[0].chance !== null;
    byId("chances-card").hidden = !replay.reviewed;
    byId("known").hidden = !known;
    byId("not-known").hidden = known;
    if (!known || performing) return;
    const { past, whole } = replay.lineThrough(n);
    const chances = whole.map(({ chance }) => chance);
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
      .flatMap(({ event, mistake }, index) => (mistake ? { ...mistake, event, index } : []))
      .sort((one, other) => other.cost - one.cost);
    const marked = mistakes.slice(0, Chances.MOST_MARKED);
    for (const { event, index, words } of marked.sort((one, other) => one.index - other.index)) {
      const title = `Event ${event.n}: ${replay.name(event.player)} ${words}`;
      chart.mark(index, chances[index], { n: event.n, title, style: `seat-${event.player}` });
    }
    this.#drawOdds(soFar.at(-1));
    this.#listWorst(mistakes);
    chart.restoreFocus();
  }

  #drawOdds(first) {
    const digits = this.#replay.basis.includes("estimate") ? 0 : 1;
    const sides = [first, 1 - first].map((chance, i) => {
      const percent = html("b", {}, `${(100 * chance).toFixed(digits)}%`);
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
    // A computer's slips must not crowd out those that a person could learn from.
    const { players } = this.#replay.frames[0].state;
    const byComputer = ({ event }) => Number(players[event.player - 1].ai !== null);
    const listed = mistakes.toSorted((one, other) => byComputer(one) - byComputer(other));
    const items = listed.slice(0, Chances.MOST_LISTED).map((mistake) => {
      const { n, player } = mistake.event;
      const words = [": ", nameTag(this.#replay, player), ` ${mistake.words} `];
      const action = byComputer(mistake) ? [] : Chances.action(mistake);
      return html("li", {}, eventLink(n, `Event ${n}`), ...words, ...action);
    });
    byId("mistakes").replaceChildren(...items);
  }
}
