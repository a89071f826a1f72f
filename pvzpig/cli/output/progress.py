"""Progress on standard error, for work that turns out to be slow."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import click

from pvzpig.cli.output import console
from pvzpig.core.cache import Progress
from pvzpig.text.layout import shorten


class Throttle:
    """Says when to show progress: first after a third of a second, then ten times a second."""

    def __init__(self) -> None:
        self._next = time.monotonic() + 0.3

    def is_due(self) -> bool:
        if due := (now := time.monotonic()) > self._next:
            self._next = now + 0.1
        return due


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Shows nothing off a terminal, or for work that is done within a third of a second."""
    throttle, stack, bar = Throttle(), ExitStack(), None

    def advance(share: float) -> None:
        nonlocal bar
        with suppress(OSError):  # a terminal that has gone must not stop the work
            if bar is None and throttle.is_due() and console.is_terminal(sys.stderr):
                bar = stack.enter_context(
                    click.progressbar(length=1000, label=label, file=sys.stderr, width=24)
                )
            if bar:
                bar.update(round(share * 1000) - bar.pos)

    try:
        yield advance
    finally:
        with suppress(OSError):
            stack.close()


@contextmanager
def status_line() -> Iterator[Callable[[Callable[[], str]], None]]:
    """For work of unknown length: a line that is rewritten as it goes, and wiped at its end."""
    throttle, shown = Throttle(), False

    def show(describe: Callable[[], str]) -> None:
        nonlocal shown
        if throttle.is_due() and console.can_redraw(sys.stderr):
            with suppress(OSError):
                room = os.get_terminal_size(sys.stderr.fileno()).columns or 80
                shown = True
                console.write(f"\r{shorten(describe(), max(room - 3, 2))}\x1b[K", error=True)

    try:
        yield show
    finally:
        if shown:
            console.write("\r\x1b[K", error=True)
