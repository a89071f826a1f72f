// The words around the board: the heading, the event on show, and who is to move.

class Heading {
  #replay;

  constructor(replay) {
    this.#replay = replay;
    byId("title").textContent = replay.title;
    byId("idea").textContent = replay.idea;
  }

  update() {
    const { frames, last, seed, custom_rules, table } = this.#replay;
    const { over, practice } = frames[last].state;
    const facts = [
      practice && "practice",
      table?.name,
      `seed ${seed}`,
      !over && !table && "unfinished",
      custom_rules && "custom rules",
    ];
    byId("facts").replaceChildren(...facts.filter(Boolean).map((fact) => html("li", {}, fact)));
  }
}

/** An event's sentence, as the pieces of a line. */
function sentence(replay, n) {
  const { event, words } = replay.frames[n];
  if (!event) return ["The game begins."];
  const isTakenBack = replay.isTakenBack(replay.frames[n]);
  return [
    ...(event.player ? [nameTag(replay, event.player), " "] : []),
    words,
    ...(isTakenBack ? [" ", html("span", { class: "badge" }, "taken back")] : []),
  ];
}

/** The mistakes that go by the number `n`: that event, or a turn that started from it. */
function verdicts(replay, n) {
  const line = (...words) => html("small", { class: "verdict" }, "◆ ", ...words);
  const { mistake } = replay.frames[n];
  const missed = replay.missedFrom(n);
  const name = missed && html("bdi", {}, replay.name(missed.event.player));
  return [
    mistake?.shown_at === n && line(`Mistake: ${mistake.words}`),
    missed && line("From here, ", name, ` ${missed.mistake.words}`),
  ].filter(Boolean);
}

class Caption {
  #replay;
  #shown;

  constructor(replay) {
    this.#replay = replay;
  }

  update({ n, playing, performing }) {
    const replay = this.#replay;
    const { state, opens } = replay.frames[n];
    const isFighting = performing && Boolean(opens);
    // Whose turn it is, or who has won, waits until the round has been acted out.
    const status = isFighting ? [`${opens} is being fought.`] : this.#status(n, playing);
    byId("stage").ariaBusy = performing;
    // A screen reader could not keep up with playback.
    byId("caption").ariaLive = playing ? "off" : "polite";
    byId("caption").classList.toggle("won", state.over && !performing);
    byId("sentence").replaceChildren(...sentence(replay, n), ...verdicts(replay, n));
    byId("status").replaceChildren(...status);
    if (n !== this.#shown) byId("about").replaceChildren();
    this.#shown = n;
  }

  #status(n, playing) {
    const replay = this.#replay;
    const { frames, last, table, summary } = replay;
    const { state, result } = frames[n];
    const isInPlay = table && !frames[last].state.over;
    if (isInPlay && n < last && !playing) return [`Event ${n} of ${last} is on show.`];
    const status = state.over ? [result] : [nameTag(replay, state.to_move), " to move."];
    if (replay.played) return status;
    if (n === last && table?.ending?.verdict) return [`${table.ending.verdict} `, ...status];
    if (table || state.over) return status;
    if (n === 0) return [...status, ` ${summary}`];
    return n === last ? [...status, " The record ends here."] : status;
  }
}
