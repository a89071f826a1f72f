// The words under the buttons, and a hint, which lasts for as long as the player follows it.

class Advice {
  #hand;
  #hint = null;
  #withheld = null; // a hint of which only the nudge has been given
  #doThat;

  /** `play` makes a move, given its command. */
  constructor(hand, play) {
    this.#hand = hand;
    const playAll = () => {
      const { moves } = this.#hint;
      this.say();
      byId("hint-tool").focus({ preventScroll: true });
      for (const { command } of moves) play(command);
    };
    this.#doThat = button("Do that", playAll, { class: "act small" });
  }

  /** What is said of the present position is hidden while another is on show. */
  draw({ present, outlook }) {
    byId("advice").hidden = !present;
    const words = present ? outlook : "";
    if (byId("outlook").textContent !== words) byId("outlook").textContent = words;
    this.#hand.showHint((present && this.#hint?.moves) || []);
  }

  say(...words) {
    this.#hint = this.#withheld = null;
    byId("advice").classList.remove("floating");
    byId("advice").replaceChildren(...words.filter(Boolean));
  }

  /** Says what the player asked for, where they can see it without the page moving. */
  answer(...words) {
    this.say(...words);
    const { top, bottom } = byId("advice").getBoundingClientRect();
    // A finished game's controls may lie over the foot of the window.
    const isCovered = document.elementFromPoint(innerWidth / 2, bottom - 1)?.closest("#controls");
    byId("advice").classList.toggle("floating", top < 0 || bottom > innerHeight || !!isCovered);
  }

  /** Gives a nudge first, if the hint has one. */
  showHint(hint) {
    if (!hint.nudge) return this.#showWhole(hint);
    this.answer(`Hint: ${hint.nudge} Ask again for the whole turn.`);
    this.#withheld = hint;
  }

  /** Shows the hint behind the nudge that is on show. Says whether there was one. */
  tellMore() {
    const hint = this.#withheld;
    if (hint) this.#showWhole(hint);
    return Boolean(hint);
  }

  #showWhole(hint) {
    const reasons = html("ul", {}, ...hint.details.map((detail) => html("li", {}, detail)));
    const details = html("details", {}, html("summary", {}, "Why each one"), reasons);
    this.answer(this.#doThat, `Hint: ${hint.words}`, hint.details.length && details);
    this.#hint = hint;
  }

  /** Keeps the rest of a hint if `command` was part of it, and otherwise clears the words. */
  after(command) {
    const moves = this.#hint?.moves ?? [];
    const rest = moves.filter((move) => move.command !== command);
    if (rest.length && rest.length < moves.length) this.#hint.moves = rest;
    else this.say();
  }
}
