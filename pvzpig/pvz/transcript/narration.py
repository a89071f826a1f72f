"""A round's effects, grouped so that a busy round stays readable."""

from collections.abc import Iterable

from pvzpig.core.values import Effects
from pvzpig.pvz.engine.effects import Attack, Bit, Died, HouseHit, Shot, Walked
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
    groups = {
        "shots": [_volley(volley) for volley in _by_target(shots)],
        "bites": [f"{tag(bite.attacker)} on {_volley([bite])}" for bite in bites],
        "deaths": [Ink.BOLD(f"{unit.kind.name} {unit.cell}") for unit in deaths],
        "steps": [f"{tag(step.unit)}>{cell_name(step.unit.row, step.to)}" for step in steps],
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


def _by_target(attacks: Iterable[Attack]) -> list[list[Attack]]:
    volleys: dict[tuple[int, int], list[Attack]] = {}
    for attack in attacks:
        volleys.setdefault((attack.target.row, attack.target.col), []).append(attack)
    return [volleys[cell] for cell in sorted(volleys)]


def _volley(attacks: list[Attack]) -> str:
    target, damage = attacks[0].target, sum(attack.damage for attack in attacks)
    hits = f" in {len(attacks)} hits" if len(attacks) > 1 else ""
    left = f"{target.hp - damage} left" if target.hp > damage else "dead"
    return f"{tag(target)} -{damage}{hits} ({left})"


def tag(unit: Unit) -> str:
    return f"{unit.kind.code} {unit.cell}"
