// Makes a double click or a double tap count once, whatever has come under it in between.

class Pointer {
  static DOUBLE = 500; // milliseconds
  static SLIP = 12; // pixels
  // Quick steps through a game are meant, and a label passes its click on to its input.
  static REPEATABLE = "#controls, label, input, select";
  #byFinger = false;
  // The first half may have been on the page that led here.
  #last = { time: document.referrer ? 0 : -Infinity };

  constructor() {
    addEventListener("pointerdown", (down) => (this.#byFinger = down.pointerType !== "mouse"), true);
    addEventListener("click", (click) => this.#onClick(click), true);
  }

  #onClick(click) {
    const { detail, target, clientX: x, clientY: y, timeStamp: time } = click;
    if (!detail) return; // from the keyboard
    const control = target.closest("button, a") ?? target;
    const now = { control, x, y, time, repeatable: target.closest(Pointer.REPEATABLE) };
    if (this.#repeats(now, detail)) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      this.#last = now;
    }
  }

  /** The system counts a mouse's clicks, but not every phone counts taps. */
  #repeats({ control, x, y, time, repeatable }, count) {
    const last = this.#last;
    if (repeatable && (last.repeatable || !last.control)) return false;
    const isNear = Math.hypot(x - last.x, y - last.y) < Pointer.SLIP;
    if (last.control && control !== last.control && !isNear) return false;
    return count === 2 || ((count > 2 || this.#byFinger) && time - last.time < Pointer.DOUBLE);
  }
}
