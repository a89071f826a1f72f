// What a finished game offers: the next game, a way to save this one, its review and its replay.

class Afterwards {
  #replay;
  #server;
  #clicks;
  #advice;
  #save;

  constructor(replay, { server, clicks, advice, save }) {
    this.#replay = replay;
    this.#server = server;
    this.#clicks = clicks;
    this.#advice = advice;
    this.#save = save;
    Chances.action = ({ retry }) => [
      button("Try again", () => this.#sequel({ at: retry }), { class: "act small" }),
    ];
  }

  /** `undo` takes back the last move. */
  offer(undo) {
    const { table } = this.#replay;
    const first = { class: "act first" };
    const keep = { class: "act", href: this.#server.address("replay", { save: this.#save }) };
    const offers = [
      table.next && button(`Next: ${table.next}`, () => this.#sequel({ harder: true }), first),
      table.may_rescue && button("Where could I have saved it?", () => this.#rescue(), first),
      button("Play again", () => this.#sequel({})),
      button("Undo", ifSure(this.#replay, "undo", undo)),
      html("a", { ...keep, download: `${table.name}.html` }, "Keep the replay"),
    ];
    byId("afterwards").replaceChildren(...offers.filter(Boolean));
  }

  draw({ resting }) {
    for (const offer of byId("afterwards").querySelectorAll("button")) offer.ariaDisabled = resting;
  }

  #rescue() {
    this.#clicks.add(async () => {
      const { rescue } = await this.#server.get("rescue", { save: this.#save });
      if (!rescue) {
        return this.#advice.answer("The coach found no turn from which it could save this game.");
      }
      this.#advice.answer(
        button("Try again from there", () => this.#sequel({ at: rescue.n }), { class: "act small" }),
        `It could still be saved in round ${rescue.round}: from there, following every hint wins.`,
      );
    });
  }

  #sequel(how) {
    this.#clicks.add(() => this.#server.start("sequel", { save: this.#save, ...how }));
  }
}
