"""Pig in words."""

from collections.abc import Sequence

from pvzpig.core.log import Step
from pvzpig.core.values import Move
from pvzpig.core.words import count
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.engine.events import Rolled
from pvzpig.pig.engine.state import PigState
from pvzpig.pig.engine.turns import Turn, turns_by_seat
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.text.view import Scene, Suggestion, View


class PigView(View[PigState]):
    menu_has_extras = False  # its menu is 1 Roll, 2 Hold, 3 Quit

    def summary(self) -> Lines:
        return [
            "Roll to build a turn total, and hold to add it to your grand total.",
            f"A 1 loses the turn total. The first to hold with {self._target} or more wins.",
        ]

    def manual(self) -> Lines:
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

    def _action(self, step: Step[PigState]) -> str:
        before, after, event = step.before, step.after, step.event
        if not isinstance(event, Rolled):
            banked = Ink.GREEN(f"banks {before.turn_total}")
            return f"holds and {banked}: grand total {before.own + before.turn_total}."
        rolls = f"{'enters' if event.entered else 'rolls'} {Ink.BOLD(f'[{event.die}]')}"
        if event.die == 1:
            return f"{rolls} {Ink.RED('and busts')}, losing {count(before.turn_total, 'point')}."
        return f"{rolls}: turn total {after.turn_total}."

    def _victory(self, state: PigState) -> str:
        # Specification B4 - Display High Score
        how = "" if max(state.scores) >= self._target else " by resignation"
        return f"{how}! The game's high score is {max(state.scores)}."

    def position(self, n: int) -> Lines:
        return self._position(n, rows=None)

    def glance(self, n: int) -> Lines:
        seats = len(self._names)
        return self._position(n, rows=8 if seats <= 3 else 2 if seats <= 6 else 0)

    def _position(self, n: int, rows: int | None) -> Lines:
        state = self._log.state_at(n)
        return paragraphs(
            self._turn_tables(turns_by_seat(self._log, n, rows)),
            self._race(state),
            self.result(state) or self._turn_so_far(state),
        )

    def scene(self, room: int, height: int, planned: Sequence[Move] = ()) -> Scene:
        log, seats = self._log, len(self._names)
        status = self.result(log.state) or self._turn_so_far(log.state)
        board = [*self._race(log.state, room), "", *status]
        rows = max((height - len(board) - 11) // -(-seats // 3) - 2, 0)
        turns = self._turn_tables(turns_by_seat(log, log.last, rows))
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
            shown = " ".join([*[".."] * (len(dice) > 10), *dice[-10:], ending])
            rows.append((shorten(self.name(last.before.mover), 16), shown.strip()))
        return table(rows, "<<", heading=False) if rows else []

    def detail(self) -> Lines:
        return self._turn_tables(turns_by_seat(self._log, self._log.last)) or [
            "No turn is over yet."
        ]

    def crib(self) -> Lines:
        key = Ink.CYAN
        return [
            f"  {key('1')}, {key('r')} or {key('roll')}   {key('2')} or {key('hold')}   "
            f"{key('roll --hold-at 20')} plays the whole turn",
            *self.summary(),
        ]

    def progress(self, state: PigState) -> str:
        return f"{'-'.join(map(str, state.scores))} of {self._target}"

    def suggestions(self, state: PigState) -> list[Suggestion]:
        if not state.turn_total:
            whole_turn = Suggestion("roll --hold-at 20", "play the whole turn")
            return [Suggestion("roll", "roll the die"), whole_turn]
        roll = Suggestion("roll", f"risk the {state.turn_total}")
        hold = Suggestion("hold", f"bank {state.turn_total}{' and win' * state.holding_wins}")
        return [hold, roll] if state.holding_wins else [roll, hold]

    @property
    def _target(self) -> int:
        return self._log.state.rules.target

    def _race(self, state: PigState, room: int = 80) -> Lines:
        """A bar each: `#` for what is banked and `+` for what is at stake."""
        track, longest_name = (25, 30) if room >= 78 else (max(room - 36, 5), 14)

        def cells(points: int) -> int:
            return track * min(points, self._target) // self._target

        rows: list[tuple[object, ...]] = [("", "", "grand total", f"race to {self._target}")]
        for seat, score in enumerate(state.scores, 1):
            moving = seat == state.to_move
            banked = cells(score)
            at_stake = cells(score + state.turn_total) - banked if moving else 0
            bar = Ink.GREEN("#" * banked) + Ink.YELLOW("+" * at_stake)
            rest = "." * (track - banked - at_stake)
            name = shorten(self.name(seat), longest_name)
            rows.append((">" if moving else "", name, Ink.BOLD(score), f"[{bar}{rest}]"))
        return table(rows, "<<><")

    def _turn_so_far(self, state: PigState) -> Lines:
        turn_total = f"Turn total: {Ink.YELLOW(state.turn_total)}"
        unbanked = " (not yet banked)" if state.turn_total else ""
        return wrap(f"{Ink.BOLD(self.name(state.mover))} to move. {turn_total}{unbanked}.")

    def _turn_tables(self, turns: list[list[Turn]]) -> Lines:
        """Three seats to a table, which is what fits in 80 columns."""
        # Specification B1 - Display Turn Stats
        played = len(turns[0])
        tables = []
        for first in range(0, len(turns) if played else 0, 3):
            seats = range(first, min(first + 3, len(turns)))
            heads = [head for seat in seats for head in (shorten(self._names[seat], 14), "total")]
            rows = [
                (turn.number, *(cell for seat in seats for cell in _cells(turns[seat], row)))
                for row, turn in enumerate(turns[0])
            ]
            tables.append(table([("turn", *heads), *rows], ">" + "<>" * len(seats)))
        return paragraphs(*tables)


def _cells(turns: list[Turn], row: int) -> tuple[str, object]:
    if row >= len(turns):
        return "", ""
    turn = turns[row]
    return Ink.RED(f"bust, lost {turn.points}") if turn.bust else f"+{turn.points}", turn.score
