// Starts the first page of `pvzpig serve`.

new Pointer();
const welcome = embeddedStory();
const server = new Server();
byId("due").textContent = welcome.due ? `Due ${welcome.due}` : "";
new NewGameForm(welcome, server);
const gallery = new Gallery(welcome.gallery, server);
new SaveList(server).watch(({ progress }) => gallery.draw(progress));
