// The lawns, today's lawns and the puzzles, with what has been won and what to play next.

class Gallery {
  #gallery;
  #server;
  #clicks;
  #progress = { stars: {} };
  #tiles = new Map(); // of the lawns that are always there, by the lawn
  #drawn = {}; // what each changing list was last drawn from
  #puzzles = [];

  constructor(gallery, server) {
    this.#gallery = gallery;
    this.#server = server;
    this.#clicks = new Clicks(server, byId("challenges"));
    this.#listLawns(gallery.lawns);
    this.#showToday(gallery.today);
    this.#listPuzzles(gallery.grades);
    onPress(byId("next-puzzle"), () => this.#start(this.#progress.next_puzzle));
    onPress(byId("offer-play"), () => this.#start(this.#progress.next_lawn));
  }

  draw(progress) {
    this.#progress = progress;
    const { solved, today, days, streak, files, next_lawn, next_puzzle } = progress;
    this.#showToday(today);
    this.#showWeek(days, streak);
    this.#showFiles(files);
    this.#showOffer(next_lawn);
    for (const [lawn, tile] of this.#tiles) {
      tile.querySelector(".stars").replaceWith(starMarks(this.#won(lawn), lawn.odds.length));
    }
    byId("next-puzzle").textContent = next_puzzle?.title;
    byId("next-puzzle").hidden = !next_puzzle;
    byId("solved").textContent = `${solved.length} of ${this.#puzzles.length} solved`;
    for (const id of ["offer-play", "next-puzzle"]) byId(id).ariaDisabled = false;
    this.#puzzles.forEach((puzzle, i) => {
      const isSolved = puzzle.classList.toggle("solved", solved.includes(i + 1));
      puzzle.ariaLabel = `Puzzle ${i + 1}${isSolved ? ", solved" : ""}`;
    });
  }

  #won(lawn) {
    return lawn.won ?? this.#progress.stars[lawn.name] ?? 0;
  }

  /** A list that is drawn again loses the keyboard's focus, so it is drawn only for news. */
  #isNews(list, facts) {
    const before = this.#drawn[list];
    this.#drawn[list] = JSON.stringify(facts);
    return this.#drawn[list] !== before;
  }

  #showOffer({ name, stars }) {
    const lawn = this.#gallery.lawns.find((each) => each.name === name);
    let lead = Object.values(this.#progress.stars).some(Boolean) ? "Next" : "Start here";
    if (lawn.kind === "file") lead = "Your lawn";
    const worth = stars > 1 ? `, for ${stars} stars` : "";
    byId("offer-picture").replaceChildren(lawnPicture(lawn.picture));
    byId("offer-title").textContent = `${lead}: ${lawn.title}${worth}`;
    byId("offer-sentence").textContent = lawn.sentence;
  }

  #showToday(lawns) {
    if (!this.#isNews("today", lawns)) return;
    const items = lawns.map((lawn) => {
      const tile = this.#tile(lawn, lawn.label);
      if (lawn.resume) tile.append(html("span", { class: "badge" }, "resume"));
      else if (lawn.is_recommended) tile.append(html("span", { class: "badge" }, "recommended"));
      return html("li", {}, tile);
    });
    byId("date").textContent = lawns[0].name;
    byId("today").replaceChildren(...items);
  }

  /** Only the days that were played, oldest first, each with the better of its two lawns. */
  #showWeek(days, streak) {
    const played = days.slice(1).filter(({ tries, abilities }) => tries || abilities.tries);
    const weekday = (date) => new Date(date).toLocaleDateString("en", { weekday: "short", timeZone: "UTC" });
    const items = played.reverse().map(({ date, stars, abilities }) =>
      html("li", {}, weekday(date), starMarks(Math.max(stars, abilities.stars))),
    );
    byId("week").replaceChildren(...items);
    byId("streak").textContent = streak;
  }

  #showFiles(lawns) {
    if (!this.#isNews("files", lawns.map((lawn) => [lawn, this.#won(lawn)]))) return;
    const items = lawns.map((lawn) => html("li", {}, this.#tile(lawn, lawn.title)));
    const list = [html("h3", {}, "Lawn files that you have played"), html("ol", {}, ...items)];
    byId("files").replaceChildren(...(items.length ? list : []));
  }

  #listLawns(lawns) {
    for (const lawn of lawns) this.#tiles.set(lawn, this.#tile(lawn, lawn.title));
    for (const course of new Set(lawns.map((lawn) => lawn.course))) {
      const own = lawns.filter((lawn) => lawn.course === course);
      const items = own.map((lawn) => html("li", {}, this.#tiles.get(lawn)));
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
      starMarks(this.#won(lawn), lawn.odds.length),
    );
    return onPress(tile, () =>
      askOdds(lawn, {
        won: this.#won(lawn),
        start: (stars) => this.#start({ ...lawn, stars }),
        resumeAddress: lawn.resume && this.#server.address("game", { save: lawn.resume.save }),
      }),
    );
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
    this.#clicks.add(async () => {
      if (!(await isNameAccepted(this.#server, byId("name"), asked.player))) return;
      await this.#server.start("challenge", asked);
    });
  }
}
