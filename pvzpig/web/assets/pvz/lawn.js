// The lawn, the house, and the units with their HP bars.

class Lawn {
  static ROWS = 6;
  static LETTERS = "ABCDEFGHIJ";
  static CELL = { width: 64, height: 74 };
  static CORNER = { x: 70, y: 22 };
  #cast;
  #fullHp;
  #tokens = new Map(); // by the name of the cell
  #units = new Map(); // likewise

  constructor(cast, { hp, closed = [] }) {
    this.#cast = cast;
    this.#fullHp = hp;
    this.#drawGround();
    this.#drawClosed(closed);
  }

  static cellName({ row, col }) {
    return `${Lawn.LETTERS[col - 1]}${row}`;
  }

  static cellAt(name) {
    return { row: Number(name[1]), col: Lawn.LETTERS.indexOf(name[0]) + 1 };
  }

  /** Of an event or a move. A zombie's names no column, since all start in the last. */
  static cellOf({ row, col = Lawn.LETTERS.length }) {
    return { row, col };
  }

  static box(cell) {
    const { x, y } = Lawn.centre(cell);
    return { x: x - Lawn.CELL.width / 2, y: y - Lawn.CELL.height / 2, ...Lawn.CELL };
  }

  static centre({ row, col }) {
    const { CELL, CORNER } = Lawn;
    return { x: CORNER.x + (col - 0.5) * CELL.width, y: CORNER.y + (row - 0.5) * CELL.height };
  }

  /** A red frame round a lane, with a tag of one or two `lines` on the house. */
  static laneMark(row, lines, label) {
    const { x, y, width, height } = Lawn.box({ row, col: 1 });
    const lane = { x: x + 1.5, y: y + 1.5, width: width * Lawn.LETTERS.length - 3, height: height - 3 };
    const [middle, tall] = [y + height / 2, 6 + 22 * lines.length];
    return svg(
      "g",
      { class: "breach", role: "img", "aria-label": label },
      svg("rect", { ...lane, rx: 6 }),
      svg("rect", { class: "tag", x: 1, y: middle - tall / 2, width: 70, height: tall, rx: 10 }),
      ...lines.map((line, i) => svg("text", { x: 36, y: middle - tall / 2 + 14 + 22 * i }, line)),
    );
  }

  draw({ hp, units }) {
    byId("units").replaceChildren();
    byId("sparks").replaceChildren();
    this.#tokens.clear();
    this.#units.clear();
    for (const unit of units) this.put(unit);
    this.drawHouse(hp);
  }

  /** Says what stands in the cell of that name, and returns whether anything does. */
  describe(name) {
    const unit = this.#units.get(name);
    if (!unit) return false;
    const { hp: full } = this.#cast.kind(unit.kind);
    const facts = ` at ${name}, ${unit.hp} of ${full} HP, ${this.#cast.price(unit.kind)}`;
    this.#cast.describe(unit.kind, facts);
    return true;
  }

  drawHouse(hp) {
    byId("hp").textContent = hp;
    byId("house-hp").style.scale = `1 ${hp / this.#fullHp}`;
    byId("house-hp").classList.toggle("low", hp <= this.#fullHp / 3);
    byId("home").classList.toggle("fallen", hp === 0);
  }

  /** Marks the lanes in which a zombie has reached the house. */
  drawBroken(rows) {
    const marks = rows.map((row) => Lawn.laneMark(row, ["broken"], `Lane ${row} is broken`));
    byId("broken").replaceChildren(...marks);
  }

  /** Draws the units of a turn that has not been played as ghosts, in the layer `id`. */
  drawPlan(id, moves) {
    const ghosts = moves.filter(({ kind }) => kind).map((move) => {
      const cell = Lawn.cellOf(move);
      const label = `Advised: ${this.#cast.kind(move.kind).name} at ${Lawn.cellName(cell)}`;
      const frame = svg("rect", { ...Lawn.box(cell), rx: 12 });
      return svg("g", { role: "img", "aria-label": label }, frame, this.ghost(move.kind, cell));
    });
    byId(id).replaceChildren(...ghosts);
  }

  ghost(code, cell) {
    const { x, y } = Lawn.centre(cell);
    const place = { class: "ghost", transform: `translate(${x - 27.5} ${y - 32}) scale(0.92)` };
    return svg("g", place, this.#cast.figure(code));
  }

  /** Draws a unit in its cell, in place of whatever was there. */
  put(unit) {
    const { name, hp: full } = this.#cast.kind(unit.kind);
    const { x, y } = Lawn.centre(unit);
    const fitted = { transform: "translate(-27.5 -32) scale(0.92)" };
    const figure = svg("g", fitted, this.#cast.figure(unit.kind));
    const token = svg(
      "g",
      { class: "unit", role: "img", transform: `translate(${x} ${y})` },
      svg("title", {}, `${name} at ${Lawn.cellName(unit)}, ${unit.hp} of ${full} HP`),
      svg("g", { class: "body" }, figure, this.#bar(unit.hp, full)),
    );
    this.remove(unit);
    this.#tokens.set(Lawn.cellName(unit), token);
    this.#units.set(Lawn.cellName(unit), unit);
    byId("units").append(token);
  }

  remove(cell) {
    this.#tokens.get(Lawn.cellName(cell))?.remove();
    this.#tokens.delete(Lawn.cellName(cell));
    this.#units.delete(Lawn.cellName(cell));
  }

  /** The part of a unit that an animation may move. */
  body(cell) {
    return this.#tokens.get(Lawn.cellName(cell)).querySelector(".body");
  }

  /** Lights up the cell in which an event placed a unit, if it did. */
  spotlight(event) {
    byId("spotlight").replaceChildren();
    if (!event?.kind) return;
    const { x, y } = Lawn.centre(Lawn.cellOf(event));
    byId("spotlight").append(svg("rect", { x: x - 30, y: y - 35, width: 60, height: 72, rx: 10 }));
  }

  /** A plant sprouts, and a zombie walks in. */
  arrive(event, motion) {
    const from = event.col ? { scale: 0, translate: "0 24px" } : { opacity: 0, translate: "50px" };
    const body = this.body(Lawn.cellOf(event));
    return motion.play(body, [{ ...from, offset: 0 }], 300, "cubic-bezier(0.3, 1.4, 0.6, 1)");
  }

  #bar(hp, full) {
    const box = { x: -23, y: 21, width: 46, height: 13, rx: 6 };
    const level = hp <= full / 3 ? "low" : hp < full ? "hurt" : "";
    return svg(
      "g",
      { class: "bar" },
      svg("rect", { ...box, class: "empty" }),
      svg("rect", { ...box, class: `left ${level}`, width: (box.width * hp) / full }),
      svg("text", { y: 27.5, class: hp > 9999 ? "long" : "" }, hp),
    );
  }

  #drawClosed(cells) {
    byId("closed-note").hidden = !cells.length;
    const patches = cells.map((cell) => {
      const title = svg("title", {}, `${cell} is closed`);
      return svg("rect", { ...Lawn.box(Lawn.cellAt(cell)), role: "img" }, title);
    });
    byId("closed").append(...patches);
  }

  #drawGround() {
    const { LETTERS, ROWS } = Lawn;
    const ground = byId("ground");
    for (let col = 1; col <= LETTERS.length; col++) {
      const surface = col === LETTERS.length ? "street" : col === 1 ? "porch" : "grass";
      ground.append(svg("text", { x: Lawn.centre({ row: 1, col }).x, y: 12 }, LETTERS[col - 1]));
      for (let row = 1; row <= ROWS; row++) {
        const { x, y } = Lawn.centre({ row, col });
        const style = `${surface} ${(row + col) % 2 ? "odd" : "even"}`;
        const patch = svg("rect", { class: style, ...Lawn.box({ row, col }) });
        patch.onclick = () => {
          if (!this.describe(Lawn.cellName({ row, col }))) tell(byId("about"));
        };
        ground.append(patch);
        if (surface === "street") ground.append(svg("text", { x: x + 42, y }, row));
      }
    }
  }
}
