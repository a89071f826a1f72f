"""Finding puzzles in played games: a few lanes of a real position, and just enough money to win."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import NamedTuple

import attrs

from pvzpig.balance.stars import Purses
from pvzpig.compiled.matches import CompiledMaster
from pvzpig.compiled.scripts import Script, beginners, one_kind_scripts
from pvzpig.compiled.trials import Player, following_hints
from pvzpig.core.dice import Dice
from pvzpig.core.values import Document
from pvzpig.games import find_game
from pvzpig.pvz.ai.classic.simple import NormalPlayer
from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.ai.planner import Plan, Planner, placings
from pvzpig.pvz.engine.choices import affordable
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import place, start, take_turn
from pvzpig.pvz.engine.rules import PvzRules, default_rules
from pvzpig.pvz.engine.settled import certain_loser, has_nothing_to_decide
from pvzpig.pvz.engine.setups import unit_text
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit
from pvzpig.store.rulesfile import changed_rules


class Puzzle(NamedTuple):
    side: int
    grade: int
    luck: float  # the share of lines played at random that win
    units: frozenset[tuple[str, int, int]]  # by code, row from the first open one, and column
    table: Document


def make_puzzles(seed: int, each: int) -> list[Document]:
    """`each` for every grade and side, easiest first, with the sides taking turns."""
    chance = Random(seed)
    # The three hardest grades are found as one, and then split by how seldom luck wins.
    quotas = {1: each, 2: each, 3: 3 * each}
    kept: dict[tuple[int, int], list[Puzzle]] = {(g, side): [] for g in quotas for side in (1, 2)}
    while wanted := [key for key, found in kept.items() if len(found) < quotas[key[0]]]:
        positions = list(_played_game(chance))
        # One for each side at most, since the positions of one game are much alike.
        for side in sorted({side for _, side in wanted}):
            tries = (
                _puzzle_in(state, side, chance)
                for state in chance.sample(positions, len(positions))
            )
            puzzle = next((p for p in tries if p and (p.grade, side) in wanted), None)
            if puzzle and not any(_are_twins(puzzle, p) for group in kept.values() for p in group):
                kept[puzzle.grade, side].append(puzzle)
    homeowners, armies = (
        sorted(
            (p for grade in quotas for p in kept[grade, side]),
            key=lambda p: (p.grade, -p.luck, len(p.units)),
        )
        for side in (1, 2)
    )
    return [
        {"grade": 1 + place // each} | puzzle.table
        for place, pair in enumerate(zip(homeowners, armies, strict=True))
        for puzzle in pair
    ]


def _played_game(chance: Random) -> Iterator[PvzState]:
    """The homeowner's positions in a game on the usual kinds, with uneven money and loose play."""
    rules = Purses(default_rules(), Side.ARMY, Dice(0)).rules(chance.randint(70, 170))
    state, dice = start(rules), Dice(chance.randrange(10**9))
    loose = CompiledMaster(dice, luck=Luck.MASTER * chance.choice((4, 12, 30)))
    players = [chance.choice((loose, loose, NormalPlayer(dice))) for _ in range(2)]
    while state.round < 15 and not state.over and not certain_loser(state):
        if state.to_move == Side.HOMEOWNER and state.round > 2:
            yield state
        state = take_turn(state, players[state.mover - 1].plan(state))


def _puzzle_in(state: PvzState, side: int, chance: Random) -> Puzzle | None:
    lanes = chance.choice((2, 3, 3) if side == Side.HOMEOWNER else (2, 3, 3, 4))
    top = chance.randint(1, 7 - lanes)
    rows = range(top, top + lanes)
    # An army's last rounds hold no decision: its zombies are only walking in.
    rounds = chance.choice(
        (2, 3, 4, 4, 5, 5) if side == Side.HOMEOWNER else (4, 5, 6, 7, 8, 8, 9, 9)
    )
    # Sunflowers would pay, so there are none.
    units = [u for u in state.field if u.row in rows and not getattr(u.kind, "sun", 0)]
    units = [unit for unit in units if isinstance(unit, Plant) or unit.col > Grid.DOOR]
    if side == Side.ARMY:  # those that would get in unaided are taken away
        lanes_that_break = Forecast(state).threats
        units = [u for u in units if isinstance(u, Plant) or u.row not in lanes_that_break]
    changes = {
        **dict.fromkeys(("sun", "sun_per_round", "coins", "coins_per_round", "coins_growth"), 0),
        "rounds": rounds,
        "hp": 1,
        "plants": {"SF": False},
        "closed": [f"A{row}:J{row}" for row in Grid.ROWS if row not in rows],
        "start": {"units": list(map(unit_text, units))},
    }
    rules = changed_rules(find_game("pvz"), changes)
    assert isinstance(rules, PvzRules)
    is_guarded = side == Side.HOMEOWNER or {u.row for u in units if isinstance(u, Plant)} == set(
        rows
    )
    if not is_guarded or not 3 <= len(units) <= 12 or Forecast(start(rules)).end.winner == side:
        return None
    key = "sun" if side == Side.HOMEOWNER else "coins"
    richer = (attrs.evolve(rules, **{key: purse}) for purse in _purses(side))  # type: ignore[arg-type]
    if (funded := next((each for each in richer if _wins(each, side, _steady)), None)) is None:
        return None
    luck = _luck(funded, side, chance)
    if luck > 0.2 or not 0 < _turns_to_win(funded, side, following_hints) <= 4:
        return None
    purse, grade = getattr(funded, key), _grade(funded, side, luck)
    aim = f"Hold until round {rounds}" if side == Side.HOMEOWNER else f"Break in by round {rounds}"
    table: Document = {"role": find_game("pvz").roles[side - 1]}
    table |= {"sentence": f"{aim} with {purse} {key}.", "rules": changes | {key: purse}}
    shape = frozenset((unit.kind.code, unit.row - top, unit.col) for unit in units)
    return Puzzle(side, grade, luck, shape, table)


def _purses(side: int) -> tuple[int, ...]:
    """Each buys something that the one before it can't, and leaves a choice of kinds."""
    if side == Side.HOMEOWNER:
        return 75, 100, 115, 130, 150, 165, 190, 215
    return 100, 115, 130, 145, 160, 185, 200, 230, 260


def _steady(dice: Dice) -> Planner:
    return CompiledMaster(dice, luck=Luck.NONE)


def _wins(rules: PvzRules, side: int, player: Player, seed: int = 0) -> bool:
    return _turns_to_win(rules, side, player, seed) > 0


def _turns_to_win(rules: PvzRules, side: int, player: Player, seed: int = 0) -> int:
    """Those in which the player has anything to decide, or 0 if it loses."""
    state, planner, turns = start(rules), player(Dice(seed)), 0
    while not state.over:
        is_busy = state.to_move == side and not has_nothing_to_decide(state)
        state, turns = take_turn(state, planner.plan(state) if is_busy else ()), turns + is_busy
    return turns if state.winner == side else 0


class _AtRandom(Planner):
    """Spends most of its money at once. It puts a plant only in front of a zombie."""

    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        while (kinds := affordable(state.stock, state.purse)) and dice.below(8):
            kind = dice.choice(kinds)
            units = [u for row in Grid.ROWS for u in placings(state, kind, row) if _faces(state, u)]
            if not units:
                break
            state = place(state, dice.choice(units))
        return state.placed


def _faces(state: PvzState, unit: Unit) -> bool:
    if not isinstance(unit, Plant):
        return True
    lanes = (state.field.zombies[row - 1] for row in Plant.rows_watched(unit.kind, unit.row))
    return any(zombie.col > unit.col for lane in lanes for zombie in lane)


def _luck(rules: PvzRules, side: int, chance: Random) -> float:
    won = 0
    for tried in range(1, 201):
        won += _wins(rules, side, _AtRandom, chance.randrange(10**9))
        if won > 4 + tried // 4:
            break
    return won / tried


def _grade(rules: PvzRules, side: int, luck: float) -> int:
    """1 if a beginner's habit solves it, 2 if some other simple habit does, and else 3."""

    def solves(player: Player) -> bool:
        return sum(_wins(rules, side, player, seed) for seed in range(5)) >= 3

    habits: list[Player] = [partial(Script, pick=pick) for pick in beginners(rules, side).values()]
    if any(map(solves, [NormalPlayer, *habits])):
        return 1
    others = (partial(Script, pick=pick) for pick in one_kind_scripts(rules, side).values())
    return 2 if luck > 0.08 or any(map(solves, others)) else 3


def _are_twins(one: Puzzle, other: Puzzle) -> bool:
    """Whether most of their units stand alike, either way up."""
    if one.side != other.side:
        return False
    last = max(row for _, row, _ in other.units)
    flipped = frozenset((code, last - row, col) for code, row, col in other.units)
    return any(
        len(one.units & each) > 0.5 * len(one.units | each) for each in (other.units, flipped)
    )
