// The outlook, and a hint, which lasts until it is closed or the player leaves it.

class Advice {
  #hand;
  #hint = null; // with the moves that are still to be made
  #withheld = null; // a hint of which only the nudge has been given
  #words = html("div", { id: "advice", role: "status" });
  #remark = html("p", { id: "remark" });
  #outlook = html("p", { id: "outlook", class: "scroller", role: "status" });
  #doThat;
  #close;

  /** `play` makes a move, given its command. `redraw` has the whole table drawn again. */
  constructor(hand, { play, redraw }) {
    this.#hand = hand;
    const close = () => {
      this.#forget();
      redraw();
    };
    const playAll = () => {
      const { moves } = this.#hint;
      close();
      for (const { command } of moves) play(command);
    };
    this.#doThat = button("Do that", playAll, { id: "do-that", class: "act small first" });
    const looks = { id: "close-hint", class: "act small", "aria-label": "Close the hint" };
    this.#close = withKey(button("✕", close, looks), "escape");
    byId("corner").append(this.#doThat, this.#close);
    byId("about").after(this.#words, this.#remark);
    byId("words").append(this.#outlook);
  }

  /** What is said of the present position is hidden while another is on show. */
  draw({ present, outlook, remark }) {
    this.#words.hidden = this.#remark.hidden = this.#outlook.hidden = !present;
    this.#doThat.hidden = !present || !this.#hint;
    this.#close.hidden = !present || !(this.#hint || this.#withheld);
    this.#remark.textContent = remark && `Note: ${remark}`;
    if (this.#outlook.textContent !== outlook) this.#outlook.textContent = outlook;
    this.#hand.showHint((present && this.#hint?.moves) || []);
  }

  /** Gives a nudge first, if the hint has one. */
  showHint(hint) {
    if (!hint.nudge) return this.#showWhole(hint);
    this.#say(`Hint: ${hint.nudge} Ask again for the whole turn.`);
    this.#withheld = hint;
  }

  /** Shows all of the hint that is on show, or behind the nudge. Says whether there is one. */
  tellMore() {
    const hint = this.#withheld ?? this.#hint;
    if (hint) this.#showWhole(hint);
    return Boolean(hint);
  }

  /** Keeps the rest of a hint if `command` was part of it, and otherwise drops the hint. */
  after(command) {
    const moves = this.#hint?.moves ?? [];
    const rest = moves.filter((move) => move.command !== command);
    if (rest.length && rest.length < moves.length) this.#hint.moves = rest;
    else this.#forget();
  }

  #showWhole(hint) {
    const reasons = html("ul", {}, ...hint.details.map((detail) => html("li", {}, detail)));
    this.#say(`Hint: ${hint.words}`, reasons);
    this.#hint = hint;
  }

  #say(...words) {
    this.#forget();
    this.#hand.dropCard();
    byId("about").replaceChildren();
    tell(this.#words, ...words);
  }

  #forget() {
    this.#hint = this.#withheld = null;
    this.#words.replaceChildren();
  }
}
