"""Plants vs. Zombies in words."""

from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, flow, paragraphs, wrap
from pvzpig.core.log import Step
from pvzpig.core.view import View
from pvzpig.core.words import a_or_an, count
from pvzpig.pvz.choices import affordable, free_cells
from pvzpig.pvz.effects import RoundBegan
from pvzpig.pvz.events import Planted, Spawned
from pvzpig.pvz.forecast import Forecast, certain_loser
from pvzpig.pvz.grid import Grid, cell_name
from pvzpig.pvz.kinds import Kind
from pvzpig.pvz.state import PvzState, Side
from pvzpig.pvz.text import advice, board
from pvzpig.pvz.text.narration import fighting


class PvzView(View[PvzState]):
    takes_typed_moves = True

    def summary(self) -> Lines:
        rounds = self._log.state.rules.rounds
        return [
            "Zombies walk in from the right; one in column A hits the house till the end.",
            f"Plants shoot and block them. The homeowner wins by lasting {rounds} rounds.",
        ]

    def manual(self) -> Lines:
        rules = self._log.state.rules
        steps = (
            f"Income. The homeowner gains {rules.sun_per_round} sun plus the plants' own. The "
            f"army gains {rules.coins_per_round} coins, and {rules.coins_growth} more each round.",
            "Plants attack. Each hits the nearest zombie in range to its right.",
            "Zombies act. Each bites the plant just left of it, or else walks.",
            "Every zombie in column A hits the house. No plant can reach one there, so it goes on "
            "until the game ends.",
            "The army places zombies in column J: spawn BZ 3, then end-round.",
            "The homeowner places plants in columns A to I: plant PS A3, then end-round.",
        )
        goal = (
            f"The zombies win if the house's {rules.hp} HP run out; the homeowner wins by lasting "
            f"{rules.rounds} rounds. The field has 6 rows and 10 columns, one unit to a cell. The "
            f"sides start with {rules.sun} sun and {rules.coins} coins. Each round:"
        )
        return paragraphs(
            wrap(goal),
            [line for number, step in enumerate(steps, 1) for line in wrap(step, f"  {number}. ")],
            board.shop(rules.plants),
            board.shop(rules.zombies),
        )

    def _deed(self, step: Step[PvzState]) -> str:
        if not isinstance(step.event, Planted | Spawned):
            return "ends the turn."
        unit = step.after.placed[-1]
        verb, money = ("plants", "sun") if isinstance(step.event, Planted) else ("spawns", "coins")
        return f"{verb} {a_or_an(unit.kind.name)} at {unit.cell} for {unit.kind.cost} {money}."

    def _aftermath(self, step: Step[PvzState]) -> Lines:
        if not step.effects or not isinstance(income := step.effects[0], RoundBegan):
            return []
        title = Ink.BOLD(f"Round {income.round}")
        return [
            f"      {title}: +{income.sun} sun, +{income.coins} coins",
            *fighting(step.effects, indent=6),
        ]

    def _interlude(self, step: Step[PvzState]) -> Lines:
        fought = step.effects and step.after.round > step.before.round
        return ["", *self._status(step.after), *board.field(step.after), ""] if fought else []

    def remarks(self, step: Step[PvzState]) -> Lines:
        if not isinstance(step.event, Planted | Spawned):
            return []
        why = advice.pointless(step.after, step.after.placed[-1])
        return wrap(why, lead=f"      {Ink.YELLOW('Note:')} ") if why else []

    def _margin(self, state: PvzState) -> str:
        score = self._log.game.score(state)
        how = " by resignation" if state.hp and state.rounds_left else ""
        if state.winner == Side.HOMEOWNER:
            return f"{how} as the homeowner! Score: {score} HP left."
        return f"{how} as the zombies! Score: {count(score, 'round')} to spare."

    def position(self, n: int, *, brief: bool = False) -> Lines:
        state = self._log.state_at(n)
        if state.over:
            return paragraphs([*self._status(state), *board.field(state)], self.result(state))
        forecast = Forecast(state)
        role = self._log.game.roles[state.mover - 1]
        money = "sun" if state.to_move == Side.HOMEOWNER else "coins"
        turn = f"{Ink.BOLD(self.name(state.mover))} ({role}) to move, with {state.purse} {money}:"
        return paragraphs(
            [*self._status(state), *board.field(state, forecast.breaches)],
            [] if brief else advice.outlook(state, forecast),
            [*advice.intruder_warning(state), *self._lost_cause(state)],
            [*wrap(turn), *board.shop(_stock(state), state.purse)],
        )

    def progress(self, state: PvzState) -> str:
        return f"round {state.round}, HP {state.hp}"

    def options(self, state: PvzState) -> list[tuple[str, str]]:
        defending = state.to_move == Side.HOMEOWNER
        cells = free_cells(state, Grid.LAWN if defending else (Grid.STREET,))
        options = [("end-round", "fight the next round" if defending else "finish placing")]
        if cells and (kinds := affordable(_stock(state), state.purse)):
            row, col = max(cells, key=lambda cell: _interest(state, cell[0]))
            example = (
                (f"plant {kinds[0].code} {cell_name(row, col)}", "or any plant, in columns A to I")
                if defending
                else (f"spawn {kinds[0].code} {row}", "or any zombie, in rows 1 to 6")
            )
            options.insert(0, example)
        if certain_loser(state) == state.to_move:
            options.append(("resign", "give up"))
        return options

    def menu(self, state: PvzState) -> list[tuple[str, str, str]]:
        place = (
            ("Plant", "plant", "Which plant, and where? (such as PS A3)")
            if state.to_move == Side.HOMEOWNER
            else ("Spawn", "spawn", "Which zombie, and which row? (such as BZ 3)")
        )
        return [place, ("End round", "end-round", "")]

    def _status(self, state: PvzState) -> Lines:
        rules, on = state.rules, not state.over
        figures = (
            Ink.BOLD(f"Round {state.round} of {rules.rounds}"),
            f"house {Ink.BOLD(state.hp)}/{rules.hp} HP",
            f"sun {Ink.YELLOW(state.sun)}" + f" (+{state.sun_income})" * on,
            f"coins {Ink.CYAN(state.coins)}" + f" (+{rules.coins_in(state.round + 1)})" * on,
        )
        return flow("", figures, " |")

    def _lost_cause(self, state: PvzState) -> Lines:
        if not (loser := certain_loser(state)):
            return []
        why = (
            "the zombies inside will bring the house down before the game ends"
            if loser == Side.HOMEOWNER
            else "there is no time left to bring the house down"
        )
        way_out = " You can resign." if self._log.header.seat(loser).human else ""
        return wrap(f"Defeat is certain for {self.name(loser)}: {why}.{way_out}")


def _stock(state: PvzState) -> tuple[Kind, ...]:
    return state.rules.plants if state.to_move == Side.HOMEOWNER else state.rules.zombies


def _interest(state: PvzState, row: int) -> int:
    """How good a lane is for an example move: busy, but not already broken through."""
    return -1 if state.field.intruder(row) else len(state.field.zombies[row - 1])
