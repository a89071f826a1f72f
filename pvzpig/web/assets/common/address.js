// Links to an event: `#e42` in the address, and on anything that can be clicked.

function followAddress(replay, playback) {
  const eventIn = (hash) => Number(/^#e(\d+)$/.exec(hash)?.[1] ?? 0);
  let timer;

  playback.watchers.push({
    update({ n }) {
      // Not at once: browsers refuse an address that changes many times a second.
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (n !== eventIn(location.hash)) history.replaceState(null, "", `#e${n}`);
      }, 300);
    },
  });
  addEventListener("click", (click) => {
    const link = click.target.closest("a[href^='#e']");
    if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    playback.seek(eventIn(link.getAttribute("href")), { perform: true });
    byId("stage").scrollIntoView({ block: "nearest" });
  });
  addEventListener("hashchange", () => playback.seek(eventIn(location.hash)));
  playback.seek(eventIn(location.hash));
}
