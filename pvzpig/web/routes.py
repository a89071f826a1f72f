"""The server's addresses, each with the handler that answers it."""

from collections.abc import Callable
from typing import TypeVar

from flask import Response, abort, request

from pvzpig.core.values import Document
from pvzpig.store.convert import structure
from pvzpig.web.handlers import AskedChallenge, AskedSequel, Click, Handlers, NewGame
from pvzpig.web.page import as_json

T = TypeVar("T")


def routes(handlers: Handlers) -> dict[str, Callable[[], Response]]:
    """By method and path."""
    return {
        "GET /": lambda: Response(handlers.start_page()),
        "GET /game": lambda: Response(handlers.play_page(asked("save"))),
        "GET /replay": lambda: Response(handlers.replay_page(asked("save"))),
        "GET /api/alive": lambda: _answer(None),
        "GET /api/saves": lambda: _answer(handlers.saves(asked("stamp"))),
        "GET /api/record": lambda: _answer(handlers.record(asked("name"))),
        "GET /api/name": lambda: _answer(handlers.check_name(asked("name"))),
        "GET /api/level": lambda: _answer(
            handlers.next_level(
                asked("game"), asked("name"), asked("role") or None, asked("variant")
            )
        ),
        "GET /api/news": lambda: _answer(handlers.news(asked("save"), asked("stamp"))),
        "GET /api/hint": lambda: _answer(handlers.hint(asked("save"))),
        "GET /api/review": lambda: _answer(handlers.review(asked("save"))),
        "GET /api/review-all": lambda: _answer(handlers.review(asked("save"), every_turn=True)),
        "POST /api/new": lambda: _answer(handlers.start_game(_sent(NewGame))),
        "POST /api/challenge": lambda: _answer(handlers.start_challenge(_sent(AskedChallenge))),
        "POST /api/sequel": lambda: _answer(handlers.sequel(_sent(AskedSequel))),
        "POST /api/move": lambda: _answer(handlers.move(_sent(Click))),
    }


def asked(name: str) -> str:
    """From the query of the request in hand."""
    return request.args.get(name, "")


def _sent(kind: type[T]) -> T:
    try:
        return structure(request.get_json(), kind)
    except (TypeError, RecursionError):
        abort(400, "That request makes no sense.")


def _answer(told: Document | None) -> Response:
    if told is None:
        return Response(status=204)
    return Response(as_json(told), mimetype="application/json")
