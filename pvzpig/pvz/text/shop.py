"""The units for sale: in one line, and each in a few words."""

from operator import attrgetter

from pvzpig.core.words import count
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.text.ink import Ink
from pvzpig.text.layout import width


def shop_line(kinds: tuple[Kind, ...], purse: int, room: int) -> str:
    """With names, roles or bare codes, whichever fit. Brackets dim a kind without colour too."""

    def entry(kind: Kind, label: str) -> str:
        words = " ".join(filter(None, (label, str(kind.cost))))
        if kind.cost > purse:
            return Ink.FAINT(f"({kind.code} {words})")
        return f" {Ink.BOLD(kind.code)} {words} "  # as wide, so that nothing shifts

    names, roles = [kind.name for kind in kinds], [_role(kind, kinds) for kind in kinds]
    for labels in (names, roles, [""] * len(kinds)):
        if width(" ".join(entries := list(map(entry, kinds, labels)))) <= room:
            break
    while width(" ".join(entries)) > room and len(entries) > 1:
        entries[-2:] = ["..."]
    return " ".join(entries).rstrip() or "nothing for sale"


def what_it_does(kind: Kind) -> str:
    if isinstance(kind, ZombieKind):
        return f"Walks {count(kind.speed, 'cell')} a round, and bites for {kind.damage}."
    assert isinstance(kind, PlantKind)
    does = []
    if kind.shoots:
        reach = "at any range" if kind.range >= 9 else f"up to {count(kind.range, 'cell')} ahead"
        lanes = "in its lane" if kind.lanes == 1 else "in its lane or the two beside it"
        does.append(f"Hits one zombie for {kind.damage}, {reach}, {lanes}.")
    if kind.sun:
        does.append(f"Adds {kind.sun} sun a round.")
    return " ".join(does) or "Blocks its lane until it is eaten."


def _role(kind: Kind, kinds: tuple[Kind, ...]) -> str:
    if not isinstance(kind, PlantKind):
        traits = {"speed": "fast", "damage": "biter", "hp": "tough"}
        leads = (word for key, word in traits.items() if max(kinds, key=attrgetter(key)) is kind)
        return next(leads, "cheap" if kind is kinds[0] else "")
    if not kind.shoots:
        return "sun" if kind.sun else "wall"
    return "3-lane" if kind.lanes == 3 else "shoots" if kind.range > 2 else "punch"
