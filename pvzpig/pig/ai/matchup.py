"""The exact result of one strategy against another, with no sampling."""

from collections.abc import Sequence

from pvzpig.pig.ai.strategies import PigStrategy
from pvzpig.pig.engine.state import PigRules, PigState


def win_chances(rules: PigRules, first: PigStrategy, second: PigStrategy) -> tuple[float, float]:
    """Each strategy's chance to win when it has the first turn."""
    totals = range(rules.target)
    # A side's chance at the start of its turn, by [own total][other's total].
    firsts = [[0.0] * rules.target for _ in totals]
    seconds = [[0.0] * rules.target for _ in totals]
    for mine in reversed(totals):
        for theirs in reversed(totals):
            i_score, i_win = _turn(first, rules, mine, theirs, seconds[theirs])
            they_score, they_win = _turn(second, rules, theirs, mine, firsts[mine])
            # Turns that score nothing pass back and forth until one side scores.
            somebody_scores = i_score + they_score - i_score * they_score
            chance = (i_win + (1 - i_score) * (they_score - they_win)) / somebody_scores
            firsts[mine][theirs] = chance
            seconds[theirs][mine] = they_win + (1 - they_score) * (1 - chance)
    starter, other = rules.scores_for(2)
    return firsts[starter][other], seconds[starter][other]


def _turn(
    strategy: PigStrategy, rules: PigRules, own: int, other: int, replies: Sequence[float]
) -> tuple[float, float]:
    """The chance that a turn scores, and that it both scores and leads on to a win."""
    needed, scores = rules.target - own, (own, other)
    reach = [1.0] + [0.0] * (needed + 6)  # the chance of getting to each turn total
    scored = won = 0.0
    for turn in range(needed):
        if not reach[turn]:
            continue
        held = reach[turn] * strategy.hold_chance(PigState(1, None, rules, scores, turn))
        if held and turn:
            scored += held
            won += held * (1 - replies[own + turn])
        if each_face := (reach[turn] - held) / 6:
            for ahead in range(turn + 2, turn + 7):
                reach[ahead] += each_face
    # With enough on the table, a strategy may still roll on, and risk a 1 each time.
    holds = strategy.hold_chance(PigState(1, None, rules, scores, needed))
    finished = sum(reach[needed:]) * holds / (1 - (1 - holds) * 5 / 6)
    return scored + finished, won + finished
