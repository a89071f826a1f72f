// A line chart, drawn in pixels so that its labels are the same size on any screen.

class Chart {
  static FINGER = 20; // pixels by which a tap may miss a mark
  #element;
  #top;
  #span;
  #box;
  #marks = [];

  /** Clears `element` and draws the axes: x from 0 to `span`, y from 0 to `top`. */
  constructor(element, { span, top, label, ends }) {
    const { width, height } = element.getBoundingClientRect();
    const left = 14 + 7 * label(top).length;
    const box = { left, right: width - 10, top: 10, bottom: height - 22 };
    this.#element = element;
    this.#top = top;
    this.#span = Math.max(span, 1);
    this.#box = box;
    element.onclick = (click) => this.#openNearest(click);
    element.replaceChildren();
    for (const value of [0, top / 2, top]) {
      const y = this.#y(value);
      element.append(
        svg("line", { class: "grid", x1: box.left, x2: box.right, y1: y, y2: y }),
        svg("text", { x: box.left - 8, y: y + 4, "text-anchor": "end" }, label(value)),
      );
    }
    element.append(
      svg("text", { x: box.left, y: height - 4 }, ends[0]),
      svg("text", { x: box.right, y: height - 4, "text-anchor": "end" }, ends[1]),
    );
  }

  /** The first `reached` values in full, ending in a dot, and the rest faintly. */
  line(values, reached, style) {
    const past = values.slice(0, reached);
    const [cx, cy] = [this.#x(reached - 1), this.#y(past.at(-1))];
    const line = svg(
      "g",
      { class: style },
      svg("polyline", { class: "future", points: this.#points(values) }),
      svg("polyline", { class: "past", points: this.#points(past) }),
      svg("circle", { class: "now", cx, cy, r: 4.5 }),
    );
    this.#element.append(line);
  }

  /** Shades between the values and the level `base`, on the side towards the level `limit`. */
  area(values, base, limit, style) {
    const [end, y] = [this.#x(values.length - 1), this.#y(base)];
    const points = `${this.#x(0)},${y} ${this.#points(values)} ${end},${y}`;
    const top = Math.min(y, this.#y(limit));
    const [width, height] = [this.#box.right, Math.abs(y - this.#y(limit))];
    // An inner `svg` cuts off what lies outside it.
    const band = svg("svg", { y: top, width, height, viewBox: `0 ${top} ${width} ${height}` });
    band.append(svg("polygon", { class: `area ${style}`, points }));
    this.#element.append(band);
  }

  /** A strip along the top, from the start to `index`. */
  band(index, style) {
    const [x, y] = [this.#x(0) - 3, this.#box.top - 9];
    const width = this.#x(index) + 3 - x;
    this.#element.append(svg("rect", { class: style, x, y, width, height: 5, rx: 2 }));
  }

  /** A diamond that links to event `n`. */
  mark(index, value, { n, title, style }) {
    const d = `M${this.#x(index)} ${this.#y(value) - 6}l6 6-6 6-6-6z`;
    const link = { class: `mark ${style}`, href: `#e${n}`, "aria-label": title };
    const mark = svg("a", link, svg("title", {}, title), svg("path", { d }));
    mark.onfocus = () => (byId("marked").textContent = `◆ ${title}`);
    this.#marks.push({ mark, x: this.#x(index), y: this.#y(value) });
    this.#element.append(mark);
  }

  /** Marks overlap, so a click is for the nearest one and not for the one on top. */
  #openNearest(click) {
    if (click.detail === 0) return; // from the keyboard, or from here
    const { left, top } = this.#element.getBoundingClientRect();
    const gap = ({ x, y }) => Math.hypot(left + x - click.clientX, top + y - click.clientY);
    const [nearest] = this.#marks.toSorted((one, other) => gap(one) - gap(other));
    if (!nearest || gap(nearest) > Chart.FINGER) return;
    click.preventDefault();
    click.stopPropagation();
    nearest.mark.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }

  #points(values) {
    return values.map((value, index) => `${this.#x(index)},${this.#y(value)}`).join(" ");
  }

  #x(index) {
    return this.#box.left + (index / this.#span) * (this.#box.right - this.#box.left);
  }

  #y(value) {
    return this.#box.bottom - (value / this.#top) * (this.#box.bottom - this.#box.top);
  }
}
