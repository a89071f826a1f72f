// The lesson and the story of a loss, and the coach's better line, which can be watched.

class LosingTurn {
  static IN_LINE = "the coach's line"; // marks its step in the browser's history
  #replay;
  #playback;
  #told;
  #leftAt = 0; // the real game's event that was on show

  constructor(replay, playback) {
    this.#replay = replay;
    this.#playback = playback;
    history.replaceState(null, ""); // a page that is loaded again shows the real game
    byId("watch").onclick = () => {
      if (!replay.played) history.pushState(LosingTurn.IN_LINE, "");
      this.#enter();
      scrollTo(0, 0);
      byId("stage").focus({ preventScroll: true });
    };
    addEventListener("popstate", ({ state }) => {
      if (state === LosingTurn.IN_LINE && replay.losing_turn) this.#enter();
      else this.#leave();
    });
    // Before the link is followed, since it names an event of the real game.
    for (const id of ["corner", "chances-card"]) {
      byId(id).addEventListener("click", ({ target }) => target.closest("a") && this.#leave());
    }
  }

  update() {
    const { lesson, losing_turn, left_out, played } = this.#replay;
    const hasFocus = document.activeElement === byId("to-real-game");
    byId("imagined").hidden = byId("to-real-game").hidden = !played;
    if (hasFocus && !played) byId("stage").focus({ preventScroll: true });
    byId("chances-card").classList.toggle("is-imagined", Boolean(played));
    byId("lesson").hidden = !lesson;
    byId("lesson-text").textContent = lesson;
    byId("losing-turn").hidden = !losing_turn;
    byId("search").hidden = !left_out;
    byId("left-out").textContent = left_out;
    if (!losing_turn || this.#told === losing_turn) return;
    this.#told = losing_turn;
    const { n, story } = losing_turn;
    byId("how-it-was-lost").replaceChildren(...story.map((paragraph) => html("p", {}, paragraph)));
    byId("watch").parentElement.replaceChildren(byId("watch"), ...Chances.action({ retry: n }));
    byId("to-real-game").href = `#e${n}`;
  }

  #enter() {
    if (!this.#replay.played) this.#leftAt = this.#playback.n;
    this.#replay.enterBetterLine();
    this.#playback.playFrom(this.#replay.losing_turn.n + 1);
  }

  #leave() {
    if (!this.#replay.played) return;
    this.#replay.leaveBetterLine();
    this.#playback.seek(this.#leftAt);
  }
}
