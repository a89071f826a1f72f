"""Drawing puzzles: a small position that turns on one ability, and just enough money to win it."""

from itertools import combinations_with_replacement, product
from random import Random
from typing import ClassVar, NamedTuple

import attrs

from pvzpig.compiled.matches import CompiledMaster
from pvzpig.compiled.scripts import one_kind_scripts
from pvzpig.compiled.trials import Player, scripted
from pvzpig.core.dice import Dice
from pvzpig.core.values import Document
from pvzpig.lawnmaker.kinds import only_these_kinds
from pvzpig.pvz.ai.planner import Plan, Planner, placings
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.coach.lines import Line, LineFinder
from pvzpig.pvz.engine.abilities import Abilities, Ability
from pvzpig.pvz.engine.choices import affordable
from pvzpig.pvz.engine.effects import Spent
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid, cell_name
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import place, start, take_turn
from pvzpig.pvz.engine.rules import PvzRules, abilities_rules
from pvzpig.pvz.engine.settled import has_nothing_to_decide, sure_winner
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.game import Pvz
from pvzpig.store.rulesfile import changed_rules


class Puzzle(NamedTuple):
    luck: float  # the share of random tries that win, which says how much searching it takes
    table: Document


class _Bound:
    DRAWS_FOR_EACH: ClassVar[int] = 400  # some ideas make a puzzle of one draw in hundreds
    QUICK_SEARCH: ClassVar[int] = 120  # enough for so small a position, and it is done very often
    DECISIONS: ClassVar[int] = 4  # with more, it is a lawn and not a puzzle
    LUCK: ClassVar[float] = 0.1  # if random tries win more often, it needs no thought
    RANDOM_TRIES: ClassVar[int] = 800
    RANDOM_WINS: ClassVar[int] = 6  # which measure the luck well enough to grade by


def make_puzzles(seed: int, each: int) -> list[Document]:
    """`each` for every idea, which is a side and an ability to use or to beat. Easiest first."""
    chance = Random(seed)
    found: list[Puzzle] = []
    for side, ability in product((Side.HOMEOWNER, Side.ARMY), Abilities.ALL):
        answers: dict[object, Puzzle] = {}  # no two of an idea have the same purse and kinds
        for _ in range(_Bound.DRAWS_FOR_EACH * each):
            if len(answers) < each and (drawn := draw_puzzle(chance, side, ability)):
                answers.setdefault(*drawn)
        found += answers.values()
    found.sort(key=lambda puzzle: -puzzle.luck)
    return [{"grade": 1 + 5 * at // len(found)} | each.table for at, each in enumerate(found)]


def draw_puzzle(chance: Random, side: int, ability: Ability) -> tuple[object, Puzzle] | None:
    """With what its answer buys, and when. Most draws make no puzzle."""
    changes = _draw_position(chance, side, ability)
    state = _opening(changes, side)
    if Forecast(state).end.winner == side or not (answer := _cheapest_answer(state)):
        return None
    bought = [(at, unit.kind) for at, plan in enumerate(answer.plans) for unit in plan]
    purse = sum(kind.cost for _, kind in bought)
    key = "sun" if side == Side.HOMEOWNER else "coins"
    changes[key] = purse
    state = state.with_purse(side, purse)
    if len(bought) < 2 or not _turns_on(ability, state, answer):
        return None
    scripts = scripted(one_kind_scripts(state.rules, side).values())
    if any(_wins(state, script, 0) for script in scripts):
        return None
    hinted = _answer(_opening(changes, side), Effort.HINT)
    if hinted is None or _decisions(state, hinted) > _Bound.DECISIONS:
        return None
    luck = luck_of(state, chance)
    if not 0 < luck < _Bound.LUCK:
        return None
    rounds, role = state.rules.rounds, Pvz.roles[side - 1]
    aim = f"Hold until round {rounds}" if side == Side.HOMEOWNER else f"Break in by round {rounds}"
    table = {"role": role, "idea": f"{role} {ability.key}", "opponent": "grandmaster"}
    words = {"sentence": f"{aim} with {purse} {key}.", "rules": changes}
    return tuple(sorted((at, kind.code) for at, kind in bought)), Puzzle(luck, table | words)


def _draw_position(chance: Random, side: int, ability: Ability) -> Document:
    full, is_homeowner = abilities_rules(), side == Side.HOMEOWNER
    star = chance.choice([kind for kind in full.kinds if ability in kind.abilities])

    def some(kinds: tuple[Kind, ...], number: int) -> list[Kind]:
        others = [kind for kind in kinds if kind != star and not getattr(kind, "sun", 0)]
        if star in kinds:
            return [star, *chance.sample(others, number - 1)]
        return chance.sample(others, number)

    plants, zombies = some(full.plants, chance.choice((3, 3, 4))), some(full.zombies, 3)
    lanes = chance.choice((2, 2, 3) if is_homeowner else (1, 2, 2, 3))
    top = chance.randint(2, 6 - lanes)
    rows = range(top, top + lanes)
    units: dict[str, Kind] = {}
    for row in rows:
        standing = chance.choice((0, 0, 1, 1, 2) if is_homeowner else (2, 2, 3, 3))
        for col in chance.sample(range(1, 5 if is_homeowner else 8), standing):
            units[cell_name(row, col)] = chance.choice([*plants, plants[0]])
        walking = chance.choice((1, 1, 2, 2, 3) if is_homeowner else (0, 0, 0, 1))
        for col in chance.sample(range(5, 11) if is_homeowner else range(8, 10), walking):
            units[cell_name(row, col)] = chance.choice([*zombies, zombies[0]])
    shop = plants if is_homeowner else zombies
    kinds = [kind for kind in full.kinds if kind in shop or kind in units.values()]
    changes: Document = dict.fromkeys(
        ("sun", "sun_per_round", "coins", "coins_per_round", "coins_growth"), 0
    )
    changes |= {"rounds": chance.randint(4, 6) if is_homeowner else chance.randint(5, 8), "hp": 1}
    changes |= only_these_kinds(kinds)
    closed = [f"A{row}:J{row}" for row in Grid.ROWS if row not in rows]
    placed = [f"{kind.code} {cell}" for cell, kind in sorted(units.items())]
    return changes | {"closed": closed, "start.units": placed}


def _opening(changes: Document, side: int) -> PvzState:
    """The player's first turn."""
    rules = changed_rules(Pvz(), changes)
    assert isinstance(rules, PvzRules)
    return take_turn(start(rules), ()) if side == Side.HOMEOWNER else start(rules)


def _answer(state: PvzState, budget: int = _Bound.QUICK_SEARCH) -> Line | None:
    return LineFinder(state.mover, state.rules, None, CompiledMaster).search(state, budget).win


def _cheapest_answer(state: PvzState) -> Line | None:
    prices = [kind.cost for kind in state.stock]
    purses = {sum(some) for n in (1, 2, 3) for some in combinations_with_replacement(prices, n)}
    purse = sorted(purses)[-len(purses) // 5]  # the least of the dearest fifth
    best = None
    while line := _answer(state.with_purse(state.mover, purse)):
        best, spent = line, sum(unit.kind.cost for plan in line.plans for unit in plan)
        purse = max((each for each in purses if each < spent), default=0)
    return best


def _turns_on(ability: Ability, state: PvzState, answer: Line) -> bool:
    """One's own ability is needed to win. The other side's spoils the answer that ignores it."""
    if ability.key == "once":  # a plant is only the better for staying, so this one must strike
        effects = [effect for _, _, some in answer.turns_from(state) for effect in some]
        return any(isinstance(effect, Spent) for effect in effects)
    plain = _stripped(state, ability)
    if (ability.side == "plant") == (state.mover == Side.HOMEOWNER):
        return _answer(plain) is None
    naive = _answer(plain)
    return naive is not None and not _is_sound(state, naive)


def _stripped(state: PvzState, ability: Ability) -> PvzState:
    plants = tuple(kind.without(ability) for kind in state.rules.plants)
    zombies = tuple(kind.without(ability) for kind in state.rules.zombies)
    opening = start(attrs.evolve(state.rules, plants=plants, zombies=zombies))
    return attrs.evolve(state, rules=opening.rules, field=opening.field)


def _is_sound(state: PvzState, line: Line) -> bool:
    """Whether a line from other rules can be played here, and wins."""
    side, kinds = state.mover, {kind.code: kind for kind in state.rules.kinds}
    for plan in line.plans:
        if state.over or any(state.field.at(unit.row, unit.col) for unit in plan):
            break
        state = take_turn(state, (attrs.evolve(u, kind=kinds[u.kind.code]) for u in plan))
    return state.winner == side


def _decisions(state: PvzState, line: Line) -> int:
    turns = (each for each, _, _ in line.turns_from(state) if each.mover == state.mover)
    return sum(not has_nothing_to_decide(each) for each in turns)


def _wins(state: PvzState, player: Player, seed: int) -> bool:
    side, planner = state.mover, player(Dice(seed))
    while not state.over and state.spare_hp > 0:
        state = take_turn(state, planner.plan(state) if state.mover == side else ())
    return sure_winner(state) == side


def luck_of(state: PvzState, chance: Random, most: int = _Bound.RANDOM_TRIES) -> float:
    """The share of random tries that win."""
    won = 0
    for tried in range(1, most + 1):
        if _wins(state, AtRandom, chance.randrange(10**9)):
            won += 1
        if won == _Bound.RANDOM_WINS:
            return won / tried
    return won / most


class AtRandom(Planner):
    """Spends most of its money at once. It puts a plant only in front of a zombie."""

    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        while (kinds := affordable(state.stock, state.purse)) and dice.below(5):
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
