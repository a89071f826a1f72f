// Pig's moves are two buttons, so its hand holds nothing.

class Hand {
  static MOVES = [
    ["Roll", "roll", "1"],
    ["Hold", "hold", "2"],
  ];

  constructor() {
    byId("hand").hidden = true;
  }

  draw(choices) {
    byId("prompt").textContent = choices ? "Roll or hold." : "";
  }

  showHint() {}
}
