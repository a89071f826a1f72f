// The part of the page that is Plants vs. Zombies.

class Stage {
  #replay;
  #lawn;
  #blows;
  #trends;

  constructor(replay) {
    const cast = new Cast(replay.rules);
    this.#replay = replay;
    this.#lawn = new Lawn(cast, replay.rules.hp);
    this.#blows = new Blows(cast);
    this.#trends = new Trends(replay);
    cast.list(replay.review.kinds);
    byId("rounds").textContent = replay.rules.rounds;
    replay.frames[0].state.players.forEach(({ ai }, i) => {
      const role = html("small", {}, ai ?? replay.roles[i]);
      byId(`player-${i + 1}`).append(nameTag(replay, i + 1), " ", role);
    });
  }

  draw(n) {
    const { event, state } = this.#replay.frames[n];
    const line = this.#replay.lineThrough(n);
    this.#drawPosition(state);
    this.#lawn.spotlight(event);
    this.#blows.draw(line.past.findLast(({ notes }) => notes.rounds));
    this.#trends.draw(state, line);
  }

  async perform(n, motion) {
    const { event, effects, notes, state } = this.#replay.frames[n];
    this.draw(n);
    if (event.kind) return this.#lawn.arrive(event, motion);
    if (!notes.rounds) return;
    // The round starts with its income paid and everything else as it was.
    const { hp, units } = this.#replay.frames[n - 1].state;
    this.#drawPosition({ ...state, hp, units });
    const blows = Blows.among(effects);
    const fight = new Fight(this.#lawn, motion, hp, blows.length);
    for (const [index, blow] of blows.entries()) {
      this.#blows.point(index);
      await fight.show(blow);
    }
  }

  linger(n) {
    const { effects } = this.#replay.frames[n];
    // Without animation, the list of blows needs time to be read.
    return effects.length && !Motion.welcome ? 2000 : 450;
  }

  #drawPosition(state) {
    for (const key of ["round", "sun", "coins"]) byId(key).textContent = state[key];
    this.#lawn.draw(state);
  }
}
