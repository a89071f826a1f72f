"""Putting games into words: colour, columns, charts, and the bases of views and coaches."""
