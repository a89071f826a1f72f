// A lawn as a small picture: its opening position, and a figure for each side.

function lawnPicture({ closed, units, leads }) {
  const place = ({ row, col }) => ({ x: 60 * (col - 1), y: 60 * (row - 1) });
  const cell = (at, style) => svg("rect", { ...place(at), width: 60, height: 60, class: style });
  const figure = (id, { x, y }, scale) =>
    svg("use", { class: "figure", href: `#${id}`, transform: `translate(${x} ${y}) scale(${scale})` });
  const picture = svg("svg", { class: "picture", viewBox: "0 0 600 360", "aria-hidden": true });
  for (let row = 1; row <= 6; row++) {
    for (let col = 1; col <= 10; col++) {
      const surface = col === 10 ? "street" : "grass";
      picture.append(cell({ row, col }, `${surface} ${(row + col) % 2 ? "odd" : "even"}`));
    }
  }
  picture.append(
    ...closed.map((at) => cell(at, "earth")),
    ...units.map((unit) => figure(unit.figure, place(unit), 1)),
    ...leads.map((id, i) => figure(id, { x: 130 + 190 * i, y: 100 }, 3)),
  );
  return picture;
}

function starMarks(won, most = 3) {
  const marks = [html("b", {}, "★".repeat(won)), "☆".repeat(Math.max(most - won, 0))];
  const label = `${won} of ${most} ${most === 1 ? "star" : "stars"}`;
  return html("span", { class: "stars", role: "img", "aria-label": label }, ...marks);
}
