// The player's name, which stands at the top of the page and again in the form for a new game.

/** `guess` comes from the saves, which can't always tell the player from a guest. */
function askName(guess, onChange) {
  const fields = [byId("name"), byId("name-again")];
  const show = (name) => {
    for (const field of fields) {
      if (field.value !== name) field.value = name; // or its cursor would jump to the end
    }
  };
  show(keptName() || guess || "");
  for (const field of fields) {
    field.oninput = () => show(keptName(field.value));
    field.onchange = onChange;
  }
}

/** Reads or sets the name last typed in this browser. */
function keptName(name) {
  try {
    if (name !== undefined) localStorage.setItem("name", name);
    return localStorage.getItem("name");
  } catch {
    return name; // a browser may refuse a site any storage
  }
}

function playersName() {
  return byId("name").value.trim() || byId("name").placeholder;
}

/** Asks the server about a name. A refusal is shown under `field`, which is marked. */
async function isNameAccepted(server, field, name) {
  try {
    await server.get("name", { name });
    return true;
  } catch (error) {
    const isAboutName = error instanceof Refusal && !(error instanceof NoAnswer) && error.message;
    if (!isAboutName) throw error;
    markRefused(field, error.message);
    return false;
  }
}

function markRefused(field, refusal) {
  const note = html("span", { id: "name-refusal", role: "alert" }, refusal);
  const unmark = () => {
    note.remove();
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  };
  field.closest(".field").append(note);
  field.setAttribute("aria-invalid", true);
  field.setAttribute("aria-describedby", note.id);
  field.focus();
  note.scrollIntoView({ block: "nearest" });
  // Any change to a form, or the next try, takes the mark away.
  for (const type of ["input", "submit", "pointerdown"]) addEventListener(type, unmark, { once: true });
}
