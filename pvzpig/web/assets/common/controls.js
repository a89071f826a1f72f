// The buttons, the slider and the keys.

class Controls {
  static KEEP_KEYS = "#beside .scroller, #cells *";
  #replay;
  #playback;

  constructor(replay, playback) {
    this.#replay = replay;
    this.#playback = playback;
    byId("play").onclick = () => playback.toggle();
    byId("previous").onclick = () => playback.stepEvent(-1);
    byId("next").onclick = () => playback.stepEvent(+1);
    byId("previous-turn").onclick = () => playback.stepTurn(-1);
    byId("next-turn").onclick = () => playback.stepTurn(+1);
    // What was clicked would keep Space or the arrows for itself, and they are meant to play.
    addEventListener("click", ({ detail }) => {
      const clicked = `#controls button:focus, :is(${Controls.KEEP_KEYS}):focus`;
      if (detail && playback.keysWanted) document.querySelector(clicked)?.blur();
    });
    byId("slider").oninput = ({ target }) => playback.seek(target.valueAsNumber);
    byId("speed").onchange = () => this.#shiftSpeed(0);
    addEventListener("keydown", (press) => this.#onKey(press));
  }

  update({ n, playing }) {
    const { last } = this.#replay;
    byId("play").ariaLabel = playing ? "Pause" : "Play";
    byId("slider").max = last;
    byId("slider").value = n;
    byId("slider").ariaValueText = `event ${n} of ${last}`;
    byId("counter").textContent = `${n} / ${last}`;
    // Not `disabled`, which would take the keyboard's focus away.
    for (const id of ["previous", "previous-turn"]) byId(id).ariaDisabled = n === 0;
    for (const id of ["next", "next-turn"]) byId(id).ariaDisabled = n === last;
  }

  #onKey(press) {
    if (press.altKey || press.ctrlKey || press.metaKey || !this.#playback.keysWanted) return;
    if (press.target.matches(Controls.KEEP_KEYS) && press.key !== " ") return;
    if (press.key === " " && press.target.matches("button, select")) return;
    const playback = this.#playback;
    const step = (way) => (press.shiftKey ? playback.stepTurn(way) : playback.stepEvent(way));
    const action = {
      " ": () => playback.toggle(),
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(+1),
      Home: () => playback.seek(0),
      End: () => playback.seek(this.#replay.last),
      "-": () => this.#shiftSpeed(-1),
      "+": () => this.#shiftSpeed(+1),
      "=": () => this.#shiftSpeed(+1),
    }[press.key];
    if (!action) return;
    press.preventDefault();
    action();
  }

  #shiftSpeed(notches) {
    const menu = byId("speed");
    menu.selectedIndex = Math.max(0, Math.min(menu.selectedIndex + notches, menu.length - 1));
    this.#playback.speed = Number(menu.value);
  }
}
