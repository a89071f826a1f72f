"""What many games add up to, for `stats`, `pvzpig.stats` and the start page.

`selection` decides which games count. `rows` gives their rows, and `summary` adds them up.
"""
