"""Putting the assets together as self-contained pages. There is no build step."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

from pvzpig.core.cache import Cache
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.store.seals import LastLineSeal
from pvzpig.web.packing import pack
from pvzpig.web.story import story


def replay_page(log: AnyLog, cache: Cache) -> str:
    """Plays a game back, offline."""
    page = _game_page(log, story(log, cache), ("common", log.game.name), "replay")
    return page_seal().put_on(page.rstrip("\n"))


def page_seal() -> LastLineSeal:
    return LastLineSeal("<!-- Made by pvzpig replay. Checksum: {} -->")


def play_page(log: AnyLog, told: Document) -> str:
    """The same page, with the means to play on."""
    folders = ("common", log.game.name, "served", "play", f"{log.game.name}/play")
    return _game_page(log, told, folders, "play")


def start_page(told: Document) -> str:
    folders = ("common", "served", "start")
    figures = _read("pig", "figures.svg") + _read("pvz", "figures.svg")
    return _page("pvzpig", figures + _read("start", "body.html"), told, folders, "start.js")


def error_page(text: str, sound: int, *, is_let_in: bool) -> str:
    """Says what went wrong. `sound` is the last good event, if it was a damaged save."""
    body = Template(_read("error", "body.html")).substitute(text=escape(text))
    told = {"sound": sound, "is_let_in": is_let_in}
    return _page("pvzpig", body, told, ("common", "served", "error"), "error.js")


def _game_page(log: AnyLog, told: Document, folders: tuple[str, ...], purpose: str) -> str:
    """`purpose` is "play" or "replay"."""
    game = log.game.name
    if not (files("pvzpig.web") / "assets" / game).is_dir():
        raise NotUnderstood(f"{log.game.title} has no page", "Its replay in text has every move.")
    parts = {name: _read(game, f"{name}.html") for name in ("board", "below", "beside")}
    body = Template(_read("game.html")).substitute(parts, purpose=purpose)
    title = f"{log.title}: {' vs. '.join(log.header.names)}"
    return _page(title, _read(game, "figures.svg") + body, told, folders, f"{purpose}.js")


def _page(title: str, body: str, told: Document, folders: tuple[str, ...], main: str) -> str:
    style, script = _gather(".css", folders), _gather(".js", folders) + _read(main)
    is_served = "served" in folders
    if is_served:
        body = _read("served", "notices.html") + body
    # Template makes one pass, so a `$script` in a name is never taken for a placeholder.
    return Template(_read("page.html")).substitute(
        policy=_policy(style, script, is_served=is_served),
        title=escape(title),
        style=style,
        body=body,
        story=as_json(told),
        script=script,
    )


def as_json(told: Document) -> str:
    """Packed, and with no `<` in it, so that no name can close its element or open a comment."""
    return json.dumps(pack(told), separators=(",", ":")).replace("<", "\\u003c")


def _read(*path: str) -> str:
    return files("pvzpig.web").joinpath("assets", *path).read_text(encoding="utf-8")


def _gather(suffix: str, folders: tuple[str, ...]) -> str:
    """The folders' files of one kind, in an order that is the same on every machine."""
    assets = files("pvzpig.web") / "assets"
    return "".join(
        _read(folder, name) + "\n"
        for folder in folders
        for name in sorted(file.name for file in (assets / folder).iterdir())
        if name.endswith(suffix) and not name.startswith(".")
    )


def _policy(style: str, script: str, *, is_served: bool) -> str:
    """Lets the browser use this very style and script, and reach nothing but its own server."""

    def only(text: str) -> str:
        return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"

    policy = (
        f"default-src 'none'; style-src {only(style)}; script-src {only(script)}; "
        f"img-src data:; base-uri 'none'; form-action 'none'"
    )
    return f"{policy}; connect-src 'self'" if is_served else policy
