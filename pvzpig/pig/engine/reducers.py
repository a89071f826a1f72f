"""The rules of Pig."""

import attrs

from pvzpig.core.dice import Dice
from pvzpig.core.errors import Refused
from pvzpig.core.game import unknown_event
from pvzpig.core.values import Decision, Effects, Resigned, Won
from pvzpig.pig.engine.events import Banked, Busted, Held, Rolled
from pvzpig.pig.engine.state import PigState


def coming_die(state: PigState, seed: int) -> int:
    return Dice(seed, "die", state.rolls).d6()


def check(state: PigState, event: Decision) -> None:
    if isinstance(event, Rolled):
        if not 1 <= event.die <= 6:
            raise Refused(f"a die shows 1 to 6, not {event.die}")
    elif isinstance(event, Resigned) and len(state.scores) != 2:
        raise Refused("only a two-seat game can be resigned", "Roll or hold.")


def evolve(state: PigState, event: Decision) -> tuple[PigState, Effects]:
    if isinstance(event, Rolled):
        return _roll(state, event.player, event.die)
    if isinstance(event, Held):
        return _hold(state, event.player)
    if isinstance(event, Resigned):
        winner = _next_seat(state, event.player)
        return attrs.evolve(state, to_move=None, winner=winner, turn_total=0), (Won(winner),)
    raise unknown_event(event)


def _roll(state: PigState, player: int, die: int) -> tuple[PigState, Effects]:
    # Built in full and by position: `attrs.evolve`, or even keywords, show in the arena's speed.
    rules, scores, rolls, turns = state.rules, state.scores, state.rolls + 1, state.turns
    if die == 1:  # which ends the turn, and loses its points
        after = PigState(_next_seat(state, player), None, rules, scores, 0, rolls, turns + 1)
        return after, (Busted(player, state.turn_total),)
    return PigState(player, None, rules, scores, state.turn_total + die, rolls, turns), ()


def _hold(state: PigState, player: int) -> tuple[PigState, Effects]:
    score = state.scores[player - 1] + state.turn_total
    won = score >= state.rules.target  # points count only once held, so only a hold can win
    after = attrs.evolve(
        state,
        to_move=None if won else _next_seat(state, player),
        winner=player if won else None,
        scores=(*state.scores[: player - 1], score, *state.scores[player:]),
        turn_total=0,
        turns=state.turns + 1,
    )
    banked = Banked(player, state.turn_total, score)
    return after, (banked, Won(player)) if won else (banked,)


def _next_seat(state: PigState, player: int) -> int:
    return player % len(state.scores) + 1
