// What a finished game offers: the next game, a way to save this one, its review and its replay.

class Afterwards {
  #replay;
  #server;
  #clicks;
  #save;
  #undo;
  #searchAll;

  /** `undo` takes back the last move. `searchAll` has the coach look at every turn. */
  constructor(replay, { server, clicks, save, undo, searchAll }) {
    this.#replay = replay;
    this.#server = server;
    this.#clicks = clicks;
    this.#save = save;
    // In the header, since anywhere below it a move's button could come to take its place.
    this.#undo = withKey(button("Undo", ifSure(replay, "undo", undo), { class: "act small" }), "u");
    document.querySelector("header nav").prepend(this.#undo);
    this.#searchAll = button("Search every turn", searchAll, { class: "act small" });
    byId("search").append(this.#searchAll);
    byId("hand").append(html("div", { id: "afterwards", hidden: "" }));
    byId("idea").before(html("p", { id: "sharing" }));
    Chances.action = ({ retry }) => [
      button("Practise from here", () => this.sequel({ at: retry }), { class: "act small" }),
    ];
  }

  /** `review` asks for the coach's notes. */
  offer(review) {
    const { name, is_puzzle, ending } = this.#replay.table;
    const next = () => button(`Next: ${ending.next}`, () => this.sequel({ which: "next" }));
    const again = button(is_puzzle ? "Try again" : "Play again", () => this.sequel({}));
    const keep = { class: "act", href: this.#server.address("replay", { save: this.#save }) };
    const offers = [
      ending.next && withKey(next(), "n"),
      ending.has_another_star && button("Try for another star", () => this.sequel({ which: "star" })),
      !is_puzzle && ending.may_rescue && button("Where could I have saved it?", review),
      withKey(again, "r"),
      is_puzzle && button("Ask the coach", review),
      html("a", { ...keep, download: `${name}.html` }, "Keep the replay"),
    ];
    byId("afterwards").replaceChildren(...offers.filter(Boolean));
    byId("afterwards").firstChild.classList.add("first");
    byId("sharing").replaceChildren(...(ending.share ? this.#share(ending.share) : []));
  }

  sequel(how) {
    this.#clicks.add(() => this.#server.start("sequel", { save: this.#save, ...how }));
  }

  draw({ finished, resting }) {
    byId("afterwards").hidden = byId("sharing").hidden = this.#undo.hidden = !finished;
    showCostOfUndo(this.#undo, this.#replay);
    this.#searchAll.hidden = !this.#replay.can_search_more;
    for (const offer of byId("afterwards").querySelectorAll("button")) offer.ariaDisabled = resting;
  }

  #share(line) {
    const copy = async () => {
      await navigator.clipboard.writeText(line);
      copier.firstChild.textContent = "Copied";
    };
    const copier = button("Copy", copy, { class: "act small" });
    return ["To share: ", html("code", { id: "share" }, line), copier];
  }
}
