// The saves to continue and the high scores, which follow the saves folder as it changes.

class SaveList {
  static POLL = 1000; // milliseconds
  #server;
  #known = { stamp: "" };
  #mostShown = 8;

  constructor(server) {
    this.#server = server;
    byId("more-saves").onclick = () => {
      const shown = this.#mostShown;
      this.#mostShown = Infinity;
      this.#drawSaves();
      byId("saves").children[shown].firstChild.focus();
    };
  }

  /** `tell` gets the news too. */
  watch(tell) {
    const look = async () => {
      const news = await this.#server.get("saves", { stamp: this.#known.stamp });
      if (!news) return;
      this.#known = news;
      this.#drawSaves();
      drawScores(news);
      tell(news);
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
    const state = to_move ? [named(to_move), " to move"] : winner ? [named(winner), " won"] : ["a draw"];
    const who = players.flatMap((_, i) => [i ? " v " : "", named(i + 1)]);
    const how = practice ? `${progress} · practice` : progress;
    link.append(
      html("span", { class: to_move ? "badge" : "" }, ...state),
      html("small", {}, sort ? `${sort} · ` : "", ...who, ` · ${how}`),
    );
    return html("li", {}, link);
  }
}

function drawScores({ boards, ladder }) {
  // The name shares its cell with the words after it, so that they can't squeeze it.
  const row = ([feat, name, how]) => {
    const who = html("td", {}, html("bdi", {}, name), " ", html("small", {}, html("bdi", {}, how)));
    return html("tr", {}, html("td", {}, feat), who);
  };
  const table = (title, rows) => [html("h3", {}, title), html("table", {}, ...rows.map(row))];
  const tables = Object.entries(boards).flatMap(([title, scores]) =>
    table(title, scores.map(({ score, name, against }) => [score, name, `v ${against.join(", ")}`])),
  );
  if (ladder.length) {
    const rows = ladder.map(({ name, role, level }) => [level, name, `as the ${role}`]);
    tables.push(...table("Highest level beaten", rows));
  }
  const empty = html("p", { class: "note" }, "None yet. Win a game with no undo.");
  byId("scores").replaceChildren(html("h2", {}, "High scores"), ...(tables.length ? tables : [empty]));
}
