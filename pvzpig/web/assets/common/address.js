// Keeps `#e42` in the address in step with the event on show, for links, Back and reloading.

function followAddress(replay, playback) {
  // The address names only events of the real game, and never those of the coach's line.
  const note = () => {
    if (replay.played || playback.n === eventIn(location.hash)) return;
    history.replaceState(null, "", `#e${playback.n}`);
  };
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const first = Number((reloaded ? lastOnShow() : null) ?? eventIn(location.hash));
  let timer;

  playback.watchers.push({
    update({ n }) {
      if (replay.played) return;
      lastOnShow(n);
      // Not at once: browsers refuse an address that changes many times a second.
      timer ??= setTimeout(() => {
        timer = undefined;
        note();
      }, 350);
    },
  });
  followLinks(playback, (n) => {
    note();
    if (!replay.played && n !== playback.n) history.pushState(null, "", `#e${n}`);
  });
  // From the event, since `note` may have written over the address in the meantime.
  addEventListener("hashchange", ({ newURL }) => {
    if (!replay.played) playback.seek(eventIn(new URL(newURL).hash));
  });
  playback.seek(first);
}

/** Reads or sets what this tab showed last, which the address may lag behind. */
function lastOnShow(n) {
  try {
    if (n !== undefined) sessionStorage.setItem(location.pathname, n);
    return sessionStorage.getItem(location.pathname);
  } catch {
    return null; // a browser may keep no storage for a file
  }
}
