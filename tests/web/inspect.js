// What `sweeping.py` asks of a page: where its controls stand, and what is wrong with its looks.
() => {
  const SLACK = 1.5; // pixels, for rounding
  const isOnShow = (each) => each.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isOnShow);
  const nameOf = (each) => each.id || each.dataset.code || each.textContent.trim().slice(0, 40);
  const EDGES = { X: ["left", "right"], Y: ["top", "bottom"] };
  const faults = [];

  /** The part of `box` that the elements around `inner` let be seen. */
  function visiblePart(box, inner) {
    const part = { left: box.left, right: box.right, top: box.top, bottom: box.bottom };
    for (let outer = inner.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowX === "visible") continue;
      const frame = outer.getBoundingClientRect();
      for (const edge of ["left", "top"]) part[edge] = Math.max(part[edge], frame[edge]);
      for (const edge of ["right", "bottom"]) part[edge] = Math.min(part[edge], frame[edge]);
    }
    return part;
  }

  function overlap(one, other) {
    return Object.values(EDGES).every(
      ([from, to]) => Math.min(one[to], other[to]) - Math.max(one[from], other[from]) > SLACK,
    );
  }

  /** Text may lie outside an element that scrolls, but not outside one that clips, or a button. */
  function isCut(text, axis) {
    const [from, to] = EDGES[axis];
    const range = document.createRange();
    range.selectNodeContents(text);
    let box = range.getBoundingClientRect();
    // The box of a line of text is higher than its letters.
    let slack = axis === "Y" ? 0.3 * parseFloat(getComputedStyle(text.parentElement).fontSize) : SLACK;
    for (let outer = text.parentElement; outer !== document.body; outer = outer.parentElement) {
      const overflow = getComputedStyle(outer)[`overflow${axis}`];
      const frame = outer.getBoundingClientRect();
      if (overflow === "auto") [box, slack] = [frame, SLACK];
      const confines = overflow !== "visible" || outer.matches("button, .act, #felt");
      if (confines && (box[from] < frame[from] - slack || box[to] > frame[to] + slack)) return true;
    }
    return axis === "X" && (box.left < -SLACK || box.right > innerWidth + SLACK);
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  // Each of these is shortened on purpose, and is said whole when picked, or on the next line.
  const SAID_ELSEWHERE = ".unit-card small, #saves a > span";
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!data.trim() || parent.closest(`svg, select, ${SAID_ELSEWHERE}`) || !isOnShow(parent)) continue;
    if (isCut(walker.currentNode, "X") || isCut(walker.currentNode, "Y")) faults.push(`cut: ${data}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  for (const board of all("#lawn, #board")) {
    for (const each of all("body *:not(#game, #stage, #stage *, .figures, .figures *)")) {
      const part = visiblePart(each.getBoundingClientRect(), each);
      if (overlap(part, board.getBoundingClientRect())) faults.push(`covers: ${nameOf(each)}`);
    }
  }

  const controls = all(":is(#game nav, #corner, #hand, #buttons) :is(button, a, input, select)");
  for (const each of [...controls, ...all("#lawn, #board, #outlook")]) {
    const box = each.getBoundingClientRect();
    const part = visiblePart(box, each);
    const isWhole = ["left", "right", "top", "bottom"].every((edge) => Math.abs(part[edge] - box[edge]) < SLACK);
    if (!isWhole || box.bottom + scrollY > innerHeight + SLACK) faults.push(`out of sight: ${nameOf(each)}`);
  }

  const placeOf = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + scrollX, y + scrollY, width, height].map(Math.round);
  };
  const fixed = all("#lawn, #board, #watch, #offer-play, #next-puzzle, #new > .row button, #lawns .tile");
  const places = Object.fromEntries([...controls, ...fixed].map((each) => [nameOf(each), placeOf(each)]));
  return { faults, places };
}
