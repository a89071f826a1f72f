"""A starter bot for either side of PvZ: pvzpig arena pvz easy --bot "mine=python pvz_bot.py"."""

import json
import sys


def choose(state):
    danger = dict.fromkeys(range(1, 7), 0)  # by row: zombie HP, less what shoots at it
    for unit in state["units"]:
        plant = state["rules"]["plants"].get(unit["kind"])
        danger[unit["row"]] += -4 * plant["damage"] if plant else unit["hp"]
    rows = sorted(danger, key=danger.get, reverse=True)
    kind = "SF" if state["round"] < 3 else "PS"
    wishes = [f"plant {kind} {column}{row}" for row in rows for column in "ABCDE"]
    wishes += [f"spawn FB {row}" for row in rows]
    return next((move for move in wishes if move in state["legal"]), "end-round")


for line in sys.stdin:
    # Without the flush the answer would sit in a buffer until time ran out.
    print(choose(json.loads(line)), flush=True)
