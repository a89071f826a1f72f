"""One self-contained HTML page that plays a game back."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

from pvzpig.core.cache import Cache
from pvzpig.core.log import AnyLog
from pvzpig.web.packing import pack
from pvzpig.web.story import story


def page(log: AnyLog, cache: Cache) -> str:
    game = log.game.name
    style = _gather(".css", "common", game)
    script = _gather(".js", "common", game) + _read("main.js")
    # Template makes one pass, so a `$script` in a name is never taken for a placeholder.
    return Template(_read("page.html")).substitute(
        policy=_policy(style, script),
        title=escape(f"{log.game.title}: {' vs. '.join(log.header.names)}"),
        style=style,
        figures=_read(game, "figures.svg"),
        board=_read(game, "board.html"),
        below=_read(game, "below.html"),
        beside=_read(game, "beside.html"),
        story=_embedded(pack(story(log, cache))),
        script=script,
    )


def _read(*path: str) -> str:
    return files("pvzpig.web").joinpath("assets", *path).read_text(encoding="utf-8")


def _gather(suffix: str, *folders: str) -> str:
    """The folders' files of one kind, in an order that is the same on every machine."""
    assets = files("pvzpig.web") / "assets"
    return "".join(
        _read(folder, name) + "\n"
        for folder in folders
        for name in sorted(file.name for file in (assets / folder).iterdir())
        if name.endswith(suffix) and not name.startswith(".")
    )


def _embedded(value: object) -> str:
    """JSON with no `<` in it, so that no name can close its element or open a comment."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _policy(style: str, script: str) -> str:
    """Lets the browser use this very style and script, and fetch nothing."""

    def only(text: str) -> str:
        return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"

    return (
        f"default-src 'none'; style-src {only(style)}; script-src {only(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'"
    )
