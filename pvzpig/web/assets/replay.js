// Starts the replay page. Each game's folder provides its own `Stage`.

const replay = new Replay(embeddedStory());
followAddress(replay, showGame(replay));
