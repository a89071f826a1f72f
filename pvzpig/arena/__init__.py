"""Tournaments between computer levels and bots."""
