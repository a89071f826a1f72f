"""Ctrl-C, a polite kill and a closed terminal, as a flag."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self


class Stop:
    """A flag and not an exception, so that no tally is half made and no bot is left running."""

    def __init__(self) -> None:
        self._asked = False

    def __call__(self) -> bool:
        return self._asked

    def ask(self, *_: object) -> None:
        self._asked = True

    def __enter__(self) -> Self:
        names = ("SIGTERM", "SIGHUP", "SIGBREAK")
        known = (getattr(signal, name) for name in names if hasattr(signal, name))
        heeded = [each for each in known if signal.getsignal(each) != signal.SIG_IGN]  # for nohup
        self._before = {each: signal.signal(each, self.ask) for each in (signal.SIGINT, *heeded)}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._before.items():
            signal.signal(number, handler)


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """A process that starts now stays so until it can handle the signal."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
