// Buttons, their keys, and the line that says why a click did nothing.

function onPress(element, action) {
  element.addEventListener("click", (click) => element.ariaDisabled !== "true" && action(click));
  // A key that is held down is one press.
  element.addEventListener("keydown", (press) => {
    if (press.repeat && press.key === "Enter") press.preventDefault();
  });
  return element;
}

function button(label, action, attributes = {}) {
  const element = html("button", { type: "button", class: "act", ...attributes });
  element.append(html("span", {}, label));
  return onPress(element, action);
}

/** Shows `key` on a button. `pressByKeys` makes it work. */
function withKey(element, key) {
  element.setAttribute("aria-keyshortcuts", key);
  element.append(html("kbd", { "aria-hidden": true }, String(key).toUpperCase()));
  return element;
}

function isVisible(element) {
  return element.checkVisibility({ visibilityProperty: true });
}

function pressByKeys() {
  addEventListener("keydown", (press) => {
    if (press.repeat || press.altKey || press.ctrlKey || press.metaKey) return;
    const hasKey = (each) => each.getAttribute("aria-keyshortcuts") === keyOf(press);
    const keyed = [...document.querySelectorAll("[aria-keyshortcuts]")];
    keyed.find((each) => hasKey(each) && isVisible(each))?.click();
  });
}

/** The key's place stands in where it types no digit (AZERTY) or no Latin letter (Russian). */
function keyOf({ key, code }) {
  if (/^Digit\d$/.test(code)) return code.at(-1);
  const isForeign = /^[^\0-\x7f]$/.test(key) && /^Key[A-Z]$/.test(code);
  return (isForeign ? code.at(-1) : key).toLowerCase();
}

/** Says why a click did nothing. */
function refuse(...words) {
  tell(byId("refusal"), ...words);
}

/** After `Pointer`, so that the second half of a double click leaves the answer to the first. */
function dismissRefusalsByClicks() {
  const dismiss = ({ detail, target }) => {
    if (detail && !target.closest("#refusal")) refuse("");
  };
  addEventListener("click", dismiss, true);
}
