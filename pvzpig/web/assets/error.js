// Starts the page that explains an error. Without the key, no other page would open either.

new Pointer();
dismissRefusalsByClicks();
const { sound, is_let_in } = embeddedStory();
const server = new Server();
const clicks = new Clicks(server, byId("trouble"));
const save = new URLSearchParams(location.search).get("save");
if (sound) {
  const rescue = () => clicks.add(() => server.start("sequel", { save, at: sound }));
  const label = `Play on from event ${sound} in a practice copy`;
  byId("ways-out").append(button(label, rescue, { class: "act first" }));
}
if (is_let_in) {
  byId("ways-out").append(html("a", { class: "act", href: server.address("") }, "All games"));
}
