"""How widely and how deeply `master` and `grandmaster` search. A released level's never change."""

from typing import ClassVar, NamedTuple


class Habits(NamedTuple):
    breach: int  # the worth lost by letting in a zombie that the house can bear; 0 never lets one
    effort: int  # about the most work for one turn
    patience: int  # and no more than so many times that of its first try, so small games are quick
    whims: int  # the turns that it builds with much luck
    turns: int  # on its shortlist, which is the search's width
    depth: int  # the most turns that it plays on after each
    margin: int  # the worth by which one must fall behind to be dropped


class HabitsOf:
    _NO_LIMIT: ClassVar[int] = 2**60

    MASTER: ClassVar[Habits] = Habits(
        breach=0, effort=_NO_LIMIT, patience=1, whims=0, turns=3, depth=1, margin=_NO_LIMIT
    )
    GRANDMASTER: ClassVar[Habits] = Habits(
        breach=100, effort=35_000, patience=16, whims=3, turns=5, depth=20, margin=300
    )
    # `grandmaster` without the long look ahead, for where very many turns are played.
    QUICK: ClassVar[Habits] = GRANDMASTER._replace(whims=0, turns=3, depth=1, margin=2**30)

    LEVELS: ClassVar[dict[str, Habits]] = {"master": MASTER, "grandmaster": GRANDMASTER}
