// Puts a game on the page, whether it is being replayed or played.

function showGame(replay) {
  const playback = new Playback(replay, new Stage(replay));
  const parts = [Heading, Caption, Controls, EventList, Chances];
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
    playback.seek(n, { perform: true });
    byId("caption").scrollIntoView({ block: "nearest" });
  });
}

function eventIn(hash) {
  return Number(/^#e(\d+)$/.exec(hash)?.[1] ?? 0);
}
