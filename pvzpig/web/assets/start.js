// Starts the first page of `pvzpig serve`.

const welcome = embeddedStory();
const server = new Server();
byId("due").textContent = welcome.due ? `Due ${welcome.due}` : "";
new NewGameForm(welcome, server);
server.attempt(async () => drawSaveList(await server.get("saves"), server));
// Back may bring this page out of the browser's memory, with the games as they were then.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
