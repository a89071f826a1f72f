"""The lawns, the daily lawns and the puzzles: set-ups that come with the program, as data.

Once released, their numbers never change, since a win counts only on the very same rules.
"""
