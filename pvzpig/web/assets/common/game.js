// Puts a game on the page, whether it is being replayed or played.

function showGame(replay) {
  const playback = new Playback(replay, new Stage(replay));
  const parts = [Heading, Caption, Controls, EventList, Chances, LosingTurn];
  playback.watchers.push(...parts.map((Part) => new Part(replay, playback)));
  return playback;
}

/** Makes each link to `#e42` go to that event, and tells `leaving` first. */
function followLinks(playback, leaving = () => {}) {
  addEventListener("click", (click) => {
    const link = click.target.closest("a[href^='#e']");
    if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    const n = eventIn(link.getAttribute("href"));
    leaving(n);
    // A mistake's link is to the position, and not to the event that led there.
    playback.seek(n, { perform: !link.closest("#chances-card, #words") });
    if (byId("stage").getBoundingClientRect().top >= 0) return;
    scrollTo(0, 0);
    byId("stage").focus({ preventScroll: true }); // the link may now be out of sight
  });
}

function eventIn(hash) {
  return Number(/^#e(\d+)$/.exec(hash)?.[1] ?? 0);
}
