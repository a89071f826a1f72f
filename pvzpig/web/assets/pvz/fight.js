// Acts out a round's effects on the lawn, one after another.

class Fight {
  #lawn;
  #motion;
  #houseHp;
  #beat;
  #tolls = new Map(); // by cell: one label with the sum of its hits, since many would be a blot

  constructor(lawn, motion, houseHp, blows) {
    this.#lawn = lawn;
    this.#motion = motion;
    this.#houseHp = houseHp;
    // A busy round goes faster, so that it still takes only a few seconds.
    this.#beat = Math.max(110, Math.min(4000 / blows, 420));
  }

  show(effect) {
    switch (effect.type) {
      case "shot": return this.#shoot(effect);
      case "bit": return this.#bite(effect);
      case "walked": return this.#walk(effect);
      case "spent": return this.#vanish(effect);
      case "died": return this.#fall(effect);
      case "house-hit": return this.#hitHouse(effect);
    }
  }

  /** A pierce or a splash goes on from the shot's `aim`. */
  async #shoot({ attacker, aim, target, damage, how, blocked, chill }) {
    const [from, to] = [aim ?? attacker, target].map(Lawn.centre);
    const style = `pea ${how ?? ""} ${chill ? "icy" : ""}`;
    const pea = svg("circle", { class: style, cx: to.x, cy: to.y - 12, r: 8 });
    const muzzle = { translate: `${from.x + 24 - to.x}px ${from.y - to.y}px`, offset: 0 };
    byId("sparks").append(pea);
    if (!aim) this.#lunge(attacker, -6);
    await this.#motion.play(pea, [muzzle], this.#beat, "linear");
    pea.remove();
    const words = Traces.of({ how, blocked, chill });
    if (words.length) this.#say(target, words.join(", "));
    this.#hurt(target, damage);
  }

  async #bite({ attacker, target, damage }) {
    this.#lunge(attacker, -26);
    await this.#motion.wait(this.#beat / 2);
    this.#hurt(target, damage);
    await this.#motion.wait(this.#beat / 2);
  }

  #walk({ unit, to, over }) {
    const moved = { ...unit, col: to };
    const distance = Lawn.centre(unit).x - Lawn.centre(moved).x;
    const steps = [
      { translate: `${distance}px 0`, rotate: "0deg" },
      { rotate: "-7deg" },
      { rotate: "5deg" },
      { translate: "0 0", rotate: "0deg" },
    ];
    const leap = { translate: `${distance / 2}px -52px`, rotate: "-25deg" };
    if (over?.length) {
      steps.splice(1, 2, leap);
      this.#say({ row: unit.row, col: over[0] }, "jumped");
    }
    this.#lawn.remove(unit);
    this.#lawn.put(moved);
    const time = this.#beat * (over?.length ? 2 : 1);
    return this.#motion.play(this.#lawn.body(moved), steps, time, "ease-in-out");
  }

  async #vanish({ unit }) {
    this.#say(unit, "spent");
    await this.#motion.play(this.#lawn.body(unit), [{ opacity: 0, scale: 2 }], this.#beat);
    this.#lawn.remove(unit);
  }

  async #fall({ unit }) {
    const gone = { opacity: 0, rotate: "80deg", scale: 0.5 };
    await this.#motion.play(this.#lawn.body(unit), [gone], this.#beat, "ease-in");
    this.#lawn.remove(unit);
  }

  async #hitHouse({ attacker, damage }) {
    const shake = ["0 0", "-5px 0", "3px 0", "0 0"].map((translate) => ({ translate }));
    this.#lunge(attacker, -26);
    await this.#motion.wait(this.#beat / 2);
    this.#houseHp = Math.max(this.#houseHp - damage, 0);
    this.#lawn.drawHouse(this.#houseHp);
    this.#showDamage({ row: attacker.row, col: 0 }, damage);
    await this.#motion.play(byId("home"), shake, this.#beat);
  }

  #lunge(unit, distance) {
    const there = { translate: `${distance}px 0`, offset: 0.5 };
    this.#motion.start(this.#lawn.body(unit), [there], this.#beat, "ease-in-out");
  }

  #hurt(unit, damage) {
    this.#lawn.put({ ...unit, hp: Math.max(unit.hp - damage, 0) });
    this.#motion.start(this.#lawn.body(unit), [{ scale: 0.85, offset: 0 }], this.#beat);
    this.#showDamage(unit, damage);
  }

  #say(cell, words) {
    const { x, y } = Lawn.centre(cell);
    const furthest = byId("lawn").viewBox.baseVal.width - 7 * words.length; // so that it is whole
    const label = svg("text", { class: "remark", x: Math.min(x, furthest), y: y + 24 }, words);
    byId("sparks").querySelector(".remark")?.remove();
    byId("sparks").append(label);
    this.#motion.start(label, [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }], 1000);
  }

  #showDamage(cell, damage) {
    const { x, y } = Lawn.centre(cell);
    const earlier = this.#tolls.get(Lawn.cellName(cell));
    const total = damage + (earlier?.total ?? 0);
    const label = svg("text", { class: "damage", x, y: y - 8 }, `−${total}`);
    earlier?.label.remove();
    this.#tolls.set(Lawn.cellName(cell), { total, label });
    const rise = [{ opacity: 1 }, { opacity: 1 }, { opacity: 0, translate: "0 -26px" }];
    byId("sparks").append(label);
    this.#motion.start(label, rise, 700);
  }
}
