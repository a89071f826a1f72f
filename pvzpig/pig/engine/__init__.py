"""The rules of Pig: its positions, moves and reducers."""
