"""The story of a loss from its losing turn, and what the search for that turn covered."""

from collections.abc import Mapping, Sequence

from pvzpig.core.words import a_or_an, series
from pvzpig.pvz.coach import reasons, wording
from pvzpig.pvz.coach.loser import Loser
from pvzpig.pvz.coach.losing_turn import Depth, LosingTurn
from pvzpig.pvz.coach.turns import Turn
from pvzpig.pvz.engine.state import Side
from pvzpig.pvz.text.phrases import turn_in_words
from pvzpig.pvz.text.position import currency


def story(losing: LosingTurn, turns: Sequence[Turn], loser: Loser) -> list[str]:
    """A paragraph on what happened, and one on what would have."""
    turn, line = losing
    happened = [f"In round {turn.state.round} {loser.you} could still have won."]
    if turn.is_resignation:
        happened.append(f"{loser.at_the_start} resigned instead.")
    else:
        if turn.played:
            spent = f"{sum(unit.kind.cost for unit in turn.played)} {currency(turn.state)}"
            happened.append(f"{loser.at_the_start} spent {spent}: {turn_in_words(turn.played)}.")
        happened.append(_ending(turns[turns.index(turn) :], loser))

    better = [f"Better: {turn_in_words(line.plans[0])}."]
    if why := wording.why_better(turn, line.plans[0]):
        better.append(f"That {why}.")
    better.append(f"Following the hints from there {wording.wins(line)}.")
    return [" ".join(happened), " ".join(better)]


def _ending(turns: Sequence[Turn], loser: Loser) -> str:
    last = turns[-1]
    if last.is_resignation:
        return f"{loser.at_the_start} resigned in round {last.state.round}."
    if last.last.after.winner == Side.HOMEOWNER:
        return f"The house stood with {last.last.after.hp} HP."
    for turn in turns:
        before, after = turn.last.before, turn.last.after
        newcomers = [each for each in after.field.intruders if not before.field.intruder(each.row)]
        if newcomers and after.spare_hp <= 0:
            zombie = newcomers[0]
            since = wording.since(reasons.deciding_ability(before, zombie.row))
            got_in = f"{a_or_an(zombie.kind.name)} got in through lane {zombie.row}"
            return f"In round {after.round} {got_in}{since}."
    return f"The house fell in round {last.last.after.round}."


def what_was_searched(depths: Mapping[int, Depth], *, has_found: bool) -> str:
    """`depths` has the turns after the losing one, or all of them if none was found."""

    def rounds_at(*wanted: Depth) -> list[int]:
        return [number for number, depth in depths.items() if depth in wanted]

    sentences = []
    if searched := rounds_at(Depth.FULL, Depth.TO_THE_END):
        sentences.append(f"The coach searched {_rounds(searched)}, and found no win from there.")
    if brief := rounds_at(Depth.BRIEF):
        who = "It" if sentences else "The coach"
        sentences.append(f"{who} took only a brief look at {_rounds(brief)}, which found no win.")
    if left_out := rounds_at(Depth.NONE):
        who = "It" if sentences else "The coach"
        sentences.append(f"{who} did not search {_rounds(left_out)}.")
    if not depths and not has_found:
        sentences.append("Defeat was certain from the first turn.")
    return " ".join(sentences)


def _rounds(numbers: Sequence[int]) -> str:
    """Such as `rounds 1 to 4, 7 and 8`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts: list[object] = []
    for run in runs:
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"{'round' if len(numbers) == 1 else 'rounds'} {series(parts)}"
