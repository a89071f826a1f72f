"""Plants vs. Zombies in words and characters."""
