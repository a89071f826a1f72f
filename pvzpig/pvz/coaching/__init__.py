"""What the coach works out about a game of Plants vs. Zombies."""
