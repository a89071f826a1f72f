// Playing: sends each click to the server, shows what comes back, and watches for other moves.

/**
 * A game's `Hand` has `draw(choices)`, with null while the player can't move, `showHint(moves)`,
 * `dropCard()`, and `MOVES`: the label, command and key of each of its buttons, which stand in
 * `PLACE_OF_MOVES`. It fills `#choices` and writes `#prompt`.
 */
class Table {
  static POLL = 350; // milliseconds
  static REST = 500; // after a turn, so that a second press doesn't play the next one
  #replay;
  #playback;
  #server;
  #save = new URLSearchParams(location.search).get("save");
  #clicks;
  #hand;
  #tools;
  #advice;
  #afterwards;
  #rest = null;

  constructor(replay, playback, server) {
    this.#replay = replay;
    this.#playback = playback;
    this.#server = server;
    byId("caption").append(html("div", {}, byId("status"), " ", html("p", { id: "prompt" })));
    byId("caption").after(byId("refusal"));
    byId("hand").append(html("div", { id: "choices" }));
    const clicks = (this.#clicks = new Clicks(server, byId("game")));
    this.#hand = new Hand(replay, playback.stage, (commandOf) => this.move(commandOf));
    this.#tools = new Tools(replay, this);
    this.#advice = new Advice(this.#hand, {
      play: (command) => this.move(() => command),
      redraw: () => this.update(playback),
    });
    const home = html("a", { href: server.address("") }, "All games");
    document.querySelector("header").append(byId("thinking"), html("nav", {}, home));
    this.#afterwards = new Afterwards(replay, {
      server,
      clicks,
      save: this.#save,
      undo: () => this.move(() => "undo"),
      searchAll: () => clicks.add(() => this.#review("review-all")),
    });
    playback.watchers.push(this);
    followLinks(playback);
    pressByKeys();
  }

  open() {
    const { last, summary, table, frames } = this.#replay;
    const isNew = last < 8 && !frames[last].state.over && !table.is_puzzle;
    byId("said").append(html("p", { id: "briefing" }, isNew ? `${summary} ${table.briefing}` : ""));
    this.#lookBack();
    this.#playback.seek(last);
    // The game's own address explains the trouble, and offers the way out.
    const help = button("What can I do?", () => location.reload(), { class: "act small" });
    const complain = (complaint) => refuse(complaint && help, complaint);
    this.#server.watch(Table.POLL, () => this.#look(), complain);
  }

  update({ n, playing, performing }) {
    const { last, table, frames } = this.#replay;
    const { over } = frames[last].state;
    const fighting = performing && Boolean(frames[n].opens);
    const present = n === last && !fighting;
    const finished = over && (present || byId("game").classList.contains("over"));
    const canMove = present && table.human_to_move;
    const resting = this.#rest !== null;
    const focused = document.querySelector(":is(#corner, #hand, #buttons, nav) :focus");
    byId("game").classList.toggle("over", finished);
    this.#playback.keysWanted = finished;
    const away = playing || performing ? "Skip" : "Back to the game";
    const onward = present ? "Let the computer play" : away;
    this.#tools.draw({ onward: canMove ? "" : onward, resting, finished });
    this.#afterwards.draw({ finished, resting });
    this.#hand.draw(canMove ? (table.choices ?? {}) : null);
    this.#advice.draw({ present: present && !over, outlook: table.outlook, remark: table.remark });
    if (focused && !isVisible(focused)) {
      (finished ? byId("afterwards").firstChild : byId("hint-tool")).focus({ preventScroll: true });
    }
  }

  /** `commandOf` is asked only when the clicks before it are answered. It may throw a `Refusal`. */
  move(commandOf) {
    this.#clicks.add(async () => {
      const command = commandOf();
      const click = { save: this.#save, stamp: this.#replay.table.stamp, command };
      this.#take(await this.#server.post("move", click), command);
    });
  }

  hint() {
    this.#clicks.add(async () => {
      if (!this.#advice.tellMore()) {
        const hint = await this.#server.get("hint", { save: this.#save });
        if (hint.stamp !== this.#replay.table.stamp) return;
        this.#advice.showHint(hint);
      }
      this.#playback.refresh();
    });
  }

  startAgain() {
    this.#afterwards.sequel({});
  }

  /** Goes to the present, or from there lets the computer play. */
  goOn() {
    const { n, performing } = this.#playback;
    if (n < this.#replay.last || performing) this.#playback.seek(this.#replay.last);
    else if (!this.#clicks.busy) this.move(() => "step --all");
  }

  async #look() {
    const { stamp } = this.#replay.table;
    const news = await this.#server.get("news", { save: this.#save, stamp });
    // An answer to a click may have overtaken this one.
    if (news && !this.#clicks.busy && stamp === this.#replay.table.stamp) this.#take(news);
  }

  /** `command` is the player's, if that is what brought the news. */
  #take(news, command) {
    const replay = this.#replay;
    const setUp = ({ title, names, rules, frames }) =>
      JSON.stringify([title, names, rules, frames[0].state.players]);
    // Another game has been saved under this name.
    if (news.first === 0 && setUp(news) !== setUp(replay)) return location.reload();
    const seen = replay.last;
    byId("game").classList.remove("over");
    byId("briefing").replaceChildren();
    replay.load(news);
    const endsTurn = ({ event, ends_turn }) => event.player && ends_turn;
    if (replay.frames.slice(seen + 1).some(endsTurn)) {
      this.#hand.dropCard();
      if (command) this.#endTurn();
    }
    this.#advice.after(command);
    this.#lookBack();
    if (command && command !== Hand.PASS && Motion.welcome) this.#playback.playFrom(seen + 1);
    else this.#playback.seek(replay.last);
  }

  /** Clicks that were meant for the turn that has ended must not play the next one. */
  #endTurn() {
    this.#clicks.drop();
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.#rest = null;
      this.update(this.#playback);
    }, Table.REST);
  }

  /** A puzzle's review would give its answer away, so that waits until it is asked for. */
  #lookBack() {
    const { ending, is_puzzle } = this.#replay.table;
    if (!ending) return;
    const review = () =>
      this.#clicks.add(async () => {
        if (!this.#replay.reviewed) await this.#review();
        byId("chances-card").scrollIntoView();
      });
    this.#afterwards.offer(review);
    if (!is_puzzle) this.#server.attempt(() => this.#review());
  }

  async #review(route = "review") {
    const reviewed = await this.#server.get(route, { save: this.#save });
    if (reviewed.table.stamp !== this.#replay.table.stamp) return;
    if (this.#replay.played) this.#playback.seek(0); // the line's events are about to go
    this.#replay.load(reviewed);
    this.#playback.refresh();
  }
}
