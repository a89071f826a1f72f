"""Plants vs. Zombies in words."""

from collections.abc import Sequence

from pvzpig.core.dice import computer_dice
from pvzpig.core.log import Step
from pvzpig.core.values import Move
from pvzpig.core.words import a_or_an, count
from pvzpig.pvz.ai.handicap import Ladder
from pvzpig.pvz.choices import affordable, free_cells, kind_of
from pvzpig.pvz.effects import RoundBegan
from pvzpig.pvz.events import Planted, Sow, Spawn, Spawned
from pvzpig.pvz.forecast import Forecast, certain_loser
from pvzpig.pvz.grid import Grid, cell_name
from pvzpig.pvz.state import PvzState, Side
from pvzpig.pvz.text import advice
from pvzpig.pvz.text.board import Lawn
from pvzpig.pvz.text.narration import fighting, toll
from pvzpig.pvz.text.reasons import turn_in_short, why_over
from pvzpig.pvz.text.shop import shop_line, shop_table
from pvzpig.pvz.unit import Unit
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, flow, paragraphs, shorten, wrap
from pvzpig.text.view import MenuItem, Scene, Suggestion, View


class PvzView(View[PvzState]):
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
            shop_table(rules.plants),
            shop_table(rules.zombies),
        )

    def briefing(self) -> Lines:
        header, notes = self._log.header, []
        if header.seat(Side.ARMY).ai == "normal":
            from pvzpig.pvz.ai.gentle import temper_of

            temper = temper_of(computer_dice(header.seed, Side.ARMY))
            part = "a third of" if temper.share < 1 else "nearly all"
            notes.append(
                f"on this seed the normal army is {temper.name}: it spends {part} its income "
                "until late in the game. level-1 to level-10 are the same on every seed."
            )
        for side, seat in enumerate(header.players, 1):
            rung = self._log.game.rung_of(seat.ai)
            if rung and (share := Ladder.handicap(rung, side).share) < 100:
                money = "fixed sun income" if side == Side.HOMEOWNER else "coins"
                notes.append(f"{seat.ai} may spend {share}% of its {money}. The rest piles up.")
        return [line for note in notes for line in wrap(note, lead="Note: ")]

    def caveats(self) -> Lines:
        log = self._log
        if not log.has_custom_rules or not any(log.game.rung_of(s.ai) for s in log.header.players):
            return []
        return wrap(
            "on custom rules the levels put their handicaps on hard's search, since the "
            "self-taught player knows the default numbers only.",
            lead="Note: ",
        )

    def detail(self) -> Lines:
        state, fight = self._log.state, self._last_fight()
        return paragraphs(
            self._aftermath(fight, brief=False) if fight else [],
            advice.outlook(state, Forecast(state)),
            advice.intruder_warning(state),
            shop_table(state.stock, state.purse),
        )

    def keys(self, state: PvzState) -> list[tuple[str, str]]:
        code = state.stock[0].code.lower() if state.stock else ""
        defending = state.to_move == Side.HOMEOWNER
        placing = (f"{code} a1 a2", "plant") if defending else (f"{code} 3 4", "spawn")
        return [*[placing] * bool(code), ("e", "end round")]

    def crib(self) -> Lines:
        rules, key = self._log.state.rules, Ink.CYAN
        return [
            f"  {key('sf a1 a2')}  plants a kind on cells   {key('bz 3 4')}  spawns one in rows",
            f"  {key('e')}         ends the round           {key('e 3')}     passes 3 (or: e all)",
            "",
            *paragraphs(shop_table(rules.plants), shop_table(rules.zombies), self.summary()),
        ]

    def _action(self, step: Step[PvzState]) -> str:
        if not isinstance(step.event, Planted | Spawned):
            return "ends the turn."
        unit = step.after.placed[-1]
        verb, money = ("plants", "sun") if isinstance(step.event, Planted) else ("spawns", "coins")
        return f"{verb} {a_or_an(unit.kind.name)} at {unit.cell} for {unit.kind.cost} {money}."

    def _aftermath(self, step: Step[PvzState], *, brief: bool) -> Lines:
        if not step.effects or not isinstance(income := step.effects[0], RoundBegan):
            return []
        title = Ink.BOLD(f"Round {income.round}")
        return [
            f"      {title}: +{income.sun} sun, +{income.coins} coins",
            *fighting(step.effects, indent=6, brief=brief),
        ]

    def _interlude(self, step: Step[PvzState]) -> Lines:
        if not self.chapter(step):
            return []
        return ["", *self._status(step.after), *Lawn(step.after).lines(), ""]

    def remark(self, step: Step[PvzState]) -> str:
        event = step.event
        if not isinstance(event, Planted | Spawned) or self._log.header.seat(event.player).ai:
            return ""
        return advice.pointless(step.after, step.after.placed[-1]) or ""

    def _victory(self, state: PvzState) -> str:
        score = self._log.game.score(state) or 0
        how = " by resignation" if state.hp and state.rounds_left else ""
        if state.winner == Side.HOMEOWNER:
            return f"{how} as the homeowner! Score: {score} HP left."
        return f"{how} as the zombies! Score: {count(score, 'round')} to spare."

    def position(self, n: int) -> Lines:
        state = self._log.state_at(n)
        if state.over:
            return paragraphs([*self._status(state), *Lawn(state).lines()], self.result(state))
        forecast = Forecast(state)
        return paragraphs(
            [*self._status(state), *Lawn(state, forecast).lines()],
            advice.outlook(state, forecast),
            [*advice.intruder_warning(state), *self._lost_cause(state)],
            [*wrap(self._turn(state)), *shop_table(state.stock, state.purse)],
        )

    def reason(self, n: int) -> Lines:
        return wrap(f"Result: {why_over(self._log, n)}.") if self._log.state_at(n).over else []

    def glance(self, n: int) -> Lines:
        state = self._log.state_at(n)
        if state.over:
            return paragraphs(
                [*self._status(state), *Lawn(state).lines()], self.result(state) + self.reason(n)
            )
        forecast = Forecast(state)
        lawn = Lawn(state, forecast, marked=True)
        ahead = self._lost_cause(state) or [advice.short_prospect(state, forecast)]
        if state.field.intruders:
            ahead = [
                Ink.RED(
                    f"No plant can reach column A: the house takes {state.field.siege} every round."
                ),
                *ahead,
            ]
        return paragraphs(
            [*self._status(state), *lawn.lines(), *filter(None, (lawn.legend(), *ahead))],
            [self._turn(state, 36), f"  {shop_line(state.stock, state.purse, 77)}"],
        )

    def scene(self, room: int, height: int, planned: Sequence[Move] = ()) -> Scene:
        state = self._log.state
        forecast = Forecast(state)
        units = [_unit_of(state, move) for move in planned if isinstance(move, Sow | Spawn)]
        lawn = Lawn(state, forecast, marked=True, planned=units, room=room)
        money = f"{state.purse:>3} {_currency(state)}"
        shop = f"{Ink.YELLOW(money)}  {shop_line(state.stock, state.purse, room - len(money) - 2)}"
        board = [self._status(state, room)[0], *lawn.lines(), shop]
        notes = [lawn.legend()]
        for label, text in self._news(forecast):
            notes += wrap(text, Ink.FAINT(f"{label:<6}"), room) if text else []
        if height >= 36:
            notes = paragraphs(notes, advice.outlook(state, forecast), shop_table(state.stock))
        elif state.round == 1 and room >= 70:  # there is little news yet, and much to learn
            notes = [*filter(None, notes), *shop_table(state.stock)]
        return Scene(board, notes)

    def _last_fight(self) -> Step[PvzState] | None:
        steps = self._log.back_from(self._log.last)
        return next((step for step in steps if self.chapter(step)), None)

    def _news(self, forecast: Forecast) -> list[tuple[str, str]]:
        state, fight = self._log.state, self._last_fight()
        steps = self._log.back_from(self._log.last)
        theirs = next((step for step in steps if step.before.to_move != state.to_move), None)
        placed = ""
        if theirs and theirs.before.placed:
            verb = "planted" if state.to_move == Side.ARMY else "sent"
            name = shorten(self.name(theirs.before.mover), 20)
            placed = f"{name} {verb} {turn_in_short(theirs.before.placed)}."
        coming = f"Round {state.round + 1}: {toll(forecast.next_effects)}."
        return [
            ("Last", f"Round {state.round}: {toll(fight.effects)}." if fight else ""),
            ("New", placed),
            ("Next", coming if any(state.field.zombies) else ""),
            ("Ahead", self._certainty(state) or advice.short_prospect(state, forecast)),
        ]

    def progress(self, state: PvzState) -> str:
        return f"round {state.round}, HP {state.hp}"

    def suggestions(self, state: PvzState) -> list[Suggestion]:
        defending = state.to_move == Side.HOMEOWNER
        cells = free_cells(state, Grid.LAWN if defending else (Grid.STREET,))
        options = [("end-round", "fight the next round" if defending else "finish placing")]
        if shortcut := self.shortcut(state):
            options.append(shortcut)
        elif cells and (kinds := affordable(state.stock, state.purse)):
            row, col = max(cells, key=lambda cell: _interest(state, cell[0]))
            example = (
                (f"plant {kinds[0].code} {cell_name(row, col)}", "or any plant, in columns A to I")
                if defending
                else (f"spawn {kinds[0].code} {row}", "or any zombie, in rows 1 to 6")
            )
            options.insert(0, example)
        if certain_loser(state) == state.to_move:
            options.append(("resign", "give up"))
        return [Suggestion(*option) for option in options]

    def shortcut(self, state: PvzState) -> Suggestion | None:
        settled = certain_loser(state) and state.rounds_left > 1
        return Suggestion("end-round --times all", "pass to the end") if settled else None

    def menu(self, state: PvzState) -> list[MenuItem]:
        place = (
            MenuItem("Plant", "plant", "Which plant, and where? (such as PS A3)")
            if state.to_move == Side.HOMEOWNER
            else MenuItem("Spawn", "spawn", "Which zombie, and which row? (such as BZ 3)")
        )
        return [place, MenuItem("End round", "end-round", "")]

    def chapter(self, step: Step[PvzState]) -> str:
        fought = step.effects and step.after.round > step.before.round
        return f"Round {step.after.round}" if fought else ""

    def cast(self) -> object:
        from pvzpig.pvz import guide
        from pvzpig.pvz.history import History

        return {"cards": guide.cards(self._log.state.rules), "totals": History(self._log).totals()}

    def figures(self, state: PvzState) -> object:
        from pvzpig.pvz import guide

        return None if state.over else guide.incomes(state)

    def choices(self, state: PvzState) -> object:
        from pvzpig.pvz import guide

        return guide.choices(state)

    def _turn(self, state: PvzState, longest_name: int = 200) -> str:
        name = Ink.BOLD(shorten(self.name(state.mover), longest_name))
        role = self._log.game.roles[state.mover - 1]
        return f"{name} ({role}) to move, with {state.purse} {_currency(state)}:"

    def _status(self, state: PvzState, room: int = 80) -> Lines:
        rules, on = state.rules, not state.over
        figures = (
            Ink.BOLD(f"Round {state.round} of {rules.rounds}"),
            f"house {Ink.BOLD(state.hp)}/{rules.hp} HP",
            f"sun {Ink.YELLOW(state.sun)}" + f" (+{state.sun_income})" * on,
            f"coins {Ink.CYAN(state.coins)}" + f" (+{rules.coins_in(state.round + 1)})" * on,
        )
        return flow("", figures, " |", room)

    def _lost_cause(self, state: PvzState) -> Lines:
        return wrap(text) if (text := self._certainty(state)) else []

    def _certainty(self, state: PvzState) -> str:
        if not (loser := certain_loser(state)):
            return ""
        why = (
            "the zombies inside will bring the house down before the game ends"
            if loser == Side.HOMEOWNER
            else "there is no time left to bring the house down"
        )
        way_out = " You can resign." if self._log.header.seat(loser).human else ""
        return f"Defeat is certain for {self.name(loser)}: {why}.{way_out}"


def _currency(state: PvzState) -> str:
    return "sun" if state.to_move == Side.HOMEOWNER else "coins"


def _unit_of(state: PvzState, move: Sow | Spawn) -> Unit:
    col = move.col if isinstance(move, Sow) else Grid.STREET
    return Unit.fresh(kind_of(state.stock, move.kind), move.row, col)


def _interest(state: PvzState, row: int) -> int:
    """How good a lane is for an example move: busy, but not already broken through."""
    return -1 if state.field.intruder(row) else len(state.field.zombies[row - 1])
