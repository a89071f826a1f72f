// The buttons of a game in play. Each keeps its place, whether or not it can be pressed.

class Tools {
  #buttons = {};
  #onward;

  /** `table` has the methods `move`, `hint`, `goOn` and `startAgain`. */
  constructor(replay, table) {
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
      byId("tools").append(key ? withKey(tool, key) : tool);
    }
    byId("tools").firstChild.classList.add("first");
    this.#onward = button("", () => table.goOn(), { id: "onward", class: "act small first" });
    byId("playing").prepend(withKey(this.#onward, "s"));
  }

  /** `onward` labels the button that leads on to the player's turn, if it is not their turn. */
  draw({ onward, resting }) {
    for (const tool of Object.values(this.#buttons)) tool.ariaDisabled = Boolean(onward);
    for (const [, command] of Hand.MOVES) if (resting) this.#buttons[command].ariaDisabled = true;
    if (this.#buttons.again) this.#buttons.again.ariaDisabled = false;
    this.#onward.hidden = !onward;
    this.#onward.firstChild.textContent = onward;
  }
}

/** Makes `action` first ask the question that the server has for it, if there is one. */
function ifSure(replay, name, action) {
  return () => {
    const question = replay.table.questions[name];
    if (!question || confirm(question)) action();
  };
}
