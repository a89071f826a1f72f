"""Advice on Pig: exact where the game is solved, and labelled where it is not."""

from pvzpig.core.cache import Cache
from pvzpig.core.coach import Coach, Report, Retry
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.ink import Ink
from pvzpig.core.layout import table, wrap
from pvzpig.core.log import Log
from pvzpig.core.words import quote, whole_number
from pvzpig.pig.solution import Solution
from pvzpig.pig.state import PigRules, PigState
from pvzpig.pig.strategies import Perfect


class PigCoach(Coach[PigState]):
    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def hint(self, state: PigState) -> Report:
        move = str(Perfect(self._cache).choose(state))
        advice = (
            f"With {state.own} against {state.rival} and a turn total of {state.turn_total}: "
            f"{Ink.BOLD(move)}."
        )
        if not Solution.covers(state):
            why = (
                "This advice is not exact: it is the keep-pace rule of thumb. Pig is solved only "
                f"for two seats and a target up to {Solution.LARGEST_TARGET}."
            )
            return Report({"move": move, "exact": False}, [advice, *wrap(why)])
        solution = Solution(state.rules.target, self._cache)
        position = state.own, state.rival, state.turn_total
        win = {"roll": solution.roll(*position), "hold": solution.hold(*position)}
        rows = [(each, f"{win[each]:.2%}", "best" * (each == move)) for each in win]
        lines = [advice, *table([("", "chance to win", ""), *rows], "<><")]
        return Report({"move": move, "exact": True, "win": win}, lines)

    def review(self, log: Log[PigState], retry: Retry) -> Report:
        from pvzpig.pig.review import exact_review, plain_review

        if not Solution.covers(log.state):
            return plain_review(log)
        return exact_review(log, Solution(log.state.rules.target, self._cache), retry)


def read_position(typed: str, rules: PigRules) -> PigState:
    """The two-seat position that `OWN,OTHER,TURN` describes."""
    words = typed.strip(" ()").replace(",", " ").split()
    numbers = [number for number in map(whole_number, words) if number is not None]
    if not len(words) == len(numbers) == 3:
        raise NotUnderstood(
            f"{quote(typed)} is not three whole numbers",
            "Give your grand total, the other's, and your turn total: --position 41,49,22",
        )
    own, other, turn = numbers
    if max(own, other) >= rules.target:
        raise NotUnderstood(
            f"a grand total of {max(own, other)} has already won",
            f"Give grand totals from 0 to {rules.target - 1}.",
        )
    return PigState(to_move=1, winner=None, rules=rules, scores=(own, other), turn_total=turn)
