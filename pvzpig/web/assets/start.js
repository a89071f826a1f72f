// Starts the first page of `pvzpig serve`.

new Pointer();
dismissRefusalsByClicks();
const welcome = embeddedStory();
const server = new Server();
byId("due").textContent = welcome.due ? `Due ${welcome.due}` : "";
const form = new NewGameForm(welcome, server);
const gallery = new Gallery(welcome.gallery, server);
const record = new PlayersRecord(server);
askName(welcome.name, () => {
  form.offerLevel();
  record.refresh();
});
form.offerLevel();
new SaveList(server, welcome.what_earns_a_score).watch(({ progress }) => {
  gallery.draw(progress);
  record.refresh();
});
