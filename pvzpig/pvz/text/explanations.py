"""Why a turn is good, found by comparing what the fights bring with and without its placements.

Each reason is a clause that starts with a verb, and can be checked on the board.
"""

from collections.abc import Iterator, Sequence
from functools import reduce

from pvzpig.core.words import a_or_an, count, series
from pvzpig.pvz.coaching.tally import Tally, breaks_with, tally_of
from pvzpig.pvz.engine.choices import legal_moves
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import place
from pvzpig.pvz.engine.settled import certain_loser, is_broke, needs_nothing_more
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.text.reasons import lanes_in_words


def reason_for(state: PvzState, plan: Sequence[Unit]) -> str:
    """For the whole turn."""
    if certain_loser(state) == state.mover:
        return "changes nothing, since the game is lost"
    if not plan and needs_nothing_more(state):
        return "just ends the round, since the game is won whatever you do"
    if not plan:
        return _reason_to_wait(state)
    gains = list(_gains(state, (), plan)) or [reason_for_unit(state, plan, plan[0])]
    return ", and ".join(gains[:2])


def reason_for_unit(state: PvzState, plan: Sequence[Unit], unit: Unit) -> str:
    others = [each for each in plan if each != unit]
    earlier = plan[: plan.index(unit)]
    # Of two units that would each do the job, neither is missed, so the first gets the credit.
    for without in (others, earlier):
        if gain := next(_gains(state, without, [*without, unit]), None):
            return gain
    if not isinstance(unit, Plant):
        return f"brings {unit.hp} HP into lane {unit.row}, behind which more can follow"
    if unit.kind.shoots:
        lanes = lanes_in_words(Plant.rows_watched(unit.kind, unit.row))
        return f"adds {unit.kind.damage} damage a round against zombies still to come in {lanes}"
    return f"puts {unit.hp} HP in the way of zombies still to come in lane {unit.row}"


def strategy_of(state: PvzState, plan: Sequence[Unit]) -> str:
    """A sentence on what the turn leaves open, and on the aim behind it, if there is one."""
    if state.to_move != Side.HOMEOWNER or certain_loser(state) or is_broke(state, state.mover):
        return ""
    after, last = tally_of(_with(state, plan)), state.rules.rounds
    stalled = after.survivors - set(after.breaks)
    stalls = stalled and state.rounds_left <= 6 and bool(tally_of(state).breaks)
    aim = f"The plan is to stall: no zombie has to die if the house stands in round {last}."
    if not after.breaks:
        return aim if stalls else ""
    soonest = min(after.breaks.values())
    lanes = lanes_in_words(row for row, at in after.breaks.items() if at == soonest)
    if soonest == state.round + 1:
        return f"There is not enough sun or room to keep the zombies out of {lanes}."
    later = f"A zombie still gets through {lanes} in round {soonest}, "
    later += f"so answer it by round {soonest - 1}."
    return f"{aim} {later}" if stalls else later


def reason_against(state: PvzState, played: Sequence[Unit], better: Sequence[Unit]) -> str:
    """What the better turn does that the played one didn't."""
    if gains := list(_gains(state, played, better)):
        return ", and ".join(gains[:2])
    kept = sum(unit.kind.cost for unit in played) - sum(unit.kind.cost for unit in better)
    if kept > 0:
        money = "sun" if state.to_move == Side.HOMEOWNER else "coins"
        return f"keeps {kept} more {money} for later, and no lane is the worse for it"
    if new := [unit for unit in better if unit not in played]:
        return reason_for_unit(state, better, new[0])
    return "plays on"


def _with(state: PvzState, units: Sequence[Unit]) -> PvzState:
    return reduce(place, units, state)


def _gains(state: PvzState, worse: Sequence[Unit], better: Sequence[Unit]) -> Iterator[str]:
    """What one set of placements achieves over another, the most important first."""
    without, with_them = _with(state, worse), _with(state, better)
    before, after = tally_of(without), tally_of(with_them)
    added = [unit for unit in better if unit not in worse]
    if state.to_move == Side.ARMY:
        yield from _armys_gains(state, before, after, added)
        return
    yield from _lanes_kept(before, after)
    earned, price = (
        after.sun - before.sun,
        sum(u.kind.cost for u in added if getattr(u.kind, "sun", 0)),
    )
    if earned > price > 0:
        yield f"earns {earned} sun by the end, for a price of {price}"
    yield from _fights_won(before, after)
    if not is_broke(state, Side.ARMY):
        yield from _threats_met(without, with_them, added)


def _lanes_kept(before: Tally, after: Tally) -> Iterator[str]:
    saved = {row: at for row, at in before.breaks.items() if row not in after.breaks}
    stalled = {row: at for row, at in saved.items() if row in after.survivors}
    cleared = {row: at for row, at in saved.items() if row not in stalled}
    for lanes, deed, end in ((cleared, "clears", ""), (stalled, "stalls", ", until the game ends")):
        if lanes:
            when = "in" if len(set(lanes.values())) == 1 else "from"
            danger = f"which would break {when} round {min(lanes.values())}"
            yield f"{deed} {lanes_in_words(lanes)}, {danger}{end}"
    for row, at in sorted(before.breaks.items(), key=lambda pair: pair[1]):
        if after.breaks.get(row, at) > at:
            yield f"puts off lane {row}'s fall from round {at} to {after.breaks[row]}"


def _fights_won(before: Tally, after: Tally) -> Iterator[str]:
    if spared := [plant for cell, plant in before.eaten.items() if cell not in after.eaten]:
        yield f"saves {_plants(spared)} from being eaten"
    for (row, kind), rounds in after.kills.items():
        otherwise = before.kills.get((row, kind), [])
        if len(rounds) > len(otherwise):
            yield f"kills {a_or_an(kind.name)} in lane {row} in round {rounds[-1]}"
        elif len(rounds) == len(otherwise) and rounds[-1] < otherwise[-1]:
            yield f"kills the {kind.name} in lane {row} in round {rounds[-1]}, not {otherwise[-1]}"


def _threats_met(without: PvzState, with_them: PvzState, added: Sequence[Unit]) -> Iterator[str]:
    """Against a zombie that the army could send next. One that is stopped says the most."""
    plants = [unit for unit in added if isinstance(unit, Plant)]
    rows = dict.fromkeys(row for p in plants for row in Plant.rows_watched(p.kind, p.row))
    delay = ""
    for kind in sorted(without.rules.zombies, key=lambda kind: -kind.hp)[:6]:
        stopped = []
        for row in rows:
            if (before := breaks_with(without, kind, row)) is None:
                continue
            if (after := breaks_with(with_them, kind, row)) is None:
                stopped.append(row)
            elif after > before and not delay:
                rounds = count(after - before, "round")
                delay = f"would hold up {a_or_an(kind.name)} sent down lane {row} for {rounds}"
        if stopped:
            yield f"would stop {a_or_an(kind.name)} sent down {lanes_in_words(stopped, 'or')}"
            return
    if delay:
        yield delay


def _armys_gains(
    state: PvzState, before: Tally, after: Tally, added: Sequence[Unit]
) -> Iterator[str]:
    if opened := {
        row: at for row, at in after.breaks.items() if at < before.breaks.get(row, at + 1)
    }:
        when = "in" if len(set(opened.values())) == 1 else "from"
        lanes, soonest = lanes_in_words(opened), min(opened.values())
        unless = "" if is_broke(state, Side.HOMEOWNER) else ", unless it is answered"
        yield f"breaks {lanes} {when} round {soonest}{unless}"
    if eaten := [plant for cell, plant in after.eaten.items() if cell not in before.eaten]:
        yield f"gets {_plants(eaten)} eaten"
    rows = {unit.row for unit in added}
    if not opened and (soaked := sum(after.shots[row] - before.shots[row] for row in rows)) > 0:
        yield f"takes {soaked} damage in {lanes_in_words(rows)}, which shields the zombies near it"


def _reason_to_wait(state: PvzState) -> str:
    if len(legal_moves(state)) == 1:
        return "just ends the round, since nothing can be placed"
    if state.rounds_left == 1 or (state.round + 1) in tally_of(state).breaks.values():
        return "places nothing, since no placement would change the coming fight for the better"
    if state.to_move == Side.ARMY:
        if is_broke(state, Side.HOMEOWNER):
            return "waits, since a zombie sent now would not help"
        coins = state.coins + state.rules.coins_in(state.round + 1)
        return f"saves up, to have {coins} coins for a larger wave next round"
    breaks = tally_of(state).breaks
    why = (
        f"no lane breaks before round {min(breaks.values())}" if breaks else "no lane is in danger"
    )
    return f"saves up, to have {state.sun + state.sun_income} sun next round, since {why}"


def _plants(plants: Sequence[Plant]) -> str:
    if len(plants) == 1:
        return f"the {plants[0].kind.name} at {plants[0].cell}"
    return f"the plants at {series(plant.cell for plant in plants)}"
