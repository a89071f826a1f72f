// The part of the page that is Plants vs. Zombies.

class Stage {
  cast;
  lawn;
  #replay;
  #blows;
  #traces;

  constructor(replay) {
    this.cast = new Cast(replay.cast);
    this.#replay = replay;
    this.lawn = new Lawn(this.cast, replay.rules);
    this.#blows = new Blows(this.cast);
    this.#traces = new Traces();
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
    this.lawn.spotlight(event);
    this.lawn.drawPlan("better", this.#replay.missedFrom(n)?.mistake.better ?? []);
    const fought = past.findLast(({ opens }) => opens) ?? past[0];
    this.#blows.draw(fought);
    this.#traces.draw(Blows.among(fought.effects));
    this.cast.list(this.#replay.totals);
  }

  async perform(n, motion) {
    const { event, effects, opens, state, figures } = this.#replay.frames[n];
    this.draw(n);
    if (event.kind) return this.lawn.arrive(event, motion);
    if (!opens) return;
    // The round starts with its income paid and everything else as it was.
    const before = this.#replay.frames[n - 1];
    const { hp, units } = before.state;
    this.lawn.drawPlan("better", []);
    this.#drawPosition({ ...state, hp, units }, { ...figures, broken: before.figures.broken });
    const blows = Blows.among(effects);
    const fight = new Fight(this.lawn, motion, hp, blows.length);
    for (const [index, blow] of blows.entries()) {
      this.#blows.point(index);
      this.#traces.draw(blows.slice(0, index));
      await fight.show(blow);
      await motion.breath();
    }
  }

  linger(n) {
    const { effects } = this.#replay.frames[n];
    // Without animation, the list of blows needs time to be read.
    return effects.length && !Motion.welcome ? 2000 : 450;
  }

  #drawPosition(state, { incomes, broken }) {
    for (const key of ["round", "sun", "coins"]) byId(key).textContent = state[key];
    for (const key of ["sun", "coins"]) {
      byId(`${key}-income`).textContent = incomes ? `(+${incomes[key]})` : "";
    }
    this.lawn.draw(state);
    this.lawn.drawBroken(broken);
  }
}
