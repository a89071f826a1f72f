// The list of events, which follows the one on show.

class EventList {
  // A game may have 100,000 events, so the list holds only this many on each side.
  static REACH = 400;
  #replay;
  #list = byId("events");
  #first = 0;
  #last = -1;
  #edition;
  #current;
  #clicked;
  #isCurrentInSight = true;

  constructor(replay) {
    this.#replay = replay;
    this.#list.onclick = ({ target }) => (this.#clicked = target.closest("a"));
    this.#list.onscroll = () => (this.#isCurrentInSight = this.#isInSight(this.#current));
    // A list that was scrolled away from the event on show stays where it was put.
    new ResizeObserver(() => {
      if (this.#current && this.#isCurrentInSight) this.#bringIntoSight(this.#current);
    }).observe(this.#list);
  }

  update({ n }) {
    const focused = this.#list.contains(document.activeElement);
    const [from, to] = this.#around(n, EventList.REACH / 4);
    const isFar = from < this.#first || to > this.#last + EventList.REACH;
    if (isFar || this.#edition !== this.#replay.edition) this.#clear(n);
    this.#extend(to);
    const previous = this.#current;
    const current = this.#list.children[n - this.#first].firstChild;
    if (current === previous) return;
    this.#current = current;
    // Only the current event is a tab stop; the arrow keys reach the others.
    if (previous) Object.assign(previous, { ariaCurrent: null, tabIndex: -1 });
    Object.assign(current, { ariaCurrent: "step", tabIndex: 0 });
    if (focused) current.focus({ preventScroll: true });
    // What was clicked stays under the pointer, even if only part of it shows.
    if (current !== this.#clicked) this.#bringIntoSight(current);
    this.#clicked = undefined;
    this.#isCurrentInSight = true;
  }

  #bringIntoSight(item) {
    if (!this.#isInSight(item)) reveal(this.#list, item);
  }

  #isInSight(item) {
    const top = item.offsetTop - this.#list.scrollTop;
    return top >= 0 && top + item.offsetHeight <= this.#list.clientHeight;
  }

  #around(n, reach) {
    return [Math.max(n - reach, 0), Math.min(n + reach, this.#replay.last)];
  }

  #clear(n) {
    const [from, to] = this.#around(n, EventList.REACH);
    this.#first = from;
    this.#last = from - 1;
    this.#edition = this.#replay.edition;
    this.#list.replaceChildren();
    this.#extend(to);
  }

  #extend(to) {
    while (this.#last < to) this.#list.append(this.#item(++this.#last));
    while (this.#last - this.#first > 2 * EventList.REACH) {
      this.#list.firstChild.remove();
      this.#first++;
    }
  }

  #item(n) {
    const { ends_turn, opens } = this.#replay.frames[n];
    const words = html("span", {}, ...sentence(this.#replay, n), ...verdicts(this.#replay, n));
    const link = eventLink(n, html("span", { class: "number" }, n), words);
    const item = html("li", {}, link, ...(opens ? [html("h3", {}, opens)] : []));
    link.tabIndex = -1;
    item.classList.toggle("ends-turn", ends_turn);
    item.classList.toggle("taken-back", this.#replay.isTakenBack(this.#replay.frames[n]));
    return item;
  }
}
