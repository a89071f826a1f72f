// The player's name, which stands at the top of the page and again in the form for a new game.

/** `guess` comes from the saves, which can't always tell the player from a guest. */
function askName(guess, onChange) {
  const fields = [byId("name"), byId("name-again")];
  const show = (name) => fields.forEach((field) => field.value === name || (field.value = name));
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
