"""What Pig shows in the shell and on the screen of `play`."""

from collections.abc import Sequence
from math import ceil

from pvzpig.core.log import Step
from pvzpig.core.values import Decision, Move
from pvzpig.core.words import series
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.engine.events import Rolled
from pvzpig.pig.engine.state import PigState
from pvzpig.pig.engine.turns import turns_by_seat
from pvzpig.pig.transcript import Scoresheet
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, width, wrap
from pvzpig.text.views import Scene, ScreenView, ShellView, Suggestion


class PigShellView(ShellView[PigState]):
    def summary(self) -> Lines:
        return [
            "Roll to build a turn total, and hold to add it to your grand total.",
            f"A 1 loses the turn total. The first to hold with {self._target} or more wins.",
        ]

    def manual(self) -> Lines:
        scores = self._log.state.rules.start.scores
        return [
            "Players take turns with one die. On your turn, decide again and again:",
            "",
            "  roll  2 to 6 is added to your turn total.",
            "        A 1 is a bust: the turn ends and its total is lost.",
            "  hold  Your turn total is added to your grand total, and the turn ends.",
            "",
            f"The first whose grand total reaches {self._target} wins. Points count only once",
            "held, so with enough on the table you must still hold. Two to ten can play.",
            "The level hold-at-N, for any N, holds at a turn total of N.",
            *([f"This game starts from the grand totals {series(scores)}."] if scores else []),
        ]

    def caveats(self) -> Lines:
        if Solution.covers(self._log.state):
            return []
        if not any(seat.ai == "hard" for seat in self._log.header.players):
            return []
        return wrap(
            f"hard is perfect for two seats and a target up to {Solution.LARGEST_TARGET}; "
            "here it plays keep-pace.",
            lead="Note: ",
        )

    def position(self, n: int) -> Lines:
        return self._position(n, rows=None)

    def glance(self, n: int) -> Lines:
        seats = len(self._log.header.players)
        if seats <= 3:  # whose turns fit in one table
            return self._position(n, rows=8)
        return self._position(n, rows=2 if seats <= 6 else 0)

    def _position(self, n: int, rows: int | None) -> Lines:
        return Scoresheet(self._log, width).position(n, rows, self.result(n))

    def progress(self, state: PigState) -> str:
        return f"{'-'.join(map(str, state.scores))} of {self._target}"

    def stage(self, state: PigState) -> str:
        return f"Turn {state.turns // len(state.scores) + 1}: {self.transcript.name(state.mover)}"

    def sketch(self, state: PigState) -> Lines:
        turn = "over" if state.over else f"seat {state.mover} to move with {state.turn_total}"
        return [f"{self.progress(state)}, {turn}"]

    def in_short(self, event: Decision) -> str:
        if not isinstance(event, Rolled):
            return "hold"
        return f"roll --die {event.die}" if event.entered else f"roll [{event.die}]"

    def suggestions(self, state: PigState) -> list[Suggestion]:
        if not state.turn_total:
            whole_turn = Suggestion("roll --hold-at 20", "play the whole turn")
            return [Suggestion("roll", "roll the die"), whole_turn]
        roll = Suggestion("roll", f"risk the {state.turn_total}")
        if state.holding_wins:
            return [Suggestion("hold", f"bank {state.turn_total} and win"), roll]
        return [roll, Suggestion("hold", f"bank {state.turn_total}")]

    @property
    def _target(self) -> int:
        return self._log.state.rules.target


class PigScreenView(ScreenView[PigState]):
    menu_has_extras = False  # its menu is 1 Roll, 2 Hold, 3 Quit

    def scene(self, room: int, height: int, planned: Sequence[Move] = ()) -> Scene:
        log, seats = self._log, len(self._log.header.players)
        sheet = Scoresheet(log, width)
        status = self._shell.result(log.last) or sheet.turn_so_far(log.state)
        board = [*sheet.race(log.state, room), "", *status]
        tables, spare_lines = ceil(seats / 3), height - len(board) - 11
        rows = max(spare_lines // tables - 2, 0)  # a table has a heading, and a gap
        turns = sheet.turn_tables(turns_by_seat(log, log.last, rows))
        return Scene(board, ["", *paragraphs(self._latest_turns(), turns)])

    def _latest_turns(self) -> Lines:
        """The dice of this turn and the two before, a line each."""
        turns: dict[int, list[Step[PigState]]] = {}
        for step in self._log.back_from(self._log.last):
            if step.before.turns < self._log.state.turns - 2:
                break
            turns.setdefault(step.before.turns, []).insert(0, step)
        rows = []
        for _, steps in sorted(turns.items()):
            dice = [f"[{step.event.die}]" for step in steps if isinstance(step.event, Rolled)]
            last, ending = steps[-1], ""
            if last.effects:
                points = last.before.turn_total
                busted = isinstance(last.event, Rolled)
                ending = Ink.RED(f"bust, lost {points}") if busted else Ink.GREEN(f"+{points}")
            if len(dice) > 10:
                dice = ["..", *dice[-10:]]
            shown = " ".join([*dice, ending])
            rows.append(
                (shorten(self._shell.transcript.name(last.before.mover), 16), shown.strip())
            )
        return table(rows, "<<", heading=False) if rows else []

    def detail(self) -> Lines:
        turns = turns_by_seat(self._log, self._log.last)
        return Scoresheet(self._log, width).turn_tables(turns) or ["No turn is over yet."]

    def help(self) -> Lines:
        key = Ink.CYAN
        return [
            f"  {key('1')}, {key('r')} or {key('roll')}   {key('2')} or {key('hold')}   "
            f"{key('roll --hold-at 20')} plays the whole turn",
            *self._shell.summary(),
        ]
