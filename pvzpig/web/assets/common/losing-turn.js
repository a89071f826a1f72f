// The story of a loss, and the coach's better line, which can be watched on the lawn.

class LosingTurn {
  #replay;
  #told;

  constructor(replay, playback) {
    this.#replay = replay;
    byId("watch").onclick = () => {
      replay.enterBetterLine();
      playback.playFrom(replay.losing_turn.n + 1);
      byId("stage").scrollIntoView();
      byId("stage").focus({ preventScroll: true });
    };
    // Before the link is followed, since it names an event of the real game.
    for (const id of ["imagined", "chances-card"]) {
      byId(id).addEventListener("click", ({ target }) => target.closest("a") && replay.leaveBetterLine());
    }
  }

  update() {
    const { losing_turn, left_out, played } = this.#replay;
    byId("imagined").hidden = !played;
    byId("losing-turn").hidden = !losing_turn;
    byId("left-out").textContent = left_out;
    if (!losing_turn || this.#told === losing_turn) return;
    const { n, story } = (this.#told = losing_turn);
    byId("how-it-was-lost").replaceChildren(...story.map((paragraph) => html("p", {}, paragraph)));
    byId("watch").parentElement.replaceChildren(byId("watch"), ...Chances.action({ retry: n }));
    byId("imagined").querySelector("a").href = `#e${n}`;
  }
}
