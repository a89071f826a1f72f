// Starts the page that plays. Each game's folder provides its own `Stage` and `Hand`.

new Pointer();
dismissRefusalsByClicks();
const replay = new Replay(embeddedStory());
new Table(replay, showGame(replay), new Server()).open();
