"""What can no longer be changed. These shortcuts may miss a settled game, but are never wrong."""

from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.zombie import rounds_to_the_door


def certain_loser(state: PvzState) -> int | None:
    """The side that loses whatever anybody does."""
    if state.over:
        return None
    if state.spare_hp <= 0:
        return Side.HOMEOWNER
    if sum(_most_damage(state, row) for row in Grid.ROWS) < state.hp:
        return Side.ARMY
    return None


def sure_winner(state: PvzState) -> int | None:
    """The side that has won, or will win without placing anything more."""
    if state.over:
        return state.winner
    if loser := certain_loser(state):
        return Side.other(loser)
    broke = [side for side in (Side.HOMEOWNER, Side.ARMY) if is_broke(state, side)]
    winner = Forecast(state).end.winner if broke else None
    return winner if winner and Side.other(winner) in broke else None


def is_broke(state: PvzState, side: int) -> bool:
    """Whether the side can never place another unit."""
    rules, incomes = state.rules, state.rounds_left - 1  # the last can't be spent
    columns = Grid.LAWN if side == Side.HOMEOWNER else (Grid.STREET,)
    if all((row, col) in rules.closed_cells for row in Grid.ROWS for col in columns):
        return True
    if side == Side.HOMEOWNER:
        most = state.sun + state.sun_income * incomes
        return not rules.plants or most < rules.plants[0].cost
    most = state.coins + sum(rules.coins_in(state.round + 1 + n) for n in range(incomes))
    has_placed_its_last = state.to_move == Side.HOMEOWNER and not incomes
    return not rules.zombies or most < rules.zombies[0].cost or has_placed_its_last


def needs_nothing_more(state: PvzState) -> bool:
    """Whether the mover is sure to win even if it never places another unit."""
    return sure_winner(state) == state.mover


def has_nothing_to_decide(state: PvzState) -> bool:
    """Whether this turn starts with the result settled, or with neither side able to buy again."""
    if state.over or state.placed:
        return False
    is_stuck = is_broke(state, Side.HOMEOWNER) and is_broke(state, Side.ARMY)
    return is_stuck or certain_loser(state) is not None or needs_nothing_more(state)


def _most_damage(state: PvzState, row: int) -> float:
    """What a lane could do to the house with no plant in it. One zombie fits in column A."""
    if intruder := state.field.intruder(row):
        return intruder.kind.damage * state.rounds_left
    lane = state.field.zombies[row - 1]
    wait = 0 if state.to_move == Side.ARMY else 1
    arrivals = [(zombie.kind, rounds_to_the_door(zombie.kind, zombie.col)) for zombie in lane]
    if (row, Grid.STREET) not in state.rules.closed_cells:
        arrivals += [(kind, wait + rounds_to_the_door(kind)) for kind in state.rules.zombies]
    bites = (kind.damage * max(state.rounds_left - rounds + 1, 0) for kind, rounds in arrivals)
    return max(bites, default=0)
