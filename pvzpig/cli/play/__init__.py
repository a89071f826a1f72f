"""`pvzpig play`: the menus, and a game on one screen or in plain lines."""
