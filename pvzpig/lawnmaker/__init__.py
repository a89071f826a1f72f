"""Making the daily lawns and the puzzles that come with the program."""
