// The recorded game, and ways to look things up in it.

class Replay {
  constructor(story) {
    this.load(story);
  }

  /** A game that is being played gets a new story with every move. */
  load(story) {
    Object.assign(this, story);
    this.last = this.frames.length - 1;
    this.finalLine = this.lineTo(this.last);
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
    return { past, whole: past.at(-1).taken_back ? past : this.finalLine };
  }

  /** The nearest end of a turn before (-1) or after (+1) event `n`. */
  turnEnd(n, direction) {
    let at = n + direction;
    while (at > 0 && at < this.last && !this.frames[at].ends_turn) at += direction;
    return at;
  }
}
