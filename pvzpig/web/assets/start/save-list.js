// The saves to continue, and the high scores.

function drawSaveList({ saves, boards, ladder }, server) {
  const items = saves.map(({ save, name, players, progress, over, error }) => {
    const title = html("bdi", { class: "title" }, name);
    if (error) return html("li", { class: "damaged" }, title, html("small", {}, error));
    const who = players.flatMap((player, i) => [i ? " v " : "", html("bdi", {}, player)]);
    const facts = html("small", {}, ...who, ` · ${progress}`);
    const state = html("span", { class: over ? "" : "badge" }, over ? "finished" : "in play");
    return html("li", {}, html("a", { href: server.address("game", { save }) }, title, state, facts));
  });
  const none = html("li", { class: "note" }, "No games yet. Every move is saved as it is made.");
  byId("saves").replaceChildren(...(items.length ? items : [none]));

  const table = (title, rows) => [
    html("h3", {}, title),
    html("table", {}, ...rows.map((cells) => html("tr", {}, ...cells.map(scoreCell)))),
  ];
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

function scoreCell(text) {
  return html("td", {}, html("bdi", {}, text));
}
