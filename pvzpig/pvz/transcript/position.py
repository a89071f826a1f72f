"""A position in full, as a transcript ends with it. No screen may draw through this."""

from pvzpig.core.header import Header
from pvzpig.core.words import series
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind, PlantKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.transcript.narration import fighting
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, flow, paragraphs, shorten, table, wrap
from pvzpig.text.transcript import transcript_width


def bare(state: PvzState) -> Lines:
    return [*_status(state), *_lawn(state, {})]


def in_full(state: PvzState, header: Header) -> Lines:
    forecast, defeat = Forecast(state), _certain_defeat(state, header)
    role, money = ("homeowner", "sun") if state.mover == Side.HOMEOWNER else ("zombies", "coins")
    mover = Ink.BOLD(header.names[state.mover - 1])
    turn = f"{mover} ({role}) to move, with {state.purse} {money}:"
    return paragraphs(
        [*_status(state), *_lawn(state, forecast.breaches)],
        _forecast(state, forecast),
        [*_intruders(state), *(wrap(defeat, measure=transcript_width) if defeat else [])],
        [*wrap(turn, measure=transcript_width), *_shop(state.stock, state.purse)],
    )


def _status(state: PvzState) -> Lines:
    rules = state.rules
    sun, coins = f"sun {Ink.YELLOW(state.sun)}", f"coins {Ink.CYAN(state.coins)}"
    if not state.over:
        sun += f" (+{state.sun_income})"
        coins += f" (+{rules.coins_in(state.round + 1)})"
    figures = (
        Ink.BOLD(f"Round {state.round} of {rules.rounds}"),
        f"house {Ink.BOLD(state.hp)}/{rules.hp} HP",
        sun,
        coins,
    )
    return flow("", figures, " |")


def _certain_defeat(state: PvzState, header: Header) -> str:
    if not (loser := certain_loser(state)):
        return ""
    why = (
        "the zombies inside will bring the house down before the game ends"
        if loser == Side.HOMEOWNER
        else "there is no time left to bring the house down"
    )
    way_out = " You can resign." if header.seat(loser).human else ""
    return f"Defeat is certain for {header.names[loser - 1]}: {why}.{way_out}"


def _forecast(state: PvzState, forecast: Forecast) -> Lines:
    if not any(state.field.zombies):
        return []
    return [
        Ink.BOLD(f"Forecast for round {state.round + 1}, if nothing more is placed"),
        *fighting(forecast.next_effects, indent=2),
        *wrap(_prospect(state, forecast), lead=f"  {Ink.FAINT('ahead  ')}"),
    ]


def _prospect(state: PvzState, forecast: Forecast) -> str:
    lanes = [f"lane {row} in round {at}" for row, at in forecast.breaches.items()]
    ending = (
        f"the house falls in round {forecast.end.round}"
        if forecast.end.winner == Side.ARMY
        else "the house stands"
    )
    if lanes:
        return f"Zombies break through {series(lanes)}; {ending}."
    no_lane = "No other lane" if state.field.intruders else "No lane"
    return f"{no_lane} is broken through; {ending}."


def _intruders(state: PvzState) -> Lines:
    if not (inside := state.field.intruders):
        return []
    text = (
        f"No plant can reach column A: from {series(zombie.cell for zombie in inside)} the house "
        f"takes {state.field.siege} every round until the game ends."
    )
    return [Ink.RED(line) for line in wrap(text)]


def _shop(kinds: tuple[Kind, ...], purse: int) -> Lines:
    if not kinds:
        return ["  There is nothing to buy."]
    reach = "range" if isinstance(kinds[0], PlantKind) else "speed"
    rows: list[tuple[object, ...]] = [("", "", "cost", "HP", "damage", reach, "")]
    for kind in kinds:
        notes = _specials(kind)
        if kind.cost > purse:
            notes.append(Ink.FAINT(f"({kind.cost - purse} short)"))
        numbers = kind.cost, kind.hp, kind.damage or "-", getattr(kind, reach) or "-"
        rows.append(
            (
                Ink.BOLD(kind.code),
                shorten(kind.name, 18, transcript_width),
                *numbers,
                " ".join(notes),
            )
        )
    return table(rows, "<<>>>><", measure=transcript_width)


def _specials(kind: Kind) -> list[str]:
    specials = []
    if isinstance(kind, PlantKind) and kind.lanes == 3:
        specials.append("3 lanes")
    if isinstance(kind, PlantKind) and kind.sun:
        specials.append(f"+{kind.sun} sun a round")
    for ability, amount in kind.abilities.items():
        specials.append(ability.key if amount is True else f"{ability.key} {amount}")
    return specials


def _lawn(state: PvzState, breaches: dict[int, int]) -> Lines:
    hp = state.hp
    house = (" /\\ ", "/  \\", "|HP|", f"|{hp:>2}|" if hp < 100 else "|++|", "|[]|", "|__|")
    lines = [Ink.FAINT(" " * 7 + "".join(f"{letter:^6}" for letter in Grid.LETTERS).rstrip())]
    for row, wall in zip(Grid.ROWS, house, strict=True):
        cells = "".join(_cell(state, row, col) for col in Grid.COLUMNS)
        warning = Ink.YELLOW(f" ! round {breaches[row]}") if row in breaches else ""
        warning = Ink.RED(" ! inside") if state.field.intruder(row) else warning
        lines.append(f"{wall} {row}|{cells}|{warning}")
    return lines


def _cell(state: PvzState, row: int, col: int) -> str:
    if (unit := state.field.at(row, col)) is None:
        return Ink.FAINT(f"{'####' if (row, col) in state.rules.closed_cells else '.':^6}")
    hp = str(unit.hp)
    if unit.hp >= 1000:
        hp = f"{unit.hp // 1000}k" if unit.hp < 100_000 else "++"
    ink, lead = (Ink.GREEN, " ") if isinstance(unit, Plant) else (Ink.MAGENTA, "<")
    label = f"{lead}{unit.kind.code}{hp}"
    return ink(label) + " " * (6 - len(label))
