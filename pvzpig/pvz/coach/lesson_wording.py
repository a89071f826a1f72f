"""A lesson in words. It gives both figures, and says what differed and no more."""

from pvzpig.core.words import count
from pvzpig.pvz.coach.lessons import AbilityAtWork, Lesson, Topic, Window
from pvzpig.pvz.coach.loser import Loser
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.state import Side


def lesson_in_words(lesson: Lesson, window: Window, loser: Loser) -> str:
    money = "sun" if window.seat == Side.HOMEOWNER else "coins"
    if not window.has_line:
        waste = _waste(lesson, loser, money)
        return f"The largest waste, which need not be why the game was lost: {waste}."
    if lesson.topic in (Topic.KIND, Topic.LANE, Topic.LATE, Topic.SOON):
        sentences = _spending(lesson, window, loser, money)
    else:
        waste = _waste(lesson, loser, money)
        sentences = [f"{_rounds(window)}, {waste}.", _in_the_line(lesson, money)]
    if lesson.ability:
        sentences.append(_ability(lesson.ability, loser))
    return " ".join(sentences)


def _rounds(window: Window, last: int | None = None) -> str:
    last = window.until - 1 if last is None else last
    if last <= window.first:
        return f"In round {window.first}"
    joiner = "and" if last == window.first + 1 else "to"
    return f"In rounds {window.first} {joiner} {last}"


def _spending(lesson: Lesson, window: Window, loser: Loser, money: str) -> list[str]:
    game, line = lesson.amount
    against = f"and {loser.you} spent {game or 'nothing'}"
    if lesson.topic is Topic.LANE:
        spends = f"spends {line} {money} in lane {lesson.at}"
        return [f"{_rounds(window)} the winning line {spends}, {against} there."]
    kinds = _plural(lesson.kind)
    if lesson.topic is Topic.KIND:
        spends = f"spends {line} {money} on {kinds}"
        sentences = [f"{_rounds(window)} the winning line {spends}, {against} on them."]
        if lesson.instead:
            other, (games, lines) = lesson.instead
            sentences.append(
                f"{loser.at_the_start} put {games} into {_plural(other)}, where it puts "
                f"{lines or 'nothing'}."
            )
        return sentences
    spends = f"{_rounds(window, lesson.at)} the winning line spends"
    if lesson.topic is Topic.LATE:
        return [f"{spends} {line} {money}, {against}. The largest gap is in {kinds}."]
    only = f"only {line} {money}" if line else f"no {money}"
    return [f"{spends} {only} and keeps the rest, {against}. The largest gap is in {kinds}."]


def _waste(lesson: Lesson, loser: Loser, money: str) -> str:
    amount, out_of, kinds = lesson.amount.game, lesson.out_of.game, _plural(lesson.kind)
    own, fights = f"{loser.your} {kinds}", count(out_of, "fight")
    bought = f"the {kinds} that {loser.you} bought"
    return {
        Topic.ARMOUR: f"armour blocked {amount} of the {out_of} damage of {own}",
        Topic.OVERKILL: f"{own} lost {amount} of their {out_of} damage to overkill",
        Topic.QUEUE: f"{own} stood in a queue for {amount} of their {fights}",
        Topic.IDLE: f"{own} had no target in {amount} of their {fights}",
        Topic.SUN: f"{bought} cost {out_of} sun, and earned {out_of - amount}",
        Topic.HARMLESS: f"{amount} of {loser.your} {out_of} {kinds} never bit anything",
        Topic.UNSPENT: f"{loser.you} left {amount} {money} unspent in the last turn that mattered",
    }[lesson.topic]


def _in_the_line(lesson: Lesson, money: str) -> str:
    amount, out_of = lesson.amount.line, lesson.out_of.line
    if lesson.topic is Topic.SUN:
        if not out_of:
            return "The winning line buys none."
        earned = f"earn {out_of - amount}" if amount else "pay for themselves"
        return f"Those of the winning line cost {out_of} {money}, and {earned}."
    return f"In the winning line it is {amount} of {out_of}."


def _ability(at_work: AbilityAtWork, loser: Loser) -> str:
    kind, ability, (game, line) = at_work
    kinds = _plural(kind)
    in_the_line, in_the_game = {
        "pierce": (f"The piercing of {kinds} deals {line}", f"dealt {game}"),
        "splash": (f"The splash of {kinds} deals {line}", f"dealt {game}"),
        "chill": (f"The chill of {kinds} takes away {count(line, 'step')}", f"took {game}"),
        "once": (f"{kinds}, which strike once, kill {line} coins' worth", f"killed {game}"),
        "armour": (f"The armour of {kinds} blocks {line} damage", f"blocked {game}"),
        "vault": (f"{kinds} jump a plant {_times(line)}", f"did so {_times(game)}"),
        "charge": (f"{kinds} bite on arrival {_times(line)}", f"did so {_times(game)}"),
    }[ability.key]
    return f"{in_the_line} in the winning line, and {in_the_game} in {loser.your} game."


def _times(number: int) -> str:
    return {0: "at no time", 1: "once", 2: "twice"}.get(number, f"{number} times")


def _plural(kind: Kind | None) -> str:
    if kind is None:
        return ""
    if kind.name.endswith(("s", "x", "sh", "ch")):
        return f"{kind.name}es"
    return f"{kind.name}s"
