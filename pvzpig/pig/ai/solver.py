"""Two-seat Pig, solved: the mover's win chance at the start of every turn.

The game's equations are those of Neller and Presser, "Optimal Play of the Dice Game Pig" (2004).
Grand totals never fall, so pairs of totals are solved in falling order of their sum. Within a
pair the only loop is the bust, which hands the same totals to the other player. For a fixed
choice of holds, each side's chance is a straight line in the other's; the two lines give both.
Choosing the holds again and solving again settles in two or three passes.
"""

from collections.abc import Sequence

from pvzpig.core.cache import Progress


def solve(target: int, progress: Progress) -> list[float]:
    """The chances for every pair of grand totals, at `[own * target + other]`."""
    chances = [[0.5] * target for _ in range(target)]
    work_done, work = 0, target * target * (target + 1) // 2
    for total in reversed(range(2 * target - 1)):
        for own in range(max(0, total - target + 1), total // 2 + 1):
            _solve_pair(chances, own, total - own)
            work_done += 2 * target - total
        progress(min(work_done / work, 1))
    return [chance for row in chances for chance in row]


def _solve_pair(chances: list[list[float]], own: int, other: int) -> None:
    # What each side would face after holding 1, 2, 3... points short of the target.
    after_my_hold, after_their_hold = chances[other][own + 1 :], chances[own][other + 1 :]
    # A neighbouring pair makes a first guess that is nearly right.
    theirs = after_my_hold[0] if after_my_hold else 0.5
    mine = after_their_hold[0] if after_their_hold else 0.5
    while True:
        my_value, my_bust = _turn(after_my_hold, 1 - theirs)
        their_value, their_bust = _turn(after_their_hold, 1 - mine)
        my_error, their_error = my_value - mine, their_value - theirs
        if abs(my_error) + abs(their_error) < 1e-13:
            break
        # Where the two lines cross: a gain for one side is a loss for the other after a bust.
        step = (my_error - my_bust * their_error) / (1 - my_bust * their_bust)
        mine += step
        theirs += their_error - their_bust * step
    chances[own][other], chances[other][own] = mine, theirs


def _turn(after_hold: Sequence[float], after_bust: float) -> tuple[float, float]:
    """The win chance of a turn played best, and the chance that such a turn busts."""
    # The same two figures for the next six turn totals up. Past the target, holding wins.
    # They are plain variables because the whole solve is spent in this loop.
    win1 = win2 = win3 = win4 = win5 = win6 = 1.0
    bust1 = bust2 = bust3 = bust4 = bust5 = bust6 = 0.0
    for rival_chance in (*reversed(after_hold), 1.0):  # the last stands for 0: never hold there
        win = (after_bust + win2 + win3 + win4 + win5 + win6) / 6.0
        if win < 1.0 - rival_chance:
            win, bust = 1.0 - rival_chance, 0.0
        else:
            bust = (1.0 + bust2 + bust3 + bust4 + bust5 + bust6) / 6.0
        win6, win5, win4 = win5, win4, win3
        win3, win2, win1 = win2, win1, win
        bust6, bust5, bust4 = bust5, bust4, bust3
        bust3, bust2, bust1 = bust2, bust1, bust
    return win1, bust1
