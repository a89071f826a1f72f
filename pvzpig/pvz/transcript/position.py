"""A position in full, as a transcript ends with it."""

from collections.abc import Mapping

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
    return [*status(state), *_lawn(state, {})]


def in_full(
    state: PvzState, header: Header, forecast: Forecast, breaches: Mapping[int, int]
) -> Lines:
    """`breaches` has the lanes to mark, each with the round in which it breaks."""
    defeat, mover = certain_defeat(state, header), header.names[state.mover - 1]
    return paragraphs(
        [*status(state), *_lawn(state, breaches)],
        outlook(state, forecast, breaches),
        [*intruder_warning(state), *(wrap(defeat, measure=transcript_width) if defeat else [])],
        [
            *wrap(whose_turn(state, mover), measure=transcript_width),
            *shop_table(state.stock, state.purse),
        ],
    )


def status(state: PvzState, room: int = 80) -> Lines:
    rules, on = state.rules, not state.over
    figures = (
        Ink.BOLD(f"Round {state.round} of {rules.rounds}"),
        f"house {Ink.BOLD(state.hp)}/{rules.hp} HP",
        f"sun {Ink.YELLOW(state.sun)}" + f" (+{state.sun_income})" * on,
        f"coins {Ink.CYAN(state.coins)}" + f" (+{rules.coins_in(state.round + 1)})" * on,
    )
    return flow("", figures, " |", room)


def certain_defeat(state: PvzState, header: Header) -> str:
    if not (loser := certain_loser(state)):
        return ""
    why = (
        "the zombies inside will bring the house down before the game ends"
        if loser == Side.HOMEOWNER
        else "there is no time left to bring the house down"
    )
    way_out = " You can resign." if header.seat(loser).human else ""
    return f"Defeat is certain for {header.names[loser - 1]}: {why}.{way_out}"


def currency(state: PvzState) -> str:
    return "sun" if state.to_move == Side.HOMEOWNER else "coins"


def whose_turn(state: PvzState, name: str) -> str:
    role = "homeowner" if state.to_move == Side.HOMEOWNER else "zombies"
    return f"{Ink.BOLD(name)} ({role}) to move, with {state.purse} {currency(state)}:"


def outlook(state: PvzState, forecast: Forecast, breaches: Mapping[int, int]) -> Lines:
    if not any(state.field.zombies):
        return []
    return [
        Ink.BOLD(f"Forecast for round {state.round + 1}, if nothing more is placed"),
        *fighting(forecast.next_effects, indent=2),
        *wrap(_prospect(state, forecast, breaches), lead=f"  {Ink.FAINT('ahead  ')}"),
    ]


def _prospect(state: PvzState, forecast: Forecast, breaches: Mapping[int, int]) -> str:
    lanes = [f"lane {row} in round {at}" for row, at in breaches.items()]
    ending = (
        f"the house falls in round {forecast.end.round}"
        if forecast.end.winner == Side.ARMY
        else "the house stands"
    )
    if breaches:
        return f"Zombies break through {series(lanes)}; {ending}."
    return f"No {'other ' * bool(state.field.intruders)}lane is broken through; {ending}."


def intruder_warning(state: PvzState) -> Lines:
    if not (inside := state.field.intruders):
        return []
    text = (
        f"No plant can reach column A: from {series(zombie.cell for zombie in inside)} the house "
        f"takes {state.field.siege} every round until the game ends."
    )
    return [Ink.RED(line) for line in wrap(text)]


def shop_table(kinds: tuple[Kind, ...], purse: int | None = None) -> Lines:
    """One side's units with their numbers. With a purse, those out of reach are marked."""
    if not kinds:
        return ["  There is nothing to buy."]
    reach = "range" if isinstance(kinds[0], PlantKind) else "speed"
    rows: list[tuple[object, ...]] = [("", "", "cost", "HP", "damage", reach, "")]
    for kind in kinds:
        notes = _specials(kind)
        if purse is not None and kind.cost > purse:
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
    if not isinstance(kind, PlantKind):
        return []
    return ["3 lanes"] * (kind.lanes == 3) + [f"+{kind.sun} sun a round"] * (kind.sun > 0)


def _lawn(state: PvzState, breaches: Mapping[int, int]) -> Lines:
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
    hp = str(unit.hp) if unit.hp < 1000 else f"{unit.hp // 1000}k" if unit.hp < 10**5 else "++"
    ink, lead = (Ink.GREEN, " ") if isinstance(unit, Plant) else (Ink.MAGENTA, "<")
    return ink(label := f"{lead}{unit.kind.code}{hp}") + " " * (6 - len(label))
