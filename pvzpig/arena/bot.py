"""A bot in its seat: what it is told, and what counts as an answer."""

import json
import re
from collections.abc import Callable
from typing import ClassVar

from pvzpig.arena.entrants import Entrant
from pvzpig.arena.process import BotProcess, Forfeit
from pvzpig.core.errors import NotUnderstood, PvzpigError
from pvzpig.core.log import AnyLog
from pvzpig.core.words import quote
from pvzpig.store.documents import state_document
from pvzpig.store.text import reason


class Bot:
    """Starts when it is first asked, and again after each forfeit."""

    MOST_KEPT: ClassVar[int] = 2**18  # bytes of standard error

    def __init__(self, entrant: Entrant, timeout: float, stopping: Callable[[], bool]) -> None:
        self._command = entrant.command
        self._timeout = timeout
        self._stopping = stopping
        self._process: BotProcess | None = None
        self.errors = bytearray()

    def move(self, log: AnyLog) -> None:
        """Plays the bot's answer, or raises `Forfeit`."""
        try:
            _play(log, self._ask(log))
        except Forfeit:
            self.stop()
            raise

    def stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None

    def _ask(self, log: AnyLog) -> str:
        timeout = self._timeout
        if self._process is None:
            timeout *= 2  # it has to start up as well
            try:
                self._process = BotProcess(self._command, self._keep)
            except OSError as error:
                raise Forfeit("could not be started", reason(error)) from error
        legal = [str(move) for move in log.game.legal_moves(log.state)]
        question = json.dumps(state_document(log, log.last) | {"legal": legal})
        return self._process.ask(question, timeout, self._stopping)

    def _keep(self, chunk: bytes) -> None:
        self.errors += chunk[: self.MOST_KEPT - len(self.errors)]


def _play(log: AnyLog, answer: str) -> None:
    wrong = Forfeit("gave a wrong answer", quote(answer))
    # A person's stray punctuation is forgiven; a program's is a sign that it is broken.
    if not re.fullmatch(r"[\w\s-]+", answer):
        raise wrong
    try:
        log.play(log.game.read_move(log.state, answer))
    except PvzpigError as error:
        raise wrong from error


def check_starts(entrant: Entrant) -> None:
    """Starts a bot and stops it at once, so that a bad command is known before any game."""
    try:
        BotProcess(entrant.command, lambda _: None).stop()
    except (OSError, ValueError) as error:
        raise NotUnderstood(
            f"the bot {entrant.name} can't be started: {entrant.command[0]}: {reason(error)}",
            "Check its command. It runs without a shell, in the current folder.",
        ) from error
