// Talking to `pvzpig serve`, and saying so plainly when it is thinking or has gone.

class Refusal extends Error {}

class Server {
  static STOPPED =
    "The server has stopped. Your games are saved: run “pvzpig serve” again, " +
    "and open the address that it prints.";
  #key = new URLSearchParams(location.search).get("key");
  #thoughts = 0;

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

  /** Asks for a new game or a fork, and goes to it. */
  async start(name, body) {
    const { save } = await this.post(name, body);
    location.assign(this.address("game", { save }));
  }

  /** Runs `work`, shows that it is slow if it is, and shows a refusal. Whether it succeeded. */
  async attempt(work) {
    byId("refusal").textContent = "";
    const timer = setTimeout(() => (byId("thinking").hidden = false), 250);
    this.#thoughts++;
    try {
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      byId("refusal").textContent = error.message;
      return false;
    } finally {
      clearTimeout(timer);
      if (--this.#thoughts === 0) byId("thinking").hidden = true;
    }
  }

  async #send(address, options) {
    let response, text;
    try {
      response = await fetch(address, options);
      text = await response.text();
    } catch {
      return this.#lost(Server.STOPPED);
    }
    if (response.status === 403) {
      return this.#lost("The server was restarted. Open the new address that it printed.");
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

/** Runs `action` on a click, but not on the second of a double click. */
function onPress(element, action) {
  element.addEventListener("click", (click) => {
    if (click.detail < 2 && element.ariaDisabled !== "true") action(click);
  });
  // A key that is held down is one press too.
  element.addEventListener("keydown", (press) => {
    if (press.repeat && press.key === "Enter") press.preventDefault();
  });
  return element;
}

function button(label, action, attributes = {}) {
  return onPress(html("button", { type: "button", class: "act", ...attributes }, label), action);
}
