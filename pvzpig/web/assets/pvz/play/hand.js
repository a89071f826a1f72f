// The cards to pick from, and the lawn's cells to put them on, by mouse, touch or keyboard.

class Hand {
  static MOVES = [["End round", "end-round", "e"]];
  static PASS = "end-round --times all";
  #cast;
  #lawn;
  #marks;
  #move;
  #choices = null;
  #picked;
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
    byId("panel").classList.toggle("many-cards", sides.some((side) => cast.codes(side).length > 6));
    byId("hand").append(...sides.map((side) => this.#deal(cast.codes(side))));
    // For a screen too small to say it on each card.
    const toAll = html("a", { href: "#cast-card" }, "What each plant and zombie does");
    byId("advice").after(html("p", { id: "does" }));
    byId("messages").append(html("p", { id: "to-cast" }, toAll));
  }

  draw(choices) {
    this.#choices = choices;
    if (choices && !choices.cards[this.#picked]) this.#picked = undefined;
    for (const [code, card] of this.#cards) {
      if (choices) card.classList.toggle("put-away", !choices.cards[code]);
      card.ariaDisabled = !this.#isPlayable(code);
      card.ariaPressed = code === this.#picked;
    }
    const kind = this.#isPlayable(this.#picked) && this.#cast.kind(this.#picked);
    byId("lawn").classList.toggle("placing", Boolean(kind));
    const told = choices && this.#cast.kind(this.#picked);
    byId("does").textContent = told ? `${told.name}, ${told.hp} HP: ${told.does}` : "";
    byId("prompt").textContent = choices ? this.#prompt(kind) : "";
    this.#marks.forecast(choices);
    this.#marks.aim();
  }

  showHint(moves) {
    this.#lawn.drawPlan("hinted", moves);
  }

  #prompt(kind) {
    const place = kind?.side === "plant" ? "cell" : "lane";
    if (kind && this.#byKeyboard) return `Pick a ${place} with the arrow keys, then press Enter.`;
    if (kind?.ability) return `It ${kind.ability}. Pick a ${place}.`;
    if (kind) return `Pick a ${place}, or end the round.`;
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
    return html("div", {}, ...cards);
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
    card.onclick = ({ detail }) => {
      if (!this.#choices) return;
      // Even a card that is too dear is picked, so that no cell gets the card before it.
      this.#picked = code;
      this.#byKeyboard = detail === 0;
      this.draw(this.#choices);
      refuse(this.#choices.cards[code].refusal);
      const cell = byId("cells").querySelector("[tabindex='0']");
      if (this.#byKeyboard && this.#isPlayable(code)) cell.focus();
    };
    return key < 10 ? withKey(card, key) : card;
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
    cell.onclick = () => this.#place(name);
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
      if (!press.repeat) this.#place(Lawn.cellName({ row, col }));
    } else return;
    press.preventDefault();
  }

  #placing(code, name) {
    return this.#choices?.cards[code]?.placings[name];
  }

  #place(name) {
    if (!this.#choices) return;
    const code = this.#picked;
    this.#move(() => {
      const placing = this.#placing(code, name);
      if (placing) return placing.move;
      const { cards, refusals } = this.#choices ?? { cards: {}, refusals: {} };
      throw new Refusal(refusals[name] || cards[code]?.refusal || this.#prompt());
    });
  }
}
