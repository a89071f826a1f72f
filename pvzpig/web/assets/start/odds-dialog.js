// The dialog that introduces a lawn, and asks for how many stars to play it.

/** `start` gets the number of stars. A half-played game is resumed at `resumeAddress`. */
function askOdds(lawn, { won, start, resumeAddress }) {
  const dialog = byId("odds-dialog");
  const choices = lawn.odds.map((words, i) => {
    const choice = button(words, () => {
      dialog.close();
      start(i + 1);
    });
    choice.prepend(starMarks(i + 1, lawn.odds.length));
    return choice;
  });
  let offered = choices[Math.min(won, choices.length - 1)];
  if (resumeAddress) {
    offered = html("a", { class: "act", href: resumeAddress }, `Resume your game: ${lawn.resume.where}`);
    choices.unshift(offered, html("p", { class: "note" }, "Or start another try:"));
  }
  offered.classList.add("first");
  const content = html(
    "div",
    {},
    lawnPicture(lawn.picture),
    html("h2", { id: "odds-title" }, lawn.title, html("small", {}, `as the ${lawn.role}`)),
    html("p", {}, lawn.sentence),
    ...choices,
    button("Not now", () => dialog.close(), { class: "act small" }),
  );
  dialog.replaceChildren(content);
  // The content fills the dialog, so only a click on the backdrop has the dialog as its target.
  dialog.onclick = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  dialog.showModal();
  offered.focus();
}
