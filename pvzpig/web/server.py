"""The web server: its routes, and the guards that let only its owner in."""

import logging
import secrets
import socket
from collections.abc import Callable
from typing import ClassVar, TypeVar
from urllib.parse import urlencode

from flask import Flask, Response, abort, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from pvzpig.core.errors import Damaged, NoSuchSave, NotUnderstood, PvzpigError
from pvzpig.core.values import Document
from pvzpig.store.convert import structure
from pvzpig.store.files.os_errors import reason
from pvzpig.web.handlers import AskedChallenge, AskedSequel, Click, Handlers, NewGame
from pvzpig.web.page import as_json, error_page

T = TypeVar("T")


class Server:
    USUAL_PORT: ClassVar[int] = 8400
    LARGEST_REQUEST: ClassVar[int] = 16_384  # bytes; ten names of 60 letters fit several times

    def __init__(self, handlers: Handlers, port: int | None) -> None:
        self._handlers = handlers
        self._key = secrets.token_urlsafe(18)
        listener = _listen(port, self.USUAL_PORT)
        self._port = listener.getsockname()[1]
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = create_server(
            self._app(),
            sockets=[listener],
            threads=8,  # a long think in one tab must not hold up the others
            max_request_body_size=self.LARGEST_REQUEST,
            max_request_header_size=self.LARGEST_REQUEST * 4,  # other local sites' cookies come too
        )

    @property
    def address(self) -> str:
        save = self._handlers.opening_save
        query = urlencode({"key": self._key} | ({"save": save} if save else {}))
        return f"http://127.0.0.1:{self._port}/{'game' if save else ''}?{query}"

    def run(self) -> None:
        """Until Ctrl-C."""
        self._waitress.run()

    def _app(self) -> Flask:
        app, handlers = Flask(__name__, static_folder=None), self._handlers
        app.before_request(self._guard)
        app.after_request(_kept_private)
        app.register_error_handler(PvzpigError, _refusal)
        app.register_error_handler(HTTPException, _rejection)
        routes: dict[str, Callable[[], Response]] = {
            "GET /": lambda: Response(handlers.start_page()),
            "GET /game": lambda: Response(handlers.play_page(_asked("save"))),
            "GET /replay": lambda: Response(handlers.replay_page(_asked("save"))),
            "GET /api/alive": lambda: _answer(None),
            "GET /api/saves": lambda: _answer(handlers.saves(_asked("stamp"))),
            "GET /api/level": lambda: _answer(
                handlers.next_level(
                    _asked("game"), _asked("name"), _asked("role") or None, _asked("variant")
                )
            ),
            "GET /api/news": lambda: _answer(handlers.news(_asked("save"), _asked("stamp"))),
            "GET /api/hint": lambda: _answer(handlers.hint(_asked("save"))),
            "GET /api/review": lambda: _answer(handlers.review(_asked("save"))),
            "POST /api/new": lambda: _answer(handlers.start_game(_sent(NewGame))),
            "POST /api/challenge": lambda: _answer(handlers.start_challenge(_sent(AskedChallenge))),
            "POST /api/sequel": lambda: _answer(handlers.sequel(_sent(AskedSequel))),
            "POST /api/move": lambda: _answer(handlers.move(_sent(Click))),
        }
        for route, respond in routes.items():
            method, path = route.split()
            app.add_url_rule(path, route, respond, methods=[method])
        return app

    def _guard(self) -> None:
        """The Host check stops a site that has pointed its own name at this computer."""
        own = [f"{name}:{self._port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")]
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        if host not in own:
            abort(
                403,
                f"This server answers only at {own[0]}, and this request was for another address. "
                "If you forward its port, keep the same number at both ends, as in "
                f"ssh -L {self._port}:127.0.0.1:{self._port}.",
            )
        if origin not in (None, f"http://{host}"):
            abort(403, "This server answers only its own pages.")
        if not secrets.compare_digest(_asked("key").encode(), self._key.encode()):
            abort(403, "This address has no valid key. Open the one that “pvzpig serve” printed.")


def _listen(port: int | None, usual: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", usual if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0, usual)
        raise NotUnderstood(
            f"port {port} can't be used: {reason(error).partition(' (')[0]}",
            "Choose another, or let --port 0 take a free one.",
        ) from error


def _asked(name: str) -> str:
    return request.args.get(name, "")


def _sent(kind: type[T]) -> T:
    try:
        return structure(request.get_json(), kind)
    except (TypeError, RecursionError):
        abort(400, "That request makes no sense.")


def _answer(told: Document | None, status: int = 200) -> Response:
    if told is None:
        return Response(status=204)
    return Response(as_json(told), status, mimetype="application/json")


def _refusal(error: PvzpigError) -> Response:
    status = 404 if isinstance(error, NoSuchSave) else 400 if error.exit_code == 2 else 409
    is_damaged = isinstance(error, Damaged)
    # A damaged save's message starts with its path, which must keep its case.
    cause = error.message if is_damaged else f"{error.message[:1].upper()}{error.message[1:]}"
    sound = error.sound if isinstance(error, Damaged) else 0
    return _failure(f"{cause}. {error.hint}", status, sound)


def _rejection(error: HTTPException) -> Response:
    return _failure(error.description or error.name, error.code or 500)


def _failure(text: str, status: int, sound: int = 0) -> Response:
    """Bare text for a page's script, and a page for a person."""
    text = text.strip().encode(errors="backslashreplace").decode()
    if request.path.startswith("/api/"):
        return Response(text, status, mimetype="text/plain")
    return Response(error_page(text, sound, is_let_in=status != 403), status)


def _kept_private(response: Response) -> Response:
    response.headers.update(
        {
            "Cache-Control": "no-store",
            "Referrer-Policy": "same-origin",  # the key is in the address
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
        }
    )
    return response
