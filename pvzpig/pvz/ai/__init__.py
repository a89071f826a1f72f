"""The computer players of Plants vs. Zombies. They know units by their numbers alone."""
