// Starts the page. Each game's folder provides its own `Stage`.

const replay = new Replay(unpack(JSON.parse(byId("story").textContent)));
const playback = new Playback(replay, new Stage(replay));

drawHeading(replay);
playback.watchers.push(
  new Caption(replay),
  new Controls(replay, playback),
  new EventList(replay),
);
followAddress(replay, playback);
