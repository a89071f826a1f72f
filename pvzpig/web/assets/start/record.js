// The player's results, and their use of each kind, as `stats` counts them.

class PlayersRecord {
  #server;
  #asked = 0;

  constructor(server) {
    this.#server = server;
  }

  async refresh() {
    const asked = ++this.#asked;
    try {
      const record = await this.#server.get("record", { name: playersName() });
      if (asked === this.#asked) this.#draw(record);
    } catch (error) {
      // The list of saves reports any trouble with the server or the folder.
      if (!(error instanceof Refusal)) throw error;
    }
  }

  #draw({ basis, results, kinds }) {
    const resultRows = results.map(({ game, side, against, games, wins }) => [
      `${wins} of ${games}`,
      game,
      side.startsWith("seat") ? `in ${side}, v ${against}` : `as the ${side}, v ${against}`,
    ]);
    const kindRows = kinds.map(({ name, bought, gave }) => [`${bought} ×`, name, gave]);
    byId("record").hidden = !results.length && !kinds.length;
    byId("record").replaceChildren(
      html("h2", {}, "Your record", html("small", {}, basis)),
      ...figureTable("Games won", resultRows),
      ...figureTable("What you bought, and what it gave for each 100 spent", kindRows),
    );
  }
}
