"""Putting games into words: colour, columns, charts, and the bases of transcripts and views."""
