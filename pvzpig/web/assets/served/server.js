// Talking to `pvzpig serve`, and saying so plainly when it is thinking or has gone.

class Refusal extends Error {}

class NoAnswer extends Refusal {
  message = "No answer came from the server. If nothing has changed, try again.";
}

class Server {
  static STOPPED =
    "The server has stopped. Your games are saved: run “pvzpig serve” again, " +
    "and open the address that it prints.";
  static SECOND_TRY = 400; // milliseconds
  #key = new URLSearchParams(location.search).get("key");
  #thoughts = 0;

  constructor() {
    // Back may bring a page out of the browser's memory, with the games as they were then.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  address(path, parameters = {}) {
    return `/${path}?${new URLSearchParams({ key: this.#key, ...parameters })}`;
  }

  get(name, parameters) {
    return this.#send(this.address(`api/${name}`, parameters));
  }

  post(name, body) {
    const headers = { "Content-Type": "application/json" };
    return this.#send(this.address(`api/${name}`), {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
  }

  /** Asks for a new game or a fork, and goes to it. It never returns, so no second one is made. */
  async start(name, body) {
    const { save } = await this.post(name, body);
    location.assign(this.address("game", { save }));
    await new Promise(() => {});
  }

  /** Runs `work`, shows that it is slow if it is, and shows and returns a refusal. */
  async attempt(work) {
    const timer = setTimeout(() => (byId("thinking").hidden = false), 250);
    this.#thoughts++;
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(error.message);
      return error;
    } finally {
      clearTimeout(timer);
      if (--this.#thoughts === 0) byId("thinking").hidden = true;
    }
  }

  /** Runs `look` again and again. `complain` gets each new refusal, and "" once it has passed. */
  async watch(milliseconds, look, complain) {
    for (let complaint = ""; ; await pause(milliseconds)) {
      const before = complaint;
      try {
        await look();
        complaint = "";
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!(error instanceof NoAnswer)) complaint = error.message;
      }
      if (complaint !== before) complain(complaint);
    }
  }

  async #send(address, options) {
    let response, text;
    try {
      response = await fetch(address, options);
      text = await response.text();
    } catch {
      // Firefox and WebKit also cut a request short when the player leaves the page.
      await pause(Server.SECOND_TRY);
      await fetch(this.address("api/alive")).catch(() => this.#lost(Server.STOPPED));
      throw new NoAnswer();
    }
    if (response.status === 403) {
      this.#lost("The server was restarted. Open the new address that it printed.");
    }
    byId("lost").hidden = true;
    if (!response.ok) throw new Refusal(text);
    return text ? unpack(JSON.parse(text)) : null;
  }

  #lost(explanation) {
    Object.assign(byId("lost"), { hidden: false, textContent: explanation });
    throw new Refusal("");
  }
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
