"""Teaches the top level of Plants vs. Zombies by self-play: python -m pvzpig.trainer."""
