// The chart of one seat's chance to win, with each seat's mistakes marked and listed.

class Chances {
  static MOST_MARKED = 200;
  static MOST_LISTED = 3; // for each seat
  /** Makes something to put after a listed mistake. The page that plays sets it. */
  static action = () => [];
  #replay;
  #listed;

  constructor(replay, playback) {
    this.#replay = replay;
    byId("basis").textContent = replay.basis;
    addEventListener("resize", () => this.update(playback));
  }

  update({ n, performing }) {
    const replay = this.#replay;
    const known = replay.frames[0].chance !== null;
    byId("chances-card").hidden = !replay.reviewed;
    byId("whose").replaceChildren(nameTag(replay, replay.charted_seat));
    byId("chances").ariaLabel = `${replay.name(replay.charted_seat)}’s chance to win, event by event`;
    byId("known").hidden = !known;
    byId("not-known").hidden = known;
    if (!known || performing || replay.played) return;
    const { past, whole } = replay.lineThrough(n);
    keepingFocus(byId("chances"), () => this.#drawChart(whole, past.length));
    this.#drawOdds(past.at(-1));
    if (this.#listed !== replay.finalLine) this.#list(this.#mistakesIn(replay.finalLine));
    this.#listed = replay.finalLine;
  }

  #mistakesIn(line) {
    return line
      .flatMap(({ event, mistake }, index) => (mistake ? { ...mistake, event, index } : []))
      .sort((one, other) => other.cost - one.cost);
  }

  #drawChart(line, reached) {
    const replay = this.#replay;
    const seat = replay.charted_seat;
    const chances = line.map(({ chance }) => (seat === 1 ? chance : 1 - chance));
    const chart = new Chart(byId("chances"), {
      span: Math.max(line.length, replay.finalLine.length) - 1,
      top: 1,
      label: (chance) => `${100 * chance}%`,
      ends: ["start", replay.last && line === replay.finalLine ? `event ${replay.last}` : ""],
    });
    const soFar = chances.slice(0, reached);
    chart.area(soFar, 0.5, 1, `seat-${seat}`);
    chart.area(soFar, 0.5, 0, seat === 1 ? "seat-2" : "seat-1");
    this.#markProved(chart, line);
    chart.line(chances, reached, "neutral");
    const marked = this.#mistakesIn(line).slice(0, Chances.MOST_MARKED);
    marked.sort((one, other) => one.index - other.index);
    for (const { event, index, words, shown_at } of marked) {
      const title = `Event ${shown_at}: ${replay.name(event.player)} ${words}`;
      chart.mark(index, chances[index], { n: shown_at, title, style: `seat-${event.player}` });
    }
  }

  #markProved(chart, line) {
    const { proved_up_to, charted_seat, frames } = this.#replay;
    const index = line.indexOf(frames[proved_up_to]);
    if (index >= 0) chart.band(index, "proved");
    const name = html("bdi", {}, this.#replay.name(charted_seat));
    const words = ["The coach has proved a win for ", name, ` up to event ${proved_up_to}.`];
    byId("proved").replaceChildren(...(proved_up_to === null ? [] : words));
  }

  #drawOdds({ chance: first, state }) {
    const isEstimate = this.#replay.basis.includes("estimate");
    const inWords = (chance) => {
      if (!isEstimate) return `${(100 * chance).toFixed(1)}%`;
      if (state.over || (chance >= 0.01 && chance <= 0.99)) return `${Math.round(100 * chance)}%`;
      return chance < 0.01 ? "under 1%" : "over 99%";
    };
    const sides = [first, 1 - first].map((chance, i) => {
      const percent = html("b", {}, inWords(chance));
      const name = nameTag(this.#replay, i + 1);
      name.classList.add("one-line");
      return html("span", {}, name, percent);
    });
    byId("odds").replaceChildren(...sides);
  }

  /** People come first, since they can learn from theirs. */
  #list(mistakes) {
    const seats = this.#replay.frames[0].state.players.map(({ ai }, i) => ({ ai, seat: i + 1 }));
    seats.sort((one, other) => Boolean(one.ai) - Boolean(other.ai));
    const parts = seats.flatMap(({ ai, seat }) => {
      const own = mistakes.filter(({ event }) => event.player === seat);
      const count = ` made ${own.length} ${own.length === 1 ? "mistake" : "mistakes"}`;
      const rest = own.length > Chances.MOST_LISTED ? ". The costliest:" : ":";
      const verdict = own.length ? count + rest : ": the coach found no mistake.";
      const items = own.slice(0, Chances.MOST_LISTED).map((mistake) => {
        const link = eventLink(mistake.shown_at, `Event ${mistake.shown_at}`);
        const words = html("span", {}, link, `: ${mistake.words}`);
        return html("li", {}, words, ...(ai ? [] : Chances.action(mistake)));
      });
      const heading = html("h3", {}, nameTag(this.#replay, seat), verdict);
      return [heading, html("ol", {}, ...items)];
    });
    byId("mistakes").replaceChildren(...parts);
  }
}
