// Starts the first page of `pvzpig serve`.

const welcome = embeddedStory();
const server = new Server();
byId("due").textContent = welcome.due ? `Due ${welcome.due}` : "";
new NewGameForm(welcome, server);
new SaveList(server).watch();
