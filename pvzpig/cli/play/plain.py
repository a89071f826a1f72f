"""A game in plain lines, for piped answers and for terminals that can't redraw."""

from pvzpig.cli.output import console
from pvzpig.cli.play import prompts
from pvzpig.cli.play.controller import Sitting, Wish
from pvzpig.core.errors import GameOver, NotUnderstood, Refused
from pvzpig.games import view_of
from pvzpig.text.layout import paragraphs


def play(sitting: Sitting) -> None:
    """Plays to the end. Raises `Leave` on quitting."""
    _tell(sitting)
    while not sitting.log.state.over:
        try:
            if sitting.computers_turn:
                wish = sitting.obey("step --all")
            else:
                wish = sitting.take(_ask(sitting))
        except (NotUnderstood, Refused, GameOver) as error:
            prompts.explain(error.message, error.hint)
            wish = Wish.CHANGES if sitting.catch_up() else Wish.NOTHING
        if wish is Wish.HINT:
            console.say(["", *sitting.hint().report.lines])
        elif wish is Wish.HELP:
            console.say(["", *sitting.help()])
        elif wish is not Wish.NOTHING:
            _tell(sitting)


def _ask(sitting: Sitting) -> str:
    if sitting.asking:
        return prompts.read_line(sitting.asking.question)
    menu = sitting.menu()
    console.say(["", *prompts.menu_line([item.label for item in menu])])
    other_way = ", or type a move" if view_of(sitting.log).menu_has_extras else ""
    return prompts.read_line(f"Choose 1-{len(menu)}{other_way}:")


def _tell(sitting: Sitting) -> None:
    log, view = sitting.log, view_of(sitting.log)
    news = view.happenings(sitting.told, brief=False)
    position = view.position(log.last) + view.reason(log.last)
    tips = [tip for tip in (sitting.tip, sitting.offer()) if tip]
    console.say(["", *paragraphs(news, position, tips)])
    sitting.told, sitting.tip = log.last, ""
