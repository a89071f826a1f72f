"""Noughts and crosses: a third game, made by the recipe in docs/code.md and nothing else."""
