"""The rules of Plants vs. Zombies: its numbers, positions, moves and reducers."""
