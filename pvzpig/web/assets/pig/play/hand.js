// Pig's hand is two buttons.

class Hand {
  static MOVES = [
    ["Roll", "roll", "1"],
    ["Hold", "hold", "2"],
  ];
  static PLACE_OF_MOVES = "choices";

  draw(choices) {
    byId("prompt").textContent = choices ? "Roll or hold." : "";
  }

  showHint() {}

  dropCard() {}
}
