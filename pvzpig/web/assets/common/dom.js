// Making elements. A string always becomes text, never markup.

function byId(id) {
  return document.getElementById(id);
}

function html(tag, attributes, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

function svg(tag, attributes, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A player's name in their seat's colour. `bdi` keeps a right-to-left name in its place. */
function nameTag(replay, seat) {
  return html("bdi", { class: `name seat-${seat}` }, replay.name(seat));
}

function eventLink(n, ...children) {
  return html("a", { href: `#e${n}` }, ...children);
}

/** Runs `redraw`, and gives the keyboard's focus back to the link in `element` that had it. */
function keepingFocus(element, redraw) {
  const href = element.querySelector(":focus")?.getAttribute("href");
  redraw();
  const links = href ? [...element.querySelectorAll("a")] : [];
  links.find((link) => link.getAttribute("href") === href)?.focus({ preventScroll: true });
}

/** Puts words in `element`, and scrolls its place back to the top, where they stand. */
function tell(element, ...words) {
  const pieces = words.filter(Boolean);
  element.replaceChildren(...pieces);
  if (pieces.length) element.closest(".scroller")?.scrollTo(0, 0);
}

/** Scrolls a list to one of its items. `scrollIntoView` would drag the whole page along. */
function reveal(scroller, item) {
  scroller.scrollTop = item.offsetTop - (scroller.clientHeight - item.offsetHeight) / 2;
}
