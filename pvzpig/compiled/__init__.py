"""Games at compiled speed, and simple players to set against them. It needs numba."""
