"""The parts of a set-up that name cells: those that are closed, and the units that start there."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from attrs import field, frozen, validators

from pvzpig.core.checks import between
from pvzpig.core.errors import NotUnderstood, inside
from pvzpig.core.words import a_or_an, either, quote, whole_number
from pvzpig.pvz.engine.grid import Cell, Grid, read_cell
from pvzpig.pvz.engine.kinds import Kind, PlantKind, kinds_called
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie


@frozen(slots=False)
class Start:
    """How things stand when round 1's placing begins."""

    units: tuple[str, ...] = ()  # each is a kind, a cell, and its HP if that is not full
    # A purse, in place of the starting money and the first income.
    sun: int | None = field(default=None, validator=validators.optional(between(0)))
    coins: int | None = field(default=None, validator=validators.optional(between(0)))
    to_move: int = field(default=2, validator=between(1, 2))  # the army's seat, or the homeowner's


def read_closed(typed: Sequence[str]) -> frozenset[Cell]:
    with inside("closed"):
        if len(typed) > 1000:
            raise NotUnderstood(f"{len(typed):,} entries are too many", "List each cell once.")
        return frozenset(cell for text in typed for cell in _read_block(text))


def read_units(typed: Iterable[str], kinds: Sequence[Kind], closed: frozenset[Cell]) -> list[Unit]:
    """By row, then column."""
    units: dict[Cell, Unit] = {}
    for text in typed:
        with inside(f"start.units: {quote(text)}"):
            unit = _read_unit(text, kinds)
            _check_place(unit, units.get((unit.row, unit.col)), closed)
        units[unit.row, unit.col] = unit
    return [units[cell] for cell in sorted(units)]


def unit_text(unit: Unit) -> str:
    if unit.hp == unit.kind.hp:
        return f"{unit.kind.code} {unit.cell}"
    return f"{unit.kind.code} {unit.cell} {unit.hp}"


def _read_block(text: str) -> Iterable[Cell]:
    """One cell, or all from one corner to another, as a spreadsheet has it: `A1:J2`."""
    if not (corners := re.fullmatch(r"\s*([^\W\d]\d+)\s*[:-]\s*([^\W\d]\d+)\s*", text)):
        return [read_cell(text)]
    rows, columns = zip(*map(read_cell, corners.groups()), strict=True)
    return product(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1))


def _read_unit(text: str, kinds: Sequence[Kind]) -> Unit:
    found = re.fullmatch(r"\s*(.+?)[\s,]+([^\W\d]\s?\d+|\d+[^\W\d])(?:[\s,]+(\S+))?\s*", text[:200])
    if not found:
        raise NotUnderstood(
            "this is not a kind and a cell",
            'Write "SF A1", or "WN D3 7" for a unit with 7 HP left.',
        )
    name, cell, typed_hp = found.groups()
    meant = kinds_called(name, kinds)
    if len(meant) != 1:
        cause = "more than one kind is called" if meant else "these rules have no kind"
        codes = either(kind.code for kind in meant or kinds)
        raise NotUnderstood(f"{cause} {quote(name)}", f"Use {codes}." if kinds else "Take it out.")
    kind = meant[0]
    hp = kind.hp if typed_hp is None else whole_number(typed_hp)
    if hp is None or not 1 <= hp <= kind.hp:
        raise NotUnderstood(
            f"{a_or_an(kind.name)} has 1 to {kind.hp} HP, not {quote(typed_hp)}",
            "Leave the number out for full HP.",
        )
    row, col = read_cell(cell)
    if isinstance(kind, PlantKind):
        return Plant(kind, row, col, hp)
    return Zombie(kind, row, col, hp)


def _check_place(unit: Unit, other: Unit | None, closed: frozenset[Cell]) -> None:
    if other:
        raise NotUnderstood(
            f"{unit.cell} already holds {a_or_an(other.kind.name)}", "A cell holds one unit."
        )
    if isinstance(unit, Plant) and unit.col == Grid.STREET:
        raise NotUnderstood("a plant can't stand in column J", "Plants go in columns A to I.")
    if isinstance(unit, Plant) and (unit.row, unit.col) in closed:
        raise NotUnderstood(f"{unit.cell} is closed", "Move the plant, or open the cell.")
