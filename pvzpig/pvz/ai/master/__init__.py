"""`master` and `grandmaster`: a net that values any position, and a search that builds a turn.

Except for `player` and `convert`, these modules use only whole numbers in flat lists. So
`pvzpig.compiled` can compile them as they are, and its games are move for move those played here.
"""
