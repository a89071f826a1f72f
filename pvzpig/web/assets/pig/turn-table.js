// The finished turns, a column for each seat.

class TurnTable {
  static MOST_ROWS = 200;
  #replay;

  constructor(replay) {
    this.#replay = replay;
    byId("turns").classList.toggle("crowded", replay.names.length > 2);
  }

  draw(_, { past }) {
    const replay = this.#replay;
    const seats = replay.names.length;
    const turns = past.filter(({ effects }) => ["banked", "busted"].includes(effects[0]?.type));
    const count = Math.max(Math.ceil(turns.length / seats), 1);
    const rows = [];
    for (let row = Math.max(count - TurnTable.MOST_ROWS, 0); row < count; row++) {
      const cells = replay.names.map((_, i) => this.#cell(turns[row * seats + i]));
      rows.push(html("tr", {}, html("th", { scope: "row" }, row + 1), ...cells));
    }
    const heads = replay.names.map((name, i) =>
      html("th", { scope: "col", class: name.length > 20 ? "long" : "" }, nameTag(replay, i + 1)),
    );
    const head = html("thead", {}, html("tr", {}, html("td", {}), ...heads));
    const scroller = byId("turns");
    scroller.replaceChildren(html("table", {}, head, html("tbody", {}, ...rows)));
    scroller.scrollTop = scroller.scrollHeight;
    // With many seats the table is wider than its card, so it follows the latest turn.
    const column = heads[Math.max(turns.length - 1, 0) % seats];
    scroller.scrollLeft = column.offsetLeft + column.offsetWidth - scroller.clientWidth;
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
