"""pvzpig in a terminal emulator: typing keys, and reading the screen as a player sees it."""

import os
import re
import select
import signal
import struct
import sys
import time

import pyte

from tests.commands import PVZPIG, start

ALTERNATE = re.compile(rb"(\x1b\[\?1049[hl])")
# pvzpig with computers that take a tenth of a second over each decision, however fast the machine
SLOW = (
    sys.executable,
    "-c",
    "import time; from pvzpig.__main__ import main; from pvzpig.match import Computer; "
    "choose = Computer.choose; "
    "Computer.choose = lambda *given: time.sleep(0.1) or choose(*given); main()",
)


def _take_the_terminal():
    import fcntl
    import termios

    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # tests that run in the background ignore it


class Terminal:
    """Like xterm, it has a second screen for programs that redraw."""

    def __init__(self, command, columns=80, rows=24, program=PVZPIG, **env):
        import pty

        self._screens = [pyte.Screen(columns, rows) for _ in range(2)]
        self._streams = [pyte.ByteStream(screen) for screen in self._screens]
        self.is_alternate, self.raw = False, b""
        self._keyboard, self.device = pty.openpty()
        self._size(columns, rows)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.device)
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"} | env
        self.child = start(
            command,
            program=program,
            env=env,
            start_new_session=True,
            preexec_fn=_take_the_terminal,
            **streams,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.kill()
        self.child.wait()
        os.close(self._keyboard)
        os.close(self.device)

    @property
    def lines(self):
        return [line.rstrip() for line in self._screens[self.is_alternate].display]

    @property
    def text(self):
        return " ".join(" ".join(self.lines).split())

    def type(self, keys, until):
        os.write(self._keyboard, keys.encode())
        self.wait_for(until)

    def paste(self, text, until):
        self.type(f"\x1b[200~{text}\x1b[201~", until)

    def wait_for(self, pattern):
        """Until the screen matches and the program has finished drawing it."""
        deadline = time.monotonic() + 30
        while self._read() or self._is_busy(pattern) or not re.search(pattern, self.text):
            assert time.monotonic() < deadline, "\n".join([pattern, *self.lines])

    def _is_busy(self, pattern):
        return "Thinking" in self.text and "Thinking" not in pattern

    def resize(self, columns, rows):
        self._size(columns, rows)
        for screen in self._screens:
            screen.resize(rows, columns)

    def _size(self, columns, rows):
        import fcntl
        import termios

        fcntl.ioctl(self.device, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def _read(self):
        if not select.select([self._keyboard], [], [], 0.03)[0]:
            return False
        self.raw += (data := os.read(self._keyboard, 65536))
        for piece in ALTERNATE.split(data):
            if ALTERNATE.fullmatch(piece):
                self.is_alternate = piece.endswith(b"h")
                self._screens[1].reset()
            else:
                self._streams[self.is_alternate].feed(piece)
        return True
