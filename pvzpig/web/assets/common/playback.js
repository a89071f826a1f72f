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
  watchers = [];
  #replay;
  #stage;
  #motion;

  constructor(replay, stage) {
    this.#replay = replay;
    this.#stage = stage;
    addEventListener("resize", () => this.performing || stage.draw(this.n));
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
    if (this.playing) return this.seek(this.n);
    this.playing = true;
    this.#show(this.n < this.#replay.last ? this.n + 1 : 0, true);
  }

  async #show(n, perform) {
    this.#motion?.stop();
    const motion = (this.#motion = new Motion(() => this.speed));
    this.n = n;
    if (perform && Motion.welcome && this.#replay.frames[n].event?.player) {
      this.#announce({ performing: true });
      await this.#stage.perform(n, motion);
    }
    this.#stage.draw(n);
    this.playing &&= n < this.#replay.last;
    this.#announce({ performing: false });
    if (this.playing) {
      await motion.wait(this.#stage.linger(n));
      this.#show(n + 1, true);
    }
  }

  #announce({ performing }) {
    this.performing = performing;
    for (const watcher of this.watchers) watcher.update(this);
  }
}
