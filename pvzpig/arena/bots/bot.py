"""A bot in its seat: what it is told, and what counts as an answer."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from pvzpig.arena.bots.process import BotProcess, Forfeit, Output
from pvzpig.arena.entrants import Entrant
from pvzpig.arena.tally import Tally
from pvzpig.core.answers import read_answer
from pvzpig.core.errors import NotUnderstood, PvzpigError
from pvzpig.core.log import AnyLog
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Move, State
from pvzpig.core.words import quote
from pvzpig.store.documents import Documents
from pvzpig.store.files.os_errors import reason


class Bot:
    """Starts when it is first asked, and again after each forfeit."""

    def __init__(self, entrant: Entrant, timeout: float, stopping: Callable[[], bool]) -> None:
        self._entrant = entrant
        self._timeout = timeout
        self._stopping = stopping
        self._process: BotProcess | None = None
        self.errors = bytearray()

    def seated_in(self, log: AnyLog) -> Strategy[Any]:
        """Its `choose` gives a legal move, or raises `Forfeit`."""
        return _Seated(self, log)

    def ask(self, question: str) -> Output:
        if fault := self._entrant.fault:  # asking again would only cost a time-out in every game
            raise Forfeit(fault.cause, fault.detail)
        timeout = self._timeout
        if self._process is None:
            timeout *= 2  # it has to start up as well
            try:
                self._process = BotProcess(self._entrant.command, self._entrant.folder, self._keep)
            except (OSError, ValueError) as error:
                raise Forfeit(Forfeit.NO_START, self._obstacle(error)) from error
        return self._process.ask(question, timeout, self._stopping)

    def hang_up(self) -> None:
        if self._process:
            self._process.hang_up()

    def stop(self) -> None:
        if self._process:
            self._process.stop()
        self._process = None

    def _obstacle(self, error: Exception) -> str:
        program, folder = self._entrant.command[0], self._entrant.folder
        if folder and not os.path.isdir(folder):
            return f"there is no folder {folder}"
        if isinstance(error, FileNotFoundError) and os.path.isfile(program) and os.sep in program:
            return "its #! line names no program here; does it have Windows line ends?"
        return f"{Path(program).name or program}: {reason(error)}"

    def _keep(self, chunk: bytes) -> None:
        self.errors += chunk[: Tally.MOST_ERRORS - len(self.errors)]


class _Seated(Strategy[Any]):
    _ADVICE: ClassVar[str] = "print anything else to standard error"

    def __init__(self, bot: Bot, log: AnyLog) -> None:
        self._bot = bot
        self._log = log
        self._documents = Documents(log)

    def choose(self, state: State) -> Move:
        legal = {str(move): move for move in self._log.game.legal_moves(state)}
        question = self._documents.state(self._log.last) | {"legal": list(legal)}
        try:
            output = self._bot.ask(json.dumps(question))
            # Every line is read, so that a stray print has one cause however its bytes arrive.
            moves = [legal.get(line) or self._read(line) for line in output.lines]
            if len(moves) != 1 or output.is_too_long:
                detail = f"more than one short line for one question; {self._ADVICE}"
                raise Forfeit("flooded standard output", detail)
            return moves[0]
        except Forfeit:
            self._bot.stop()
            raise

    def _read(self, answer: str) -> Move:
        try:
            # A person's stray punctuation is forgiven; a program's is a sign that it is broken.
            if not re.fullmatch(r"[\w\s-]+", answer):
                raise NotUnderstood("that is not a move")
            return read_answer(self._log, answer)
        except PvzpigError as error:
            why = "is not allowed here"
            if isinstance(error, NotUnderstood):
                why = f"is not a move; {self._ADVICE}"
            raise Forfeit("gave a wrong answer", f"{quote(answer)} {why}") from error
