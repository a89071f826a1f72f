// Playing: sends each click to the server, shows what comes back, and watches for other moves.

/**
 * A game's `Hand` has `draw(choices)`, with null while the player can't move, `showHint(moves)`,
 * and `MOVES`, the label, command and key of each of its buttons.
 */
class Table {
  static POLL = 350; // milliseconds
  #replay;
  #playback;
  #server;
  #save = new URLSearchParams(location.search).get("save");
  #hand;
  #tools = {};
  #busy = false;

  constructor(replay, playback, server) {
    this.#replay = replay;
    this.#playback = playback;
    this.#server = server;
    this.#hand = new Hand(replay, playback.stage, (command) => this.#move(command));
    this.#addTools();
    document.querySelector("header").append(
      html("a", { id: "home-link", href: server.address("") }, "All games"),
    );
    Chances.action = ({ retry }) => [
      button("Try again", () => this.#sequel({ at: retry }), { class: "act small" }),
    ];
    playback.watchers.push(this);
    followLinks(playback);
  }

  open() {
    this.#playback.seek(this.#replay.last);
    this.#arrive();
    const { briefing } = this.#replay.table;
    if (this.#replay.last < 8) this.#advise(`${this.#replay.summary} ${briefing}`);
    this.#watch();
  }

  update({ n, playing, performing }) {
    const { last, table, frames } = this.#replay;
    const { over } = frames[last].state;
    const fighting = performing && Boolean(frames[n].opens);
    const present = n === last && !fighting;
    const finished = over && (present || document.body.classList.contains("over"));
    const canMove = present && table.human_to_move;
    document.body.classList.toggle("over", finished);
    this.#playback.keysWanted = finished;
    byId("playing").hidden = finished;
    byId("afterwards").hidden = !finished;
    const shown = {
      skip: !present,
      step: present && !over && !table.human_to_move,
      resign: table.can_resign,
    };
    for (const [name, tool] of Object.entries(this.#tools)) {
      tool.hidden = shown[name] === false;
      tool.ariaDisabled = !(shown[name] && name !== "resign") && !canMove;
    }
    this.#tools.skip.textContent = playing || performing ? "Skip" : "Back to the game";
    this.#hand.draw(canMove ? (table.choices ?? {}) : null);
  }

  #addTools() {
    const sure = (question, command) => () => confirm(question) && this.#move(command);
    const moves = Hand.MOVES.map(([label, command, key], i) => [
      command,
      label,
      () => this.#move(command),
      key,
      i ? "act" : "act first",
    ]);
    const tools = [
      ...moves,
      ["hint", "Hint", () => this.#hint(), "h"],
      ["undo", "Undo", () => this.#move("undo"), "u"],
      ...(Hand.PASS ? [["pass", "Pass to the end", () => this.#pass()]] : []),
      ["resign", "Resign", sure("Really resign?", "resign")],
      ["step", "Let the computer play", () => this.#move("step --all"), "", "act first"],
      ["skip", "Skip", () => this.#playback.seek(this.#replay.last), "s", "act first"],
    ];
    for (const [name, label, action, key, style = "act"] of tools) {
      const keyed = key ? { "aria-keyshortcuts": key, title: `Key: ${key.toUpperCase()}` } : {};
      this.#tools[name] = button(label, action, { class: style, ...keyed });
    }
    byId("tools").append(...Object.values(this.#tools));
    addEventListener("keydown", ({ key, repeat, altKey, ctrlKey, metaKey }) => {
      if (repeat || altKey || ctrlKey || metaKey || byId("playing").hidden) return;
      const keyed = byId("playing").querySelectorAll("[aria-keyshortcuts]:not([hidden])");
      const hasKey = (each) => each.getAttribute("aria-keyshortcuts") === key.toLowerCase();
      [...keyed].find(hasKey)?.click();
    });
  }

  #pass() {
    const question = "The game is still open. Place nothing more until it ends?";
    if (this.#replay.table.settled || confirm(question)) this.#move(Hand.PASS);
  }

  /** One request at a time, so that no click is sent twice. */
  async #exclusively(work) {
    if (this.#busy) return;
    this.#busy = true;
    byId("panel").ariaBusy = true;
    await this.#server.attempt(work);
    this.#busy = false;
    byId("panel").ariaBusy = false;
  }

  #move(command) {
    const click = { save: this.#save, stamp: this.#replay.table.stamp, command };
    return this.#exclusively(async () => {
      this.#take(await this.#server.post("move", click), { retell: command !== Hand.PASS });
    });
  }

  #hint() {
    return this.#exclusively(async () => {
      const { stamp, gist, answer, moves } = await this.#server.get("hint", { save: this.#save });
      if (stamp !== this.#replay.table.stamp) return;
      this.#hand.showHint(moves);
      this.#advise(`Hint: ${gist}`, button("Do that", () => this.#move(answer), { class: "act small" }));
    });
  }

  async #watch(complaint) {
    const { stamp } = this.#replay.table;
    try {
      const news = await this.#server.get("news", { save: this.#save, stamp });
      if (complaint) byId("refusal").textContent = complaint = "";
      // An answer to a click may have overtaken this one.
      if (news && !this.#busy && stamp === this.#replay.table.stamp) this.#take(news, {});
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.message) byId("refusal").textContent = complaint = error.message;
    }
    setTimeout(() => this.#watch(complaint), Table.POLL);
  }

  #take(story, { retell }) {
    const setUp = ({ title, names, rules, frames }) =>
      JSON.stringify([title, names, rules, frames[0].state.players]);
    // Another game has been saved under this name.
    if (setUp(story) !== setUp(this.#replay)) return location.reload();
    const seen = this.#replay.last;
    document.body.classList.remove("over");
    this.#replay.load(story);
    this.#hand.showHint([]);
    if (retell && Motion.welcome) this.#playback.playFrom(seen + 1);
    else this.#playback.seek(this.#replay.last);
    this.#arrive();
  }

  #arrive() {
    const { table, frames, last } = this.#replay;
    const settled = table.settled ? "The result is settled, so you can pass to the end." : "";
    this.#advise(table.remark ? `Note: ${table.remark}` : settled);
    if (frames[last].state.over) this.#lookBack();
  }

  #advise(...words) {
    byId("advice").replaceChildren(...words.filter(Boolean));
  }

  #lookBack() {
    const { table } = this.#replay;
    const [save, first] = [this.#save, { class: "act first" }];
    const keep = { class: "act", href: this.#server.address("replay", { save }) };
    const offers = [
      table.next_level &&
        button(`Next: ${table.next_level}`, () => this.#sequel({ harder: true }), first),
      table.may_rescue && button("Where could I have saved it?", () => this.#rescue(), first),
      button("Play again", () => this.#sequel({})),
      button("Undo", () => this.#move("undo")),
      html("a", { ...keep, download: `${table.name}.html` }, "Keep the replay"),
    ];
    byId("afterwards").replaceChildren(...offers.filter(Boolean));
    this.#server.attempt(async () => {
      const reviewed = await this.#server.get("review", { save });
      if (reviewed.table.stamp !== this.#replay.table.stamp) return;
      this.#replay.load(reviewed);
      this.#playback.refresh();
    });
  }

  #rescue() {
    return this.#exclusively(async () => {
      const { rescue } = await this.#server.get("rescue", { save: this.#save });
      if (!rescue) return this.#advise("The coach found no turn from which it could save this game.");
      this.#advise(
        `It could still be saved in round ${rescue.round}: from there, following every hint wins.`,
        button("Try again from there", () => this.#sequel({ at: rescue.n }), { class: "act small" }),
      );
    });
  }

  #sequel(how) {
    return this.#exclusively(() => this.#server.start("sequel", { save: this.#save, ...how }));
  }
}
