"""What every game is built from. Nothing here knows a particular game."""
