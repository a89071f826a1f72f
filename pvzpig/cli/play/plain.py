"""A game in plain lines, for piped answers and for terminals that can't redraw."""

from pvzpig.cli.output import console
from pvzpig.cli.play import prompts
from pvzpig.cli.play.controller import Controller, Request
from pvzpig.core.errors import GameOver, NotUnderstood, Refused
from pvzpig.games import screen_view, shell_view
from pvzpig.text.layout import paragraphs


def play(controller: Controller) -> None:
    """Plays to the end. Raises `Leave` on quitting."""
    _tell(controller)
    while not controller.log.state.over:
        try:
            if controller.computers_turn:
                request = controller.obey("step --all")
            else:
                request = controller.take(_ask(controller))
        except (NotUnderstood, Refused, GameOver) as error:
            prompts.explain(error.message, error.hint)
            request = Request.CHANGES if controller.catch_up() else Request.NOTHING
        if request is Request.HINT:
            hint = controller.hint()
            console.say(["", *([hint] if isinstance(hint, str) else hint.report.lines)])
        elif request is Request.HELP:
            console.say(["", *controller.help()])
        elif request is not Request.NOTHING:
            _tell(controller)


def _ask(controller: Controller) -> str:
    if controller.asking:
        return prompts.read_line(controller.asking.question)
    menu = controller.menu()
    console.say(["", *prompts.menu_line([item.label for item in menu])])
    other_way = ", or type a move" if screen_view(controller.log).menu_has_extras else ""
    return prompts.read_line(f"Choose 1-{len(menu)}{other_way}:")


def _tell(controller: Controller) -> None:
    log, view = controller.log, shell_view(controller.log)
    news = view.happenings(controller.told, brief=False)
    position = view.position(log.last) + view.reason(log.last)
    tips = [tip for tip in (controller.tip, controller.offer()) if tip]
    console.say(["", *paragraphs(news, position, tips)])
    controller.told, controller.tip = log.last, ""
