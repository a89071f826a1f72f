"""A progress bar on standard error, for work that turns out to be slow."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import click

from pvzpig.cli.output import console
from pvzpig.core.cache import Progress


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Shows nothing off a terminal, or for work that is done within a third of a second."""
    slow_from = time.monotonic() + 0.3
    stack, bar = ExitStack(), None

    def advance(share: float) -> None:
        nonlocal bar
        with suppress(OSError):  # a terminal that has gone must not stop the work
            if bar is None and time.monotonic() > slow_from and console.is_terminal(sys.stderr):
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
