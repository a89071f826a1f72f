// The words around the board: the heading, the event on show, and who is to move.

class Heading {
  #replay;

  constructor(replay) {
    this.#replay = replay;
    byId("title").textContent = replay.title;
  }

  update() {
    const { frames, last, seed, custom_rules, table } = this.#replay;
    const { over, practice } = frames[last].state;
    const facts = [
      table?.name,
      `seed ${seed}`,
      !over && !table && "unfinished",
      practice && "practice",
      custom_rules && "custom rules",
    ];
    byId("facts").replaceChildren(...facts.filter(Boolean).map((fact) => html("li", {}, fact)));
  }
}

/** An event's sentence, as the pieces of a line. */
function sentence(replay, n) {
  const { event, words, taken_back, mistake } = replay.frames[n];
  if (!event) return ["The game begins."];
  return [
    ...(event.player ? [nameTag(replay, event.player), " "] : []),
    words,
    ...(taken_back ? [" ", html("span", { class: "badge" }, "taken back")] : []),
    ...(mistake ? [html("small", { class: "verdict" }, `◆ Mistake: ${mistake.words}`)] : []),
  ];
}

class Caption {
  #replay;

  constructor(replay) {
    this.#replay = replay;
  }

  update({ n, playing, performing }) {
    const replay = this.#replay;
    const { state, result } = replay.frames[n];
    const status = state.over ? [result] : [nameTag(replay, state.to_move), " to move."];
    if (n === 0) status.push(html("span", { class: "summary" }, ` ${replay.summary}`));
    else if (n === replay.last && !state.over && !replay.table) status.push(" The record ends here.");
    byId("stage").ariaBusy = performing;
    // A screen reader could not keep up with playback.
    byId("caption").ariaLive = playing ? "off" : "polite";
    byId("caption").classList.toggle("won", state.over && !performing);
    byId("sentence").replaceChildren(...sentence(replay, n));
    // The result waits until the last round has been acted out.
    byId("status").replaceChildren(...(performing && state.over ? [] : status));
  }
}
