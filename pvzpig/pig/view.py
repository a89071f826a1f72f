"""Pig in words."""

from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.core.log import Step
from pvzpig.core.view import View
from pvzpig.core.words import count
from pvzpig.pig.events import Rolled
from pvzpig.pig.solution import Solution
from pvzpig.pig.state import PigState
from pvzpig.pig.turns import Turn, turns_by_seat


class PigView(View[PigState]):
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

    def _deed(self, step: Step[PigState]) -> str:
        before, after, event = step.before, step.after, step.event
        if not isinstance(event, Rolled):
            banked = Ink.GREEN(f"banks {before.turn_total}")
            return f"holds and {banked}: grand total {before.own + before.turn_total}."
        rolls = f"{'enters' if event.entered else 'rolls'} {Ink.BOLD(f'[{event.die}]')}"
        if event.die == 1:
            return f"{rolls} {Ink.RED('and busts')}, losing {count(before.turn_total, 'point')}."
        return f"{rolls}: turn total {after.turn_total}."

    def _margin(self, state: PigState) -> str:
        how = "" if max(state.scores) >= self._target else " by resignation"
        return f"{how}! The game's high score is {max(state.scores)}."

    def position(self, n: int, *, brief: bool = False) -> Lines:
        state = self._log.state_at(n)
        return paragraphs(
            self._turn_tables(turns_by_seat(self._log, n), brief=brief),
            self._race(state),
            self.result(state) or self._turn_so_far(state),
        )

    def progress(self, state: PigState) -> str:
        return f"{'-'.join(map(str, state.scores))} of {self._target}"

    def options(self, state: PigState) -> list[tuple[str, str]]:
        at_stake = f"risk the {state.turn_total}" if state.turn_total else "roll the die"
        banks = f"bank {state.turn_total}{' and win' if state.holding_wins else ''}"
        if not state.turn_total:
            return [("roll", at_stake), ("roll --hold-at 20", "play the whole turn")]
        options = [("roll", at_stake), ("hold", banks)]
        return options[::-1] if state.holding_wins else options

    def menu(self, state: PigState) -> list[tuple[str, str, str]]:
        return [("Roll", "roll", ""), ("Hold", "hold", "")]

    @property
    def _target(self) -> int:
        return self._log.state.rules.target

    def _race(self, state: PigState) -> Lines:
        """A bar each: `#` for what is banked and `+` for what is at stake."""

        def cells(points: int) -> int:
            return 25 * min(points, self._target) // self._target

        rows: list[tuple[object, ...]] = [("", "", "grand total", f"race to {self._target}")]
        for seat, score in enumerate(state.scores, 1):
            moving = seat == state.to_move
            banked = cells(score)
            at_stake = cells(score + state.turn_total) - banked if moving else 0
            bar = Ink.GREEN("#" * banked) + Ink.YELLOW("+" * at_stake)
            rest = "." * (25 - banked - at_stake)
            name = shorten(self.name(seat), 30)
            rows.append((">" if moving else "", name, Ink.BOLD(score), f"[{bar}{rest}]"))
        return table(rows, "<<><")

    def _turn_so_far(self, state: PigState) -> Lines:
        turn_total = f"Turn total: {Ink.YELLOW(state.turn_total)}"
        unbanked = " (not yet banked)" if state.turn_total else ""
        return wrap(f"{Ink.BOLD(self.name(state.mover))} to move. {turn_total}{unbanked}.")

    def _turn_tables(self, turns: list[list[Turn]], *, brief: bool) -> Lines:
        """Three seats to a table, which is what fits in 80 columns."""
        played = len(turns[0])
        numbers = range(max(played - 6, 0) if brief else 0, played)
        tables = []
        for first in range(0, len(turns) if played else 0, 3):
            seats = range(first, min(first + 3, len(turns)))
            heads = [head for seat in seats for head in (shorten(self._names[seat], 14), "total")]
            rows = [
                (number + 1, *(cell for seat in seats for cell in _cells(turns[seat], number)))
                for number in numbers
            ]
            tables.append(table([("turn", *heads), *rows], ">" + "<>" * len(seats)))
        return paragraphs(*tables)


def _cells(turns: list[Turn], number: int) -> tuple[str, object]:
    if number >= len(turns):
        return "", ""
    turn = turns[number]
    return Ink.RED(f"bust, lost {turn.points}") if turn.bust else f"+{turn.points}", turn.score
