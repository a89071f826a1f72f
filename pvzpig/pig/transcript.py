"""The text of `replay` for Pig. It is released, and never changes."""

from pvzpig.core.log import Log, Step
from pvzpig.core.words import count
from pvzpig.pig.engine.events import Rolled
from pvzpig.pig.engine.state import PigState
from pvzpig.pig.engine.turns import Turn, turns_by_seat
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, Measure, paragraphs, shorten, table, wrap
from pvzpig.text.transcript import Transcript, transcript_width


class PigTranscript(Transcript[PigState]):
    def position(self, n: int) -> Lines:
        result = self.result(self._log.state_at(n))
        return Scoresheet(self._log, transcript_width).position(n, None, result)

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
        how = "" if max(state.scores) >= state.rules.target else " by resignation"
        return f"{how}! The game's high score is {max(state.scores)}."


class Scoresheet:
    """The turns played so far, and the race to the target."""

    def __init__(self, log: Log[PigState], measure: Measure) -> None:
        self._log = log
        self._names = log.header.names
        self._target = log.state.rules.target
        self._measure = measure

    def position(self, n: int, rows: int | None, result: Lines) -> Lines:
        state = self._log.state_at(n)
        return paragraphs(
            self.turn_tables(turns_by_seat(self._log, n, rows)),
            self.race(state),
            result or self.turn_so_far(state),
        )

    def race(self, state: PigState, room: int = 80) -> Lines:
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
            name = shorten(self._names[seat - 1], longest_name, self._measure)
            rows.append((">" if moving else "", name, Ink.BOLD(score), f"[{bar}{rest}]"))
        return table(rows, "<<><", measure=self._measure)

    def turn_so_far(self, state: PigState) -> Lines:
        turn_total = f"Turn total: {Ink.YELLOW(state.turn_total)}"
        unbanked = " (not yet banked)" if state.turn_total else ""
        name = Ink.BOLD(self._names[state.mover - 1])
        return wrap(f"{name} to move. {turn_total}{unbanked}.", measure=self._measure)

    def turn_tables(self, turns: list[list[Turn]]) -> Lines:
        """Three seats to a table, which is what fits in 80 columns."""
        # Specification B1 - Display Turn Stats
        played = len(turns[0])
        tables = []
        for first in range(0, len(turns) if played else 0, 3):
            seats = range(first, min(first + 3, len(turns)))
            names = (shorten(self._names[seat], 14, self._measure) for seat in seats)
            heads = [head for name in names for head in (name, "total")]
            rows = [
                (turn.number, *(cell for seat in seats for cell in _cells(turns[seat], row)))
                for row, turn in enumerate(turns[0])
            ]
            tables.append(
                table([("turn", *heads), *rows], ">" + "<>" * len(seats), measure=self._measure)
            )
        return paragraphs(*tables)


def _cells(turns: list[Turn], row: int) -> tuple[str, object]:
    if row >= len(turns):
        return "", ""
    turn = turns[row]
    return Ink.RED(f"bust, lost {turn.points}") if turn.bust else f"+{turn.points}", turn.score
