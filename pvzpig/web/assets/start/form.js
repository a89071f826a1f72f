// The form that sets up a game. It offers the player's next level until they choose a level.

class NewGameForm {
  static FIGURES = {
    pig: "pig",
    pvz: "plant-PS",
    abilities: "plant-CB",
    homeowner: "plant-SF",
    zombies: "zombie-BZ",
  };
  #games;
  #server;
  #levelIsChosen = false;
  #offering = Promise.resolve();

  constructor({ games }, server) {
    this.#games = games;
    this.#server = server;
    const clicks = new Clicks(server, byId("new"));
    games.forEach(({ name, variant, title }, i) => {
      const badge = variant && html("span", { class: "badge" }, "recommended");
      const label = html("span", {}, title, ...(badge ? [" ", badge] : []));
      byId("games").append(this.#option("game", variant || name, label, !i));
    });
    byId("games").onchange = () => {
      this.#layOut();
      this.offerLevel();
    };
    byId("roles").onchange = () => this.offerLevel();
    byId("to-form").onclick = (click) => {
      click.preventDefault();
      byId("games").querySelector(":checked").focus({ preventScroll: true });
      byId("new").scrollIntoView({ block: "nearest" });
    };
    byId("add").onclick = () => this.#addRival();
    byId("new").onsubmit = (submit) => {
      submit.preventDefault();
      clicks.add(() => this.#start());
    };
    this.#layOut();
  }

  get #game() {
    const { value } = byId("new").elements.game;
    return this.#games.find(({ name, variant }) => (variant || name) === value);
  }

  get #asked() {
    return { game: this.#game.name, variant: this.#game.variant, name: playersName() };
  }

  get #rivals() {
    return [...byId("rivals").children].map(({ children: [level, name] }) =>
      level.value ? { level: level.value } : { name: name.value },
    );
  }

  get #role() {
    return byId("roles").querySelector(":checked")?.value;
  }

  #option(group, value, label, checked) {
    const input = Object.assign(html("input", { type: "radio", name: group, value }), { checked });
    const figure = svg("use", { class: "figure", href: `#${NewGameForm.FIGURES[value]}` });
    const frame = { viewBox: value === "pig" ? "0 -5 46 46" : "-3 -6 66 66", "aria-hidden": true };
    return html("label", { class: "option" }, input, svg("svg", frame, figure), label);
  }

  #layOut() {
    const { roles } = this.#game;
    const options = roles.map((role, i) => this.#option("role", role, `The ${role}`, !i));
    byId("roles").replaceChildren(byId("roles").firstChild, ...options);
    byId("roles").hidden = !roles.length;
    // People stay, as far as there are seats. A level belongs to the game that was left.
    const people = this.#rivals.filter(({ level }) => !level).slice(0, this.#game.most_seats - 1);
    byId("rivals").replaceChildren();
    this.#levelIsChosen = people.length > 0;
    for (const { name } of people) this.#addRival(name);
    if (!people.length) this.#addRival();
  }

  /** A person if `personsName` is given, and else the computer. */
  #addRival(personsName) {
    const { levels, default_level } = this.#game;
    const options = levels.map(({ name, how }) => html("option", { value: name }, `${name}: ${how}`));
    const person = html("option", { value: "" }, "another person at this screen");
    const level = html("select", { "aria-label": "Opponent" }, ...options, person);
    const name = html("input", { "aria-label": "Their name", placeholder: "Their name", dir: "auto" });
    const remove = button("Remove", () => {
      rival.remove();
      this.#count();
    });
    const rival = html("li", { class: "row field" }, level, name, remove);
    const isPerson = personsName !== undefined;
    level.value = isPerson ? "" : default_level;
    name.value = personsName ?? "";
    name.hidden = !isPerson;
    remove.hidden = !byId("rivals").children.length;
    level.onchange = () => {
      this.#levelIsChosen = true;
      name.hidden = Boolean(level.value);
    };
    byId("rivals").append(rival);
    this.#count();
  }

  #count() {
    byId("add").hidden = byId("rivals").children.length + 1 >= this.#game.most_seats;
  }

  offerLevel() {
    const asked = { ...this.#asked, role: this.#role ?? "" };
    const menu = byId("rivals").querySelector("select");
    const offer = async () => {
      const { level } = await this.#server.get("level", asked);
      if (!this.#levelIsChosen) menu.value = level;
    };
    this.#offering = this.#offering.then(() => this.#server.attempt(offer));
  }

  async #start() {
    await this.#offering;
    if (!(await isNameAccepted(this.#server, byId("name-again"), playersName()))) return;
    for (const field of byId("rivals").querySelectorAll("input:not([hidden])")) {
      if (!(await isNameAccepted(this.#server, field, field.value))) return;
    }
    await this.#server.start("new", { ...this.#asked, role: this.#role, rivals: this.#rivals });
  }
}
