"""A starter bot for Pig: pvzpig arena pig normal --bot "mine=python pig_bot.py"."""

import json
import sys


def choose(state):
    own = state["players"][state["to_move"] - 1]["score"]
    turn_total = state["turn_total"]
    if own + turn_total >= state["rules"]["target"]:
        return "hold"
    return "hold" if turn_total >= 20 else "roll"


for line in sys.stdin:
    # Without the flush the answer would sit in a buffer until time ran out.
    print(choose(json.loads(line)), flush=True)
