// Which event is on show, and moving on from it.

/**
 * A stage has `draw(n)`, `perform(n, motion)`, which acts event `n` out, and `linger(n)`, the
 * milliseconds to stay on it. A watcher has `update(playback)`.
 */
class Playback {
  n = 0;
  speed = 1;
  playing = false;
  performing = false;
  keysWanted = true; // whether the keyboard steps through the game
  watchers = [];
  stage;
  #replay;
  #motion;

  constructor(replay, stage) {
    this.#replay = replay;
    this.stage = stage;
  }

  refresh() {
    if (!this.performing) this.stage.draw(this.n);
    this.#announce({ performing: this.performing });
  }

  /** Pauses at event `n`, or at the nearest that there is. */
  seek(n, { perform = false } = {}) {
    const nearest = Math.max(0, Math.min(n, this.#replay.last));
    this.playing = false;
    this.#show(nearest, perform && nearest === n);
  }

  stepEvent(direction) {
    this.seek(this.n + direction, { perform: direction > 0 });
  }

  stepTurn(direction) {
    this.seek(this.#replay.turnEnd(this.n, direction), { perform: direction > 0 });
  }

  toggle() {
    if (this.performing) {
      // A fight rests at the blow that it has reached, and goes on from there.
      this.playing = !this.playing;
      if (this.playing) this.#motion.goOn();
      else this.#motion.hold();
      this.refresh();
    } else if (this.playing) this.seek(this.n);
    else this.playFrom(this.n < this.#replay.last ? this.n + 1 : 0);
  }

  playFrom(n) {
    this.playing = true;
    this.#show(Math.min(n, this.#replay.last), true);
  }

  async #show(n, perform) {
    this.#motion?.stop();
    const motion = (this.#motion = new Motion(() => this.speed));
    this.n = n;
    if (perform && Motion.welcome && this.#replay.frames[n].event?.player) {
      this.#announce({ performing: true });
      await this.stage.perform(n, motion);
    }
    this.stage.draw(n);
    this.playing &&= n < this.#replay.last;
    this.#announce({ performing: false });
    if (this.playing) {
      await motion.wait(this.stage.linger(n));
      this.#show(n + 1, true);
    }
  }

  #announce({ performing }) {
    this.performing = performing;
    for (const watcher of this.watchers) watcher.update(this);
  }
}
