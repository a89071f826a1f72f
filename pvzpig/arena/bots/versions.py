"""Telling whether a bot has changed since its games were kept."""

import json
from contextlib import suppress
from hashlib import file_digest, sha256
from typing import TypeAlias

from pvzpig.arena.entrants import Entrant

Snapshot: TypeAlias = dict[str, tuple[str, int]]  # each file's digest, and when it was written


def snapshot(bot: Entrant) -> Snapshot:
    found = {}
    for name, path in bot.files().items():
        with suppress(OSError), path.open("rb") as stream:
            found[name] = file_digest(stream, "sha256").hexdigest(), path.stat().st_mtime_ns
    return found


def version(bot: Entrant, before_trial: Snapshot) -> str:
    """A digest of the bot. Files that it wrote on trial, such as its own log, are no part of it."""
    files = sorted(
        (name, found[0]) for name, found in snapshot(bot).items() if found == before_trial.get(name)
    )
    command = () if bot.hand_in else bot.command  # a hand-in's would change if its folder moved
    return sha256(json.dumps([command, files]).encode()).hexdigest()
