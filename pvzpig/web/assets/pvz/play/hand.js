// The cards to pick from, and the lawn's cells to put them on, by mouse, touch or keyboard.

class Hand {
  static MOVES = [["End round", "end-round", "e"]];
  static PLACE_OF_MOVES = "tools";
  static PASS = "end-round --times all";
  #cast;
  #lawn;
  #marks;
  #move;
  #choices = null;
  #picked;
  #advised = new Map(); // the hint's moves, by the name of the cell
  #byKeyboard = false;
  #cards = new Map(); // by code
  #cells = new Map(); // by name

  constructor(replay, { cast, lawn }, move) {
    this.#cast = cast;
    this.#lawn = lawn;
    this.#marks = new Marks(lawn);
    this.#move = move;
    this.#layCells();
    const sides = ["plant", "zombie"].filter((_, i) => !replay.frames[0].state.players[i].ai);
    byId("choices").append(...sides.map((side) => this.#deal(cast.codes(side))));
  }

  draw(choices) {
    this.#choices = choices;
    if (choices && !choices.cards[this.#picked]) this.#picked = undefined;
    for (const [code, card] of this.#cards) {
      if (choices) card.classList.toggle("put-away", !choices.cards[code]);
      card.ariaDisabled = !this.#isPlayable(code);
      card.ariaPressed = code === this.#picked;
    }
    byId("lawn").classList.toggle("placing", this.#isPlayable(this.#picked));
    byId("prompt").textContent = this.#prompt();
    this.#marks.forecast(choices);
    this.#marks.aim();
  }

  showHint(moves) {
    const placings = moves.filter(({ kind }) => kind);
    this.#advised = new Map(placings.map((move) => [Lawn.cellName(Lawn.cellOf(move)), move]));
    this.#lawn.drawPlan("hinted", placings);
    byId("prompt").textContent = this.#prompt();
  }

  dropCard() {
    this.#picked = undefined;
  }

  #prompt() {
    if (!this.#choices) return "";
    if (this.#isPlayable(this.#picked)) {
      const place = this.#cast.kind(this.#picked).side === "plant" ? "cell" : "lane";
      if (this.#byKeyboard) return `Pick a ${place} with the arrow keys, then press Enter.`;
      return `Pick a ${place}.`;
    }
    if (this.#advised.size) return "Pick an advised unit.";
    const canBuy = [...this.#cards.keys()].some((code) => this.#isPlayable(code));
    return canBuy ? "Pick a card, then a cell." : "No card can be played, so end the round.";
  }

  #isPlayable(code) {
    return this.#choices?.cards[code]?.refusal === "";
  }

  /** Two people's hands lie in one place, so that a change of turn moves no button. */
  #deal(codes) {
    const cards = codes.map((code, i) => this.#card(code, i + 1));
    codes.forEach((code, i) => this.#cards.set(code, cards[i]));
    const hand = html("div", { class: "cards scroller" }, ...cards);
    hand.style.setProperty("--columns", Math.max(Math.ceil(cards.length / 2), 2));
    return hand;
  }

  #card(code, key) {
    const { name, cost, hp, does, side } = this.#cast.kind(code);
    const price = [html("b", {}, cost), html("i", {}, side === "plant" ? " sun" : " coins")];
    const card = html(
      "button",
      { type: "button", class: `unit-card ${side}`, "data-code": code, title: does },
      this.#cast.portrait(code),
      html("bdi", {}, name),
      html("span", { class: "cost" }, ...price, html("span", {}, ` · ${hp}\u00a0HP`)),
      html("small", {}, does),
    );
    card.onclick = ({ detail }) => this.#pick(code, { byKeyboard: detail === 0 });
    return key < 10 ? withKey(card, key) : card;
  }

  /** Even a card that is too dear is picked, so that no cell gets the card before it. */
  #pick(code, { byKeyboard }) {
    const isSecondTap = code === this.#picked && !byKeyboard;
    if (isSecondTap) {
      this.dropCard();
      tell(byId("about"));
    } else {
      this.#cast.describe(code, `, ${this.#cast.price(code)}, ${this.#cast.kind(code).hp} HP`);
      if (!this.#choices) return;
      this.#picked = code;
      refuse(this.#choices.cards[code].refusal);
    }
    this.#byKeyboard = byKeyboard;
    this.draw(this.#choices);
    const cell = byId("cells").querySelector("[tabindex='0']");
    if (byKeyboard && this.#isPlayable(code)) cell.focus();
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
    const point = () => this.#marks.aim(this.#picked, this.#placing(this.#picked, name));
    cell.onpointerenter = cell.onfocus = point;
    cell.onpointerleave = cell.onblur = () => this.#marks.aim();
    cell.onkeydown = (press) => this.#onKey(press, place);
    cell.onclick = () => {
      if (!this.#lawn.describe(name)) this.#place(name);
    };
    this.#cells.set(name, cell);
    return cell;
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
      if (!press.repeat) this.#enter(Lawn.cellName({ row, col }));
    } else return;
    press.preventDefault();
  }

  /** Unlike a tap, Enter sends a zombie down the lane from a cell that holds a unit too. */
  #enter(name) {
    if (this.#placing(this.#picked, name) || !this.#lawn.describe(name)) this.#place(name);
  }

  #placing(code, name) {
    return this.#choices?.cards[code]?.placings[name];
  }

  #place(name) {
    if (!this.#choices) return;
    const advised = this.#advised.get(name)?.kind;
    const code = this.#picked ?? advised;
    // So that the next advised unit is placed as itself, and not as this card.
    if (code === advised) this.dropCard();
    this.#move(() => {
      const placing = this.#placing(code, name);
      if (placing) return placing.move;
      const { cards, refusals } = this.#choices ?? { cards: {}, refusals: {} };
      throw new Refusal(refusals[name] || cards[code]?.refusal || this.#prompt());
    });
  }
}
