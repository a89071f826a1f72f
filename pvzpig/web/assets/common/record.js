// The recorded game, and ways to look things up in it.

class Replay {
  edition = 0; // goes up when earlier events come to look different
  played = null; // the game's own frames, while the coach's line stands in for them
  #inEffect;
  #missed;

  constructor(story) {
    this.load(story);
  }

  /** A game that is being played gets news with every move: its frames from event `first` on. */
  load({ first, frames, ...facts }) {
    Object.assign(this, { played: null }, facts);
    if (!first || frames.some(({ event }) => !event.player)) this.edition++;
    this.frames = first ? this.frames.slice(0, first).concat(frames) : frames;
    this.last = this.frames.length - 1;
    this.finalLine = this.lineTo(this.last);
    this.#inEffect = new Set(this.finalLine);
    const missed = this.finalLine.filter(({ mistake }) => mistake?.better.length);
    this.#missed = new Map(missed.map((frame) => [frame.mistake.shown_at, frame]));
  }

  enterBetterLine() {
    const { n, frames } = this.losing_turn;
    const played = this.played ?? this.frames;
    this.load({ first: 0, frames: played.slice(0, n + 1).concat(frames), played });
  }

  leaveBetterLine() {
    if (this.played) this.load({ first: 0, frames: this.played });
  }

  isTakenBack(frame) {
    return Boolean(frame.event?.player) && !this.#inEffect.has(frame);
  }

  /** The frame that ends a costly turn, if that turn started from event `n`. */
  missedFrom(n) {
    return this.#missed.get(n);
  }

  name(seat) {
    return this.names[seat - 1];
  }

  /** The frames that lead to event `n`: the start, then each decision still in effect there. */
  lineTo(n) {
    const line = [];
    for (let at = this.frames[n].rests_on; at > 0; at = this.frames[at - 1].rests_on) {
      line.push(this.frames[at]);
    }
    line.push(this.frames[0]);
    return line.reverse();
  }

  /** `past` leads to event `n`. `whole` goes on to the end, unless `past` was abandoned. */
  lineThrough(n) {
    const past = this.lineTo(n);
    return { past, whole: this.isTakenBack(past.at(-1)) ? past : this.finalLine };
  }

  /** The nearest end of a turn before (-1) or after (+1) event `n`. */
  turnEnd(n, direction) {
    let at = n + direction;
    while (at > 0 && at < this.last && !this.frames[at].ends_turn) at += direction;
    return at;
  }
}
