"""Plants vs. Zombies, turn by turn."""
