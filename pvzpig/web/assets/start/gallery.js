// The lawns, today's lawn and the puzzles, with what has been won and what to play next.

class Gallery {
  #gallery;
  #server;
  #clicks;
  #progress = { stars: {} };
  #tiles = new Map(); // by name
  #puzzles = [];

  constructor(gallery, server) {
    this.#gallery = gallery;
    this.#server = server;
    this.#clicks = new Clicks(server, byId("challenges"));
    this.#listLawns(gallery.lawns);
    this.#showDay(gallery.day);
    this.#listPuzzles(gallery.grades);
    onPress(byId("next-puzzle"), () => this.#start(this.#progress.next_puzzle));
    onPress(byId("offer-play"), () => this.#start(this.#progress.next_lawn));
  }

  draw(progress) {
    const { stars, solved, day, days, streak, next_lawn, next_puzzle } = (this.#progress = progress);
    this.#showDay(day);
    this.#showWeek(days, streak);
    for (const [name, tile] of this.#tiles) tile.lastChild.replaceWith(starMarks(stars[name] ?? 0));
    const lawn = this.#gallery.lawns.find(({ name }) => name === next_lawn.name);
    const lead = lawn.kind === "file" ? "Your lawn" : Object.values(stars).some(Boolean) ? "Next" : "Start here";
    const worth = next_lawn.stars > 1 ? `, for ${next_lawn.stars} stars` : "";
    byId("offer-picture").replaceChildren(lawnPicture(lawn.picture));
    byId("offer-title").textContent = `${lead}: ${lawn.title}${worth}`;
    byId("offer-sentence").textContent = lawn.sentence;
    byId("next-puzzle").textContent = next_puzzle?.title;
    byId("next-puzzle").hidden = !next_puzzle;
    byId("solved").textContent = `${solved.length} of ${this.#puzzles.length} solved`;
    for (const id of ["offer-play", "next-puzzle"]) byId(id).ariaDisabled = false;
    this.#puzzles.forEach((puzzle, i) => {
      const isSolved = puzzle.classList.toggle("solved", solved.includes(i + 1));
      puzzle.ariaLabel = `Puzzle ${i + 1}${isSolved ? ", solved" : ""}`;
    });
  }

  #showDay(day) {
    if (this.#tiles.has(day.name)) return;
    byId("today").replaceChildren(this.#tile(day, day.name));
  }

  /** Only the days that were played, oldest first. */
  #showWeek(days, streak) {
    const played = days.slice(1).filter(({ tries }) => tries).reverse();
    const weekday = (date) => new Date(date).toLocaleDateString("en", { weekday: "short", timeZone: "UTC" });
    const items = played.map(({ date, stars }) => html("li", {}, weekday(date), starMarks(stars)));
    byId("week").replaceChildren(...items);
    byId("streak").textContent = streak;
  }

  #listLawns(lawns) {
    for (const course of new Set(lawns.map((lawn) => lawn.course))) {
      const own = lawns.filter((lawn) => lawn.course === course);
      const items = own.map((lawn) => html("li", {}, this.#tile(lawn, lawn.title)));
      byId("lawns").append(html("h3", {}, course), html("ol", {}, ...items));
    }
  }

  #tile(lawn, title) {
    const tile = html(
      "button",
      { type: "button", class: "tile" },
      lawnPicture(lawn.picture),
      html("b", {}, title),
      html("small", {}, `as the ${lawn.role}`),
      starMarks(0),
    );
    this.#tiles.set(lawn.name, tile);
    return onPress(tile, () => this.#askOdds(lawn));
  }

  #askOdds(lawn) {
    const dialog = byId("odds-dialog");
    const offered = Math.min(this.#progress.stars[lawn.name] ?? 0, lawn.odds.length - 1);
    const choices = lawn.odds.map((words, i) => {
      const start = () => {
        dialog.close();
        this.#start({ ...lawn, stars: i + 1 });
      };
      const choice = button(words, start, i === offered ? { class: "act first", autofocus: "" } : {});
      choice.prepend(starMarks(i + 1));
      return choice;
    });
    dialog.replaceChildren(
      lawnPicture(lawn.picture),
      html("h2", { id: "odds-title" }, lawn.title, html("small", {}, `as the ${lawn.role}`)),
      html("p", {}, lawn.sentence),
      ...choices,
      button("Not now", () => dialog.close(), { class: "act small" }),
    );
    dialog.showModal();
  }

  #listPuzzles(grades) {
    this.#puzzles = grades.map((_, i) =>
      button(i + 1, () => this.#start({ kind: "puzzle", name: String(i + 1) }), { class: "act small" }),
    );
    for (const grade of new Set(grades)) {
      const puzzles = this.#puzzles.filter((_, i) => grades[i] === grade);
      byId("all-puzzles").append(html("h3", {}, `Grade ${grade}`), html("div", {}, ...puzzles));
    }
  }

  #start({ kind, name, stars }) {
    const asked = { kind, name, stars, player: playersName() };
    this.#clicks.add(() => this.#server.start("challenge", asked));
  }
}
