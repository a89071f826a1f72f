// Pig's part of the page.

class Stage {
  #replay;
  #dice;
  #parts;

  constructor(replay) {
    this.#replay = replay;
    this.#dice = new Dice(replay);
    this.#parts = [this.#dice, new Race(replay), new TurnTable(replay)];
  }

  draw(n) {
    const line = this.#replay.lineThrough(n);
    for (const part of this.#parts) part.draw(this.#replay.frames[n].state, line);
  }

  async perform(n, motion) {
    this.draw(n);
    if (this.#replay.frames[n].event.die) await this.#dice.tumble(motion);
  }

  linger(n) {
    return this.#replay.frames[n].ends_turn ? 1100 : 550;
  }
}
