// The part of the page that is Plants vs. Zombies.

class Stage {
  cast;
  #replay;
  #lawn;
  #blows;

  constructor(replay) {
    this.cast = new Cast(replay.cast.cards);
    this.#replay = replay;
    this.#lawn = new Lawn(this.cast, replay.rules.hp);
    this.#blows = new Blows(this.cast);
    byId("rounds").textContent = replay.rules.rounds;
    replay.frames[0].state.players.forEach(({ ai }, i) => {
      const role = html("small", {}, [replay.roles[i], ai].filter(Boolean).join(", "));
      byId(`player-${i + 1}`).append(nameTag(replay, i + 1), " ", role);
    });
  }

  draw(n) {
    const { event, state, figures } = this.#replay.frames[n];
    const past = this.#replay.lineTo(n);
    this.#drawPosition(state, figures);
    this.#lawn.spotlight(event);
    this.#blows.draw(past.findLast(({ opens }) => opens) ?? past[0]);
    this.cast.list(this.#replay.cast.totals);
  }

  async perform(n, motion) {
    const { event, effects, opens, state, figures } = this.#replay.frames[n];
    this.draw(n);
    if (event.kind) return this.#lawn.arrive(event, motion);
    if (!opens) return;
    // The round starts with its income paid and everything else as it was.
    const { hp, units } = this.#replay.frames[n - 1].state;
    this.#drawPosition({ ...state, hp, units }, figures);
    const blows = Blows.among(effects);
    const fight = new Fight(this.#lawn, motion, hp, blows.length);
    for (const [index, blow] of blows.entries()) {
      this.#blows.point(index);
      await fight.show(blow);
      await motion.breath();
    }
  }

  linger(n) {
    const { effects } = this.#replay.frames[n];
    // Without animation, the list of blows needs time to be read.
    return effects.length && !Motion.welcome ? 2000 : 450;
  }

  #drawPosition(state, incomes) {
    for (const key of ["round", "sun", "coins"]) byId(key).textContent = state[key];
    for (const key of ["sun", "coins"]) {
      byId(`${key}-income`).textContent = incomes ? `(+${incomes[key]})` : "";
    }
    this.#lawn.draw(state);
  }
}
