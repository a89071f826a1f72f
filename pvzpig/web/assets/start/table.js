// A small table under a heading, or nothing if it has no rows.

/** A row is a figure, a name, and a remark, which shares the name's cell so as not to squeeze it. */
function figureTable(title, rows) {
  if (!rows.length) return [];
  const lines = rows.map(([figure, name, remark]) => {
    const words = [html("bdi", {}, name), " ", html("small", {}, html("bdi", {}, remark))];
    return html("tr", {}, html("td", {}, figure), html("td", {}, ...words));
  });
  return [html("h3", {}, title), html("table", {}, ...lines)];
}
