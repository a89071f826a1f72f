// The animations and waits of one event, at the chosen speed.

/** Once stopped, its promises never settle, so whatever was awaiting them goes no further. */
class Motion {
  #speed;
  #timer;
  #animations = [];
  #holding = false;
  #release;

  constructor(speed) {
    this.#speed = speed;
  }

  static get welcome() {
    return !matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  start(element, keyframes, milliseconds, easing = "ease-out") {
    const duration = milliseconds / this.#speed();
    this.#animations.push(element.animate(keyframes, { duration, easing }));
  }

  play(element, keyframes, milliseconds, easing) {
    this.start(element, keyframes, milliseconds, easing);
    return this.wait(milliseconds);
  }

  wait(milliseconds) {
    return new Promise((resolve) => {
      this.#timer = setTimeout(resolve, milliseconds / this.#speed());
    });
  }

  /** A place to rest: after `hold`, this waits for `goOn`. */
  async breath() {
    if (this.#holding) await new Promise((resolve) => (this.#release = resolve));
  }

  hold() {
    this.#holding = true;
  }

  goOn() {
    this.#holding = false;
    this.#release?.();
  }

  stop() {
    clearTimeout(this.#timer);
    for (const animation of this.#animations) animation.cancel();
  }
}
