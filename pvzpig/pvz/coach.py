"""Advice on Plants vs. Zombies."""

from pvzpig.core.coach import Coach, Report, Retry
from pvzpig.core.dice import Dice
from pvzpig.core.ink import Ink
from pvzpig.core.layout import table
from pvzpig.core.log import Log
from pvzpig.pvz.ai.planner import move_for
from pvzpig.pvz.ai.search import Searcher
from pvzpig.pvz.events import EndRound
from pvzpig.pvz.state import PvzState


class PvzCoach(Coach[PvzState]):
    def hint(self, state: PvzState) -> Report:
        # Dice of its own: the same position always gets the same advice.
        plan = Searcher(Dice(0, "hint")).plan(state)
        moves = [str(move) for move in (*map(move_for, plan), EndRound())]
        left = state.purse - sum(unit.kind.cost for unit in plan)
        notes = [*(f"{unit.kind.name}, {unit.kind.cost}" for unit in plan), f"keep {left}"]
        rows = [
            (Ink.CYAN(f"pvzpig {move}"), Ink.FAINT(f"# {note}"))
            for move, note in zip(moves, notes, strict=True)
        ]
        lead = "What hard would play here (it looks ahead, but is not exact):"
        return Report({"moves": moves}, [lead, *table(rows, "<<", heading=False)])

    def review(self, log: Log[PvzState], retry: Retry) -> Report:
        from pvzpig.pvz.text.review import review

        return review(log, retry)
