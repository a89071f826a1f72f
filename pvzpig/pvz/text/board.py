"""The field and the shop, drawn in 80 columns."""

from collections.abc import Mapping

from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, shorten, table
from pvzpig.pvz.grid import Grid
from pvzpig.pvz.kinds import Kind, PlantKind, ZombieKind
from pvzpig.pvz.plant import Plant
from pvzpig.pvz.state import PvzState
from pvzpig.pvz.unit import Unit


def field(state: PvzState, breaches: Mapping[int, int] | None = None) -> Lines:
    """Plants are in capitals, and zombies have a `<` for the way that they walk."""
    house = (
        " /\\ ",
        "/  \\",
        "|HP|",
        f"|{state.hp:>2}|" if state.hp < 100 else "|++|",
        "|[]|",
        "|__|",
    )
    inside = {zombie.row for zombie in state.field.intruders}
    lines = [Ink.FAINT(" " * 7 + "".join(f"{letter:^6}" for letter in Grid.LETTERS).rstrip())]
    for row, wall in zip(Grid.ROWS, house, strict=True):
        cells = "".join(_cell(state.field.at(row, col)) for col in Grid.COLUMNS)
        if row in inside:
            mark = Ink.RED(" ! inside")
        else:
            mark = Ink.YELLOW(f" ! round {breaches[row]}") if breaches and row in breaches else ""
        lines.append(f"{wall} {row}|{cells}|{mark}")
    return lines


def _cell(unit: Unit | None) -> str:
    if unit is None:
        return Ink.FAINT("  .   ")
    hp = str(unit.hp) if unit.hp < 1000 else f"{unit.hp // 1000}k" if unit.hp < 100_000 else "++"
    if isinstance(unit, Plant):
        return Ink.GREEN(f" {unit.kind.code}{hp:<3}")
    return Ink.MAGENTA(f"<{unit.kind.code}{hp:<3}")


def shop(kinds: tuple[Kind, ...], purse: int | None = None) -> Lines:
    """One side's units with their numbers. With a purse, those out of reach are marked."""
    if not kinds:
        return ["  There is nothing to buy."]
    reach = "range" if isinstance(kinds[0], PlantKind) else "speed"
    rows: list[tuple[object, ...]] = [("", "", "cost", "HP", "damage", reach, "")]
    for kind in kinds:
        notes = _specials(kind)
        if purse is not None and kind.cost > purse:
            notes.append(Ink.FAINT(f"({kind.cost - purse} short)"))
        numbers = kind.cost, kind.hp, kind.damage or "-", getattr(kind, reach) or "-"
        rows.append((Ink.BOLD(kind.code), shorten(kind.name, 18), *numbers, " ".join(notes)))
    return table(rows, "<<>>>><")


def _specials(kind: Kind) -> list[str]:
    if isinstance(kind, ZombieKind):
        return []
    assert isinstance(kind, PlantKind)
    return ["3 lanes"] * (kind.lanes == 3) + [f"+{kind.sun} sun a round"] * (kind.sun > 0)
