// The cards to pick from, and the lawn's cells to put them on, by mouse, touch or keyboard.

class Hand {
  static MOVES = [["End round", "end-round", "e"]];
  static PASS = "end-round --times all";
  #cast;
  #marks;
  #move;
  #choices = null;
  #picked;
  #cards = new Map(); // by code
  #cells = new Map(); // by name

  constructor(replay, { cast }, move) {
    this.#cast = cast;
    this.#marks = new Marks(cast);
    this.#move = move;
    this.#layCells();
    // For a screen too small to say it on each card.
    byId("hand").after(html("p", { id: "does" }, "Pick a card, then a cell."));
  }

  draw(choices) {
    this.#choices = choices;
    if (choices) this.#deal(Object.keys(choices.cards));
    for (const [code, card] of this.#cards) {
      const playable = Object.keys(choices?.cards[code] ?? {}).length > 0;
      if (choices && !playable && this.#picked === code) this.#picked = undefined;
      card.ariaDisabled = !playable;
      card.ariaPressed = code === this.#picked;
    }
    byId("lawn").classList.toggle("placing", Boolean(choices && this.#picked));
    this.#marks.forecast(choices);
    this.#marks.aim();
  }

  showHint(moves) {
    this.#marks.hint(moves);
  }

  /** Two people at one screen take turns with different cards. */
  #deal(codes) {
    if (codes.join() === [...this.#cards.keys()].join()) return;
    this.#picked = undefined;
    this.#cards = new Map(codes.map((code, i) => [code, this.#card(code, i + 1)]));
    byId("hand").replaceChildren(...this.#cards.values());
  }

  #card(code, key) {
    const { name, cost, hp, does, side } = this.#cast.kind(code);
    const card = html(
      "button",
      { type: "button", class: `unit-card ${side}`, "data-code": code, "aria-keyshortcuts": key },
      this.#cast.portrait(code),
      html("bdi", {}, name),
      html("span", { class: "cost" }, html("b", {}, cost), ` ${side === "plant" ? "sun" : "coins"}`),
      html("small", {}, `${does} ${hp}\u00a0HP.`),
    );
    card.onclick = ({ detail }) => {
      if (card.ariaDisabled === "true") return;
      this.#picked = code;
      this.draw(this.#choices);
      byId("refusal").textContent = "";
      byId("does").textContent = `${name}: ${does} ${hp}\u00a0HP.`;
      if (detail === 0) byId("cells").querySelector("[tabindex='0']").focus(); // from the keyboard
    };
    return card;
  }

  #layCells() {
    const cells = svg("g", { id: "cells" });
    for (let row = 1; row <= Lawn.ROWS; row++) {
      for (let col = 1; col <= Lawn.LETTERS.length; col++) cells.append(this.#cell({ row, col }));
    }
    cells.firstChild.setAttribute("tabindex", 0);
    byId("lawn").append(cells);
  }

  #cell(place) {
    const name = Lawn.cellName(place);
    const cell = svg("rect", { ...Lawn.box(place), role: "button", "aria-label": name, tabindex: -1 });
    const point = () => this.#marks.aim(this.#picked, this.#placing(name));
    cell.onpointerenter = cell.onfocus = point;
    cell.onpointerleave = cell.onblur = () => this.#marks.aim();
    cell.onkeydown = (press) => this.#onKey(press, place);
    this.#cells.set(name, cell);
    return onPress(cell, () => this.#place(name));
  }

  #onKey(press, { row, col }) {
    const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    if (steps[press.key]) {
      const [down, right] = steps[press.key];
      const next = this.#cells.get(Lawn.cellName({ row: row + down, col: col + right }));
      if (next) {
        press.target.setAttribute("tabindex", -1);
        next.setAttribute("tabindex", 0);
        next.focus();
      }
    } else if (press.key === "Enter" || press.key === " ") {
      if (!press.repeat) this.#place(Lawn.cellName({ row, col }));
    } else return;
    press.preventDefault();
  }

  #placing(name) {
    return this.#choices?.cards[this.#picked]?.[name];
  }

  #place(name) {
    if (!this.#choices) return;
    const placing = this.#placing(name);
    if (placing) return this.#move(placing.move);
    byId("refusal").textContent = this.#picked
      ? `That card can't go on ${name}. Choose a free cell.`
      : "Pick a card first, then a cell.";
  }
}
