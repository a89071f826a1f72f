"""The lawn, drawn in as many columns as there are."""

from collections.abc import Sequence
from typing import ClassVar

from pvzpig.pvz.engine.forecast import Fate, Forecast
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.engine.unit import Unit
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, flow


class Lawn:
    """Plants are in capitals. A zombie has a `<` before it or, where cells are narrow, is small."""

    SIGNS: ClassVar[dict[Fate, tuple[str, str]]] = {
        Fate.DIES: ("x", "will die"),
        Fate.SPENT: ("^", "will strike"),
        Fate.BITTEN: ("*", "will be bitten"),
        Fate.ENTERED: ("<-", "a zombie steps here"),
    }

    def __init__(
        self,
        state: PvzState,
        forecast: Forecast | None = None,
        *,
        planned: Sequence[Unit] = (),
        room: int = 80,
    ) -> None:
        self._state = state
        self._breaches = forecast.threats if forecast else {}
        self._fates = forecast.fates() if forecast else {}
        self._room = room
        self._planned = {(unit.row, unit.col): unit for unit in planned}
        self._roomy = room >= 79  # for the house, and for whole words beside the lanes
        self._cell_width = _cell_width(room)

    def lines(self) -> Lines:
        hp = self._state.hp
        house = (" /\\ ", "/  \\", "|HP|", f"|{hp:>2}|" if hp < 100 else "|++|", "|[]|", "|__|")
        letters = "".join(f"{letter:^{self._cell_width}}" for letter in Grid.LETTERS)
        lines = [Ink.FAINT(" " * (7 if self._roomy else 2) + letters.rstrip())]
        for row, wall in zip(Grid.ROWS, house, strict=True):
            cells = "".join(self._cell(row, col) for col in Grid.COLUMNS)
            lane = f"{row}|{cells}|{self._warning(row)}"
            lines.append(f"{wall} {lane}" if self._roomy else lane)
        return lines

    def legend(self) -> Lines:
        """What the marks on show mean."""
        keys = [" ".join(self.SIGNS[fate]) for fate in self.SIGNS if fate in self._fates.values()]
        if self._breaches:
            keys.append("! lane breaks")
        if self._planned:
            keys.append("+ hint")
        if self._state.rules.closed:
            keys.append("# closed")
        return [Ink.FAINT(line) for line in flow("", keys, " ", self._room) if line]

    def _warning(self, row: int) -> str:
        if self._state.field.intruder(row):
            return Ink.RED(" ! inside" if self._roomy else " !in")
        if row in self._breaches:
            at = self._breaches[row]
            return Ink.YELLOW(f" ! round {at}" if self._roomy else f" !{at}")
        return ""

    def _cell(self, row: int, col: int) -> str:
        unit, width = self._state.field.at(row, col), self._cell_width
        fate = self._fates.get((row, col))
        sign = self.SIGNS[fate][0] if fate else ""
        if planned := self._planned.get((row, col)):
            return Ink.CYAN(f"+{planned.kind.code}".center(width))
        if unit is None:
            if (row, col) in self._state.rules.closed_cells:
                sign = sign.center(width - 2, "#")
            return Ink.FAINT(f"{sign or '.':^{width}}")
        is_plant, code = isinstance(unit, Plant), unit.kind.code
        hp = _in_three_signs(unit.hp)
        if width == 6:
            label = f"{' ' if is_plant else '<'}{code}"
        else:
            label = code if is_plant else code.lower()
        if width > 3:
            label += hp if len(label + hp + sign) <= width else "++"
        ink = Ink.GREEN if is_plant else Ink.MAGENTA
        return ink(label) + (Ink.RED(sign) if sign else "") + " " * (width - len(label + sign))


def _cell_width(room: int) -> int:
    """The widest of which ten fit, with the row's number and its warning."""
    if room >= 68:
        return 6
    return 5 if room >= 58 else 3


def _in_three_signs(hp: int) -> str:
    if hp < 1000:
        return str(hp)
    return f"{hp // 1000}k" if hp < 100_000 else "++"
