// The saves to continue and the high scores, which follow the saves folder as it changes.

class SaveList {
  static POLL = 1000; // milliseconds
  #server;
  #known = { stamp: "" };
  #mostShown = 8;
  #whatEarnsAScore;

  constructor(server, whatEarnsAScore) {
    this.#server = server;
    this.#whatEarnsAScore = whatEarnsAScore;
    byId("more-saves").onclick = () => {
      const shown = this.#mostShown;
      this.#mostShown = Infinity;
      this.#drawSaves();
      byId("saves").children[shown].firstChild.focus();
    };
  }

  /** `onNews` gets the news too. */
  watch(onNews) {
    const look = async () => {
      const news = await this.#server.get("saves", { stamp: this.#known.stamp });
      if (!news) return;
      this.#known = news;
      this.#drawSaves();
      drawScores(news, this.#whatEarnsAScore);
      onNews(news);
    };
    this.#server.watch(SaveList.POLL, look, refuse);
  }

  #drawSaves() {
    const { saves } = this.#known;
    const items = saves.slice(0, this.#mostShown).map((save) => this.#item(save));
    const none = html("li", { class: "note" }, "No games yet. Every move is saved as it is made.");
    keepingFocus(byId("saves"), () => byId("saves").replaceChildren(...(items.length ? items : [none])));
    byId("more-saves").hidden = items.length === saves.length;
    byId("more-saves").textContent = `Show all ${saves.length}`;
  }

  #item({ save, name, sort, players, progress, winner, to_move, practice, error }) {
    const link = html("a", { href: this.#server.address("game", { save }) });
    link.append(html("bdi", { class: "title" }, name));
    if (error) {
      link.append(html("span", {}, "damaged"), html("small", {}, error));
      return html("li", { class: "damaged" }, link);
    }
    const named = (seat) => html("bdi", {}, players[seat - 1]);
    let state = ["a draw"];
    if (to_move) state = [named(to_move), " to move"];
    else if (winner) state = [named(winner), " won"];
    const who = players.flatMap((_, i) => [i ? " v " : "", named(i + 1)]);
    const how = practice ? `${progress} · practice` : progress;
    link.append(
      html("span", { class: to_move ? "badge" : "" }, ...state),
      html("small", {}, sort ? `${sort} · ` : "", ...who, ` · ${how}`),
    );
    return html("li", {}, link);
  }
}

function drawScores({ boards, ladder }, whatEarnsAScore) {
  const scoreRow = ({ score, name, against }) => [score, name, `v ${against.join(", ")}`];
  const ladderRow = ({ name, role, level }) => [level, name, `as the ${role}`];
  const tables = [
    ...Object.entries(boards).flatMap(([title, scores]) => figureTable(title, scores.map(scoreRow))),
    ...figureTable("Highest level beaten", ladder.map(ladderRow)),
  ];
  const empty = html("p", { class: "note" }, `None yet. ${whatEarnsAScore}`);
  byId("scores").replaceChildren(html("h2", {}, "High scores"), ...(tables.length ? tables : [empty]));
}
