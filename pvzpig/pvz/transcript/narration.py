"""A round's effects, grouped so that a busy round stays readable."""

from collections.abc import Iterable, Iterator

from pvzpig.core.values import Effects
from pvzpig.core.words import series
from pvzpig.pvz.engine.effects import Attack, Bit, Died, HouseHit, Shot, Spent, Walked
from pvzpig.pvz.engine.grid import cell_name
from pvzpig.pvz.engine.unit import Unit
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, flow
from pvzpig.text.transcript import transcript_width


def fighting(effects: Effects, indent: int, *, brief: bool = False) -> Lines:
    """A labelled line for each kind of thing that happened. `brief` leaves out what is plain."""
    shots = [each for each in effects if isinstance(each, Shot)]
    bites = [each for each in effects if isinstance(each, Bit)]
    steps = [each for each in effects if isinstance(each, Walked)]
    deaths = [each.unit for each in effects if isinstance(each, Died)]
    hits = [each for each in effects if isinstance(each, HouseHit)]
    spent = [each.unit for each in effects if isinstance(each, Spent)]
    charges = charges_in(effects)
    groups = {
        "shots": [_volley(volley) for volley in _by_target(shots)],
        "spent": [f"{unit.kind.name} {unit.cell}" for unit in spent],
        "jumps": [_jump(step) for step in steps if step.over],
        "bites": [_bite(each, each in charges) for each in bites],
        "deaths": [Ink.BOLD(f"{unit.kind.name} {unit.cell}") for unit in deaths],
        "steps": [
            f"{tag(step.unit)}>{cell_name(step.unit.row, step.to)}"
            for step in steps
            if not step.over
        ],
        "house": [Ink.RED(f"-{hit.damage} from {tag(hit.attacker)}") for hit in hits],
    }
    return [
        line
        for label, pieces in groups.items()
        if pieces and not (brief and label in ("deaths", "steps"))
        for line in flow(
            f"{'':{indent}}{Ink.FAINT(f'{label:<7}')}", pieces, ",", measure=transcript_width
        )
    ]


def charges_in(effects: Effects) -> list[Bit]:
    """The bites of zombies that had walked in the same round."""
    arrived = {(each.unit.row, each.to) for each in effects if isinstance(each, Walked)}
    bites = (each for each in effects if isinstance(each, Bit))
    return [bite for bite in bites if (bite.attacker.row, bite.attacker.col) in arrived]


def _by_target(attacks: Iterable[Attack]) -> list[list[Attack]]:
    volleys: dict[tuple[int, int], list[Attack]] = {}
    for attack in attacks:
        volleys.setdefault((attack.target.row, attack.target.col), []).append(attack)
    return [volleys[cell] for cell in sorted(volleys)]


def _volley(attacks: list[Attack]) -> str:
    target, damage = attacks[0].target, sum(attack.damage for attack in attacks)
    hits = f" in {len(attacks)} hits" if len(attacks) > 1 else ""
    left = f"{target.hp - damage} left" if target.hp > damage else "dead"
    notes = [left, *_abilities([each for each in attacks if isinstance(each, Shot)])]
    return f"{tag(target)} -{damage}{hits} ({'; '.join(notes)})"


def _abilities(shots: list[Shot]) -> Iterator[str]:
    """What they did to one zombie."""
    for how, told in (("pierce", "pierced"), ("splash", "splashed")):
        if plants := [tag(shot.attacker) for shot in shots if shot.how == how]:
            yield f"{told} by {plants[0] if len(plants) == 1 else f'{len(plants)} plants'}"
    if blocked := sum(shot.blocked for shot in shots):
        yield f"armour blocked {blocked}"
    if any(shot.chill for shot in shots) and shots[-1].damage < shots[-1].target.hp:
        yield "chilled"


def _jump(step: Walked) -> str:
    over = series(cell_name(step.unit.row, col) for col in step.over)
    return f"{tag(step.unit)} over {over} to {cell_name(step.unit.row, step.to)}"


def _bite(bite: Bit, is_charge: bool) -> str:
    return f"{tag(bite.attacker)} {'charges' if is_charge else 'on'} {_volley([bite])}"


def tag(unit: Unit) -> str:
    return f"{unit.kind.code} {unit.cell}"
