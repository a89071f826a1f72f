// The finished turns, a column for each seat.

class TurnTable {
  static MOST_ROWS = 200;
  #replay;
  #heads;
  #body = html("tbody", {});
  #rows = new WeakMap(); // by the frame of a row's last turn, so that a move redraws one row

  constructor(replay) {
    this.#replay = replay;
    this.#heads = replay.names.map((name, i) =>
      html("th", { scope: "col", class: name.length > 20 ? "long" : "" }, nameTag(replay, i + 1)),
    );
    const head = html("thead", {}, html("tr", {}, html("td", {}), ...this.#heads));
    byId("turns").append(html("table", {}, head, this.#body));
    byId("turns").classList.toggle("crowded", replay.names.length > 2);
  }

  draw(_, { past }) {
    const seats = this.#heads.length;
    const turns = past.filter(({ effects }) => ["banked", "busted"].includes(effects[0]?.type));
    const count = Math.max(Math.ceil(turns.length / seats), 1);
    const rows = [];
    for (let row = Math.max(count - TurnTable.MOST_ROWS, 0); row < count; row++) {
      rows.push(this.#row(row + 1, turns.slice(row * seats, (row + 1) * seats)));
    }
    const body = this.#body;
    for (const row of [...body.children]) if (!rows.includes(row)) row.remove();
    rows.forEach((row, i) => row.isConnected || body.insertBefore(row, body.children[i]));
    const scroller = byId("turns");
    scroller.scrollTop = scroller.scrollHeight;
    // With many seats the table is wider than its card, so it follows the latest turn.
    const column = this.#heads[Math.max(turns.length - 1, 0) % seats];
    scroller.scrollLeft = column.offsetLeft + column.offsetWidth - scroller.clientWidth;
  }

  #row(number, turns) {
    const last = turns.at(-1) ?? this.#replay.frames[0];
    if (!this.#rows.has(last)) {
      const cells = this.#heads.map((_, i) => this.#cell(turns[i]));
      this.#rows.set(last, html("tr", {}, html("th", { scope: "row" }, number), ...cells));
    }
    return this.#rows.get(last);
  }

  #cell(frame) {
    if (!frame) return html("td", {});
    const [{ type, player, points, lost }] = frame.effects;
    const link = eventLink(
      frame.event.n,
      html("span", { class: type }, type === "busted" ? `bust, lost ${lost}` : `+${points}`),
      html("b", {}, frame.state.players[player - 1].score),
    );
    link.tabIndex = -1;
    return html("td", {}, link);
  }
}
