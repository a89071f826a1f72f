"""The web server: the guards that let only its owner in, and its answers to failures."""

import logging
import secrets
import socket
from typing import ClassVar
from urllib.parse import urlencode

from flask import Flask, Response, abort, request
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from pvzpig.core.errors import Damaged, NoSuchSave, NotUnderstood, PvzpigError
from pvzpig.store.files.os_errors import reason
from pvzpig.web.handlers import Handlers
from pvzpig.web.page import error_page
from pvzpig.web.routes import asked, routes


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
        app = Flask(__name__, static_folder=None)
        app.before_request(self._guard)
        app.after_request(_kept_private)
        app.register_error_handler(PvzpigError, _refusal)
        app.register_error_handler(HTTPException, _rejection)
        for route, respond in routes(self._handlers).items():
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
        if not secrets.compare_digest(asked("key").encode(), self._key.encode()):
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


def _refusal(error: PvzpigError) -> Response:
    if isinstance(error, Damaged):  # its message starts with a path, which must keep its case
        return _failure(f"{error.message}. {error.hint}", 409, error.sound)
    text = f"{error.message[:1].upper()}{error.message[1:]}. {error.hint}"
    if isinstance(error, NoSuchSave):
        return _failure(text, 404)
    return _failure(text, 400 if isinstance(error, NotUnderstood) else 409)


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
