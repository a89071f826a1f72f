// What the player has asked for and the server has not yet answered, in order.

/** One request is sent at a time, so that each starts from the position that the last one left. */
class Clicks {
  #server;
  #element;
  #waiting = [];
  busy = false;

  /** `element` is marked as busy while any click is unanswered. */
  constructor(server, element) {
    this.#server = server;
    this.#element = element;
  }

  async add(work) {
    refuse("");
    this.#waiting.push(work);
    if (this.busy) return;
    this.#element.ariaBusy = this.busy = true;
    try {
      while (this.#waiting.length) {
        // The later clicks counted on the one that was lost.
        if ((await this.#server.attempt(this.#waiting.shift())) instanceof NoAnswer) this.drop();
      }
    } finally {
      this.#element.ariaBusy = this.busy = false;
    }
  }

  /** Forgets the clicks that have not been sent. */
  drop() {
    this.#waiting = [];
  }
}
