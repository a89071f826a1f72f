"""The levels level-1 to level-10: one net, held back by ten handicaps."""
