"""Judging rules by playing them: who is favoured, what each kind is worth, and a lawn's odds."""
