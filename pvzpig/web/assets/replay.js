// Starts the replay page. Each game's folder provides its own `Stage`.

new Pointer();
const replay = new Replay(embeddedStory());
followAddress(replay, showGame(replay));
