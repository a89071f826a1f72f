"""Other people's programs as players: finding them, starting them and asking them."""
