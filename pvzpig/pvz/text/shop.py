"""The kinds, each with what it does: in a word, in a table, and in sentences."""

from operator import attrgetter

from pvzpig.core.words import count
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, flow, shorten, table, width, wrap


def shop_lines(kinds: tuple[Kind, ...], purse: int, lead: str, room: int, most: int) -> Lines:
    """With the longest labels that fit so many lines. Brackets dim a kind without colour too."""

    def entry(kind: Kind, label: str) -> str:
        words = label.format(name=kind.name, cost=kind.cost, role=_role(kind, kinds))
        if kind.cost > purse:
            return Ink.FAINT(f"({kind.code} {words})")
        return f" {Ink.BOLD(kind.code)} {words} "  # as wide, so that nothing shifts

    for label in ("{name} {cost}, {role}", "{role} {cost}", "{cost}"):
        entries = [entry(kind, label) for kind in kinds]
        lines = flow(lead, entries or ["nothing for sale"], room=room)
        if len(lines) <= most and max(map(width, lines)) <= room:
            break
    while len(lines) > most and len(entries) > 1:
        entries[-2:] = ["..."]
        lines = flow(lead, entries, room=room)
    return [line.rstrip() for line in lines]


def shop_table(kinds: tuple[Kind, ...], purse: int | None = None) -> Lines:
    """One side's kinds with their numbers. With a purse, those out of reach are marked."""
    if not kinds:
        return ["  There is nothing to buy."]
    reach = "range" if isinstance(kinds[0], PlantKind) else "speed"
    rows: list[tuple[object, ...]] = [("", "", "cost", "HP", "damage", reach)]
    for kind in kinds:
        numbers = kind.cost, kind.hp, kind.damage or "-", getattr(kind, reach) or "-"
        rows.append((Ink.BOLD(kind.code), shorten(kind.name, 18), *numbers))
    heading, *leads = table(rows, "<<>>>>")
    lines = [heading]
    for kind, lead in zip(kinds, leads, strict=True):
        words = ", ".join(_in_brief(kind, kinds)).split()
        if purse is not None and kind.cost > purse:
            words.append(Ink.FAINT(f"({kind.cost - purse} short)"))
        lines += flow(f"{lead}  ", words)
    return lines


def abilities_explained(kinds: tuple[Kind, ...]) -> Lines:
    """A few sentences on each kind that has one."""
    gifted = (kind for kind in kinds if kind.abilities)
    return [line for k in gifted for line in wrap(what_it_does(k), f"  {Ink.BOLD(k.code)}  ")]


def what_it_does(kind: Kind) -> str:
    abilities = [each.rule.format(n=n, damage=kind.damage) for each, n in kind.abilities.items()]
    if isinstance(kind, ZombieKind):
        does = [f"Walks {count(kind.speed, 'cell')} a round, and bites for {kind.damage}."]
        return " ".join(does + abilities)
    assert isinstance(kind, PlantKind)
    does = []
    if kind.shoots:
        reach = "at any range" if kind.range >= 9 else f"up to {count(kind.range, 'cell')} ahead"
        lanes = "in its lane" if kind.lanes == 1 else "in its lane or the two beside it"
        does += [f"Hits the nearest zombie for {kind.damage}, {reach}, {lanes}.", *abilities]
    if kind.sun:
        does.append(f"Adds {kind.sun} sun a round.")
    return " ".join(does) or "Blocks its lane until it is eaten."


def _in_brief(kind: Kind, kinds: tuple[Kind, ...]) -> list[str]:
    words = [ability.brief.format(n=n) for ability, n in kind.abilities.items()]
    if isinstance(kind, PlantKind):
        if kind.shoots and kind.lanes == 3:
            words.append("3 lanes")
        if kind.sun:
            words.append(f"+{kind.sun} sun a round")
        return words or ["hits one zombie" if kind.shoots else "blocks its lane"]
    best = {"fast": "the fastest", "biter": "bites hardest", "tough": "the toughest"}
    return words or [best.get(_role(kind, kinds), "walks and bites")]


def _role(kind: Kind, kinds: tuple[Kind, ...]) -> str:
    if isinstance(kind, PlantKind) and kind.once and kind.splash:
        return "bomb"
    if kind.abilities:
        return list(kind.abilities)[-1].role
    if not isinstance(kind, PlantKind):
        traits = {"speed": "fast", "damage": "biter", "hp": "tough"}
        for key, word in traits.items():
            *others, most = sorted(kinds, key=attrgetter(key))
            if most is kind and others and getattr(others[-1], key) < getattr(kind, key):
                return word
        return "cheap" if kind is kinds[0] else "plain"
    if not kind.shoots:
        return "sun" if kind.sun else "wall"
    if kind.lanes == 3:
        return "3-lane"
    return "shoots" if kind.range > 2 else "punch"
