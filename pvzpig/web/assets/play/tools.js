// The buttons of a game in play. Each keeps its place, whether or not it can be pressed.

class Tools {
  #replay;
  #buttons = {};
  #onward;

  /** `table` has the methods `move`, `hint`, `goOn` and `startAgain`. */
  constructor(replay, table) {
    this.#replay = replay;
    byId("buttons").prepend(html("div", { id: "tools" }));
    const { can_pass, can_resign, is_puzzle } = replay.table;
    const move = (command) => () => table.move(() => command);
    const tools = [
      ...Hand.MOVES.map(([label, command, key]) => [command, label, move(command), key]),
      ["hint", "Hint", () => table.hint(), "h"],
      ["undo", "Undo", ifSure(replay, "undo", move("undo")), "u"],
      Hand.PASS && can_pass && ["pass", "Pass to the end", ifSure(replay, "pass", move(Hand.PASS))],
      is_puzzle && ["again", "Try again", () => table.startAgain(), "r"],
      can_resign && !is_puzzle && ["resign", "Resign", ifSure(replay, "resign", move("resign"))],
    ];
    for (const [name, label, action, key] of tools.filter(Boolean)) {
      const tool = (this.#buttons[name] = button(label, action, { id: `${name}-tool` }));
      const isMove = Hand.MOVES.some(([, command]) => command === name);
      byId(isMove ? Hand.PLACE_OF_MOVES : "tools").append(key ? withKey(tool, key) : tool);
    }
    Object.values(this.#buttons)[0].classList.add("first");
    this.#onward = button("", () => table.goOn(), { id: "onward", class: "act small first" });
    byId("corner").append(withKey(this.#onward, "s"));
  }

  /** `onward` labels the button that leads on to the player's turn, if it is not their turn. */
  draw({ onward, resting, finished }) {
    byId("tools").hidden = byId("choices").hidden = finished;
    showCostOfUndo(this.#buttons.undo, this.#replay);
    for (const tool of Object.values(this.#buttons)) tool.ariaDisabled = Boolean(onward);
    for (const [, command] of Hand.MOVES) if (resting) this.#buttons[command].ariaDisabled = true;
    if (this.#buttons.again) this.#buttons.again.ariaDisabled = false;
    this.#onward.hidden = !onward || finished;
    this.#onward.firstChild.textContent = onward;
  }
}

/** Writes "free" or "practice" under the label, if the game isn't practice already. */
function showCostOfUndo(undo, replay) {
  const cost = replay.table.undo_cost;
  const note = cost ? [html("small", { class: "cost-of-undo" }, cost)] : [];
  undo.firstChild.replaceChildren("Undo", ...note);
}

/** Makes `action` first ask the question that the server has for it, if there is one. */
function ifSure(replay, name, action) {
  return () => {
    const question = replay.table.questions[name];
    if (!question || confirm(question)) action();
  };
}
