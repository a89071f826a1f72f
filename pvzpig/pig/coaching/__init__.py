"""What the coach works out about a game of Pig."""
