"""What Plants vs. Zombies shows in the shell, on the screen of `play`, and on a page.

What a plain move does not show is imported where it is used.
"""

from collections.abc import Sequence

from pvzpig.core.log import Step
from pvzpig.core.values import Decision, Move
from pvzpig.core.words import either
from pvzpig.pvz.engine.choices import affordable, free_cells
from pvzpig.pvz.engine.events import Planted, Spawned
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid, cell_name
from pvzpig.pvz.engine.settled import certain_loser, is_broke
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text import advice, position
from pvzpig.pvz.text.board import Lawn
from pvzpig.pvz.text.shop import shop_table
from pvzpig.text.layout import Lines, paragraphs, wrap
from pvzpig.text.views import MenuItem, PageView, Scene, ScreenView, ShellView, Suggestion


class PvzShellView(ShellView[PvzState]):
    def summary(self) -> Lines:
        from pvzpig.pvz.text import manual

        return manual.summary(self._log.state.rules)

    def manual(self) -> Lines:
        from pvzpig.pvz.text import manual

        return manual.manual(self._log.state.rules)

    def briefing(self) -> Lines:
        from pvzpig.pvz.text import manual

        return manual.briefing(self._log)

    def caveats(self) -> Lines:
        from pvzpig.pvz.text import manual

        return manual.caveats(self._log)

    def position(self, n: int) -> Lines:
        state = self._log.state_at(n)
        if state.over:
            lawn = [*position.status(state), *Lawn(state).lines()]
            return paragraphs(lawn, self.result(n))
        return position.in_full(state, self._log.header)

    def glance(self, n: int) -> Lines:
        state = self._log.state_at(n)
        if state.over:
            return self.position(n) + self.reason(n)
        return position.at_a_glance(state, self._log.header)

    def remark(self, step: Step[PvzState]) -> str:
        event = step.event
        if not isinstance(event, Planted | Spawned) or self._log.header.seat(event.player).ai:
            return ""
        return advice.pointless(step.after, step.after.placed[-1]) or ""

    def reason(self, n: int) -> Lines:
        from pvzpig.pvz.text.phrases import why_over

        return wrap(f"Result: {why_over(self._log, n)}.") if self._log.state_at(n).over else []

    def progress(self, state: PvzState) -> str:
        return f"round {state.round}, HP {state.hp}"

    def stage(self, state: PvzState) -> str:
        return f"Round {state.round}"

    def sketch(self, state: PvzState) -> Lines:
        lanes = {row: list[str]() for row in Grid.ROWS}
        for unit in state.units:
            lanes[unit.row].append(f"{unit.kind.code}{unit.hp} at {unit.cell}")
        turn = "over" if state.over else f"{self._log.game.roles[state.mover - 1]} to move"
        return [
            f"{self.progress(state)}, sun {state.sun}, coins {state.coins}, {turn}",
            *(f"lane {row}: {', '.join(units) or 'empty'}" for row, units in lanes.items()),
        ]

    def in_short(self, event: Decision) -> str:
        return self._log.game.command_for(event)

    def suggestions(self, state: PvzState) -> list[Suggestion]:
        defending = state.to_move == Side.HOMEOWNER
        options = [("end-round", "fight the next round" if defending else "finish placing")]
        if shortcut := self.shortcut(state):
            options.append(shortcut)
        elif example := _example(state):
            verb, noun = ("plant", "plant") if defending else ("spawn", "zombie")
            options.insert(0, (f"{verb} {example}", f"or any {noun}, {_where_to_place(state)}"))
        if certain_loser(state) == state.to_move:
            options.append(("resign", "give up"))
        return [Suggestion(*option) for option in options]

    def shortcut(self, state: PvzState) -> Suggestion | None:
        is_idle = self.why_idle(state) and state.rounds_left > 1
        return Suggestion("end-round --times all", "pass to the end") if is_idle else None

    def why_idle(self, state: PvzState) -> str:
        if certain_loser(state):
            return "The result is settled."
        # The command passes for every person, so none of them may have anything to lose by it.
        people = [n for n, seat in enumerate(self._log.header.players, 1) if seat.human]
        is_stuck = not state.over and all(is_broke(state, seat) for seat in people)
        return "You can never place anything again." if is_stuck else ""


class PvzScreenView(ScreenView[PvzState]):
    def help(self) -> Lines:
        from pvzpig.pvz.text import manual

        return manual.keys_help(self._log.state.rules)

    def scene(self, room: int, height: int, planned: Sequence[Move] = ()) -> Scene:
        from pvzpig.pvz.text import scene

        return scene.scene(self._log, room, height, planned)

    def detail(self) -> Lines:
        from pvzpig.pvz.text import scene

        state, fight = self._log.state, scene.last_fight(self._log)
        return paragraphs(
            self._shell.transcript.aftermath(fight, brief=False) if fight else [],
            position.forecast_in_full(state, Forecast(state)),
            shop_table(state.stock, state.purse),
            position.other_side(state),
        )

    def keys(self, state: PvzState) -> list[tuple[str, str]]:
        end_round = ("e", "end round")
        if not state.stock:
            return [end_round]
        open_cells = [(row, col) for col in Grid.COLUMNS for row in Grid.ROWS]
        open_cells = [cell for cell in open_cells if cell not in state.rules.closed_cells]
        if state.to_move == Side.HOMEOWNER:
            places, verb = [cell_name(*cell).lower() for cell in open_cells[:2]], "plant"
        else:
            places, verb = [str(row) for row, col in open_cells if col == Grid.STREET][:2], "spawn"
        return [(" ".join([state.stock[0].code.lower(), *places]), verb), end_round]

    def menu(self, state: PvzState) -> list[MenuItem]:
        example = _example(state)
        such_as = f" (such as {example})" if example else ""
        if state.to_move == Side.HOMEOWNER:
            place = MenuItem("Plant", "plant", f"Which plant, and where?{such_as}")
        else:
            place = MenuItem("Spawn", "spawn", f"Which zombie, and which row?{such_as}")
        return [place, MenuItem("End round", "end-round")]


class PvzPageView(PageView[PvzState]):
    draws_better_turns = True

    def chapter(self, step: Step[PvzState]) -> str:
        fought = step.effects and step.after.round > step.before.round
        return f"Round {step.after.round}" if fought else ""

    def cast(self) -> object:
        from pvzpig.pvz.text import page_data

        return page_data.cards(self._log.state.rules)

    def picture(self) -> object:
        from pvzpig.pvz.text import page_data

        return page_data.picture(self._log.state_at(0))

    def totals(self) -> object:
        from pvzpig.pvz.ledger import kinds_in_brief

        return kinds_in_brief(self._log)

    def figures(self, state: PvzState) -> object:
        from pvzpig.pvz.text import page_data

        return page_data.figures(state)

    def outlook(self, state: PvzState) -> str:
        from pvzpig.pvz.text import page_data

        return page_data.outlook(state, self._log.header)

    def choices(self, state: PvzState) -> object:
        from pvzpig.pvz.text import page_data

        return page_data.choices(state)


def _columns_of(state: PvzState) -> Sequence[int]:
    """Those in which the mover places."""
    return Grid.LAWN if state.to_move == Side.HOMEOWNER else (Grid.STREET,)


def _example(state: PvzState) -> str:
    """A kind and a place that the mover could choose now, if there is one."""
    cells, kinds = free_cells(state, _columns_of(state)), affordable(state.stock, state.purse)
    if not cells or not kinds:
        return ""
    row, col = max(cells, key=lambda cell: _interest(state, cell[0]))
    return f"{kinds[0].code} {cell_name(row, col) if state.to_move == Side.HOMEOWNER else row}"


def _where_to_place(state: PvzState) -> str:
    closed, columns = state.rules.closed_cells, _columns_of(state)
    rows = [row for row in Grid.ROWS if any((row, col) not in closed for col in columns)]
    if state.to_move == Side.HOMEOWNER and len(rows) == len(Grid.ROWS):
        return "on any open cell" if closed else "in columns A to I"
    if len(rows) == 1:
        return f"in row {rows[0]}"
    if len(rows) > 2 and rows == list(range(rows[0], rows[-1] + 1)):
        return f"in rows {rows[0]} to {rows[-1]}"
    return f"in row {either(rows)}"


def _interest(state: PvzState, row: int) -> int:
    """How good a lane is for an example move: busy, but not already broken through."""
    return -1 if state.field.intruder(row) else len(state.field.zombies[row - 1])
