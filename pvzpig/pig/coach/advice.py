"""Advice on Pig: exact where the game is solved, and labelled where it is not."""

from attrs import frozen

from pvzpig.coach import Hint, Report
from pvzpig.core.cache import Cache
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.words import count, quote, whole_number
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.ai.strategies import Perfect
from pvzpig.pig.engine.state import PigRules, PigState
from pvzpig.text.ink import Ink
from pvzpig.text.layout import table, wrap


@frozen(slots=False)
class Advice:
    move: str
    exact: bool


@frozen(slots=False)
class ExactAdvice(Advice):
    win: dict[str, float]  # by move


def advise(state: PigState, cache: Cache) -> Hint:
    move = Perfect(cache).choose(state)
    best = str(move)
    lead = f"With {state.own} against {state.rival} and a turn total of {state.turn_total}"
    advice = f"{lead}: {Ink.BOLD(best)}."
    if not Solution.covers(state):
        why = (
            "This advice is not exact: it is the keep-pace rule of thumb. Pig is solved only "
            f"for two seats and a target up to {Solution.LARGEST_TARGET}."
        )
        report = Report(Advice(best, exact=False), [advice, *wrap(why)])
        return Hint((move,), best, f"{lead}: {best}. {why}", report)
    solution = Solution(state.rules.target, cache)
    position = state.own, state.rival, state.turn_total
    win = {"roll": solution.roll(*position), "hold": solution.hold(*position)}
    rows = [(each, f"{win[each]:.2%}", "best" if each == best else "") for each in win]
    lines = [advice, *table([("", "chance to win", ""), *rows], "<><")]
    gist = f"{lead}: {best}. You win {win['roll']:.2%} by rolling, {win['hold']:.2%} by holding."
    if twist := _twist(solution, state):
        lines += wrap(twist)
        gist += f" {twist}"
    return Hint((move,), best, gist, Report(ExactAdvice(best, exact=True, win=win), lines))


def _twist(solution: Solution, state: PigState) -> str:
    """Explains the scores at which it is right to hold a small turn total, but to risk a larger."""
    needed, turn = solution.target - state.own, state.turn_total
    if turn >= needed:
        return ""
    holds = [solution.holds(state.own, state.rival, total) for total in range(needed)]
    if holds[turn] and False in holds[turn:]:
        held, risked = turn, holds.index(False, turn)
    elif not holds[turn] and True in holds[:turn]:
        held, risked = holds.index(True), turn
    else:
        return ""
    return (
        f"At these scores it is right to hold at {held} but to roll at {risked}: by then only "
        f"{count(needed - risked, 'point')} would be missing, and going for the win at once is "
        "worth more than giving the other player another turn."
    )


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
