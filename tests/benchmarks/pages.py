"""The replay page"""

from pathlib import Path
from string import ascii_uppercase

import attrs

from pvzpig.core.values import Undone
from pvzpig.pvz.engine.events import EndRound
from pvzpig.store.savefile import SaveFile
from tests.benchmarks.measure import heading, megabytes, pvzpig, row, seconds
from tests.commands import EXAMPLES
from tests.games import pvz, pvz_rules


def largest():
    """The most events and the most kinds of unit that a save may have."""
    plants = pvz_rules().plants
    codes = [first + second for first in "QX" for second in ascii_uppercase][:31]
    log = pvz(plants=plants + tuple(attrs.evolve(plants[0], code=code) for code in codes))
    while log.last < 100_000:
        log.append(Undone(0)) if log.state.over else log.play(EndRound())
    SaveFile(path := Path("largest.toml")).create(log)
    return path


def run():
    heading("game", "page", "time", "memory")
    for name, save in (
        ("`pig-ada`, 99 events", EXAMPLES / "pig-ada.toml"),
        ("`pvz-homeowner`, 20 rounds", EXAMPLES / "pvz-homeowner.toml"),
        ("100,000 events, 40 kinds", largest()),
    ):
        command = (*pvzpig("replay --html page.html"), str(save))
        memory, time = megabytes(command), seconds(command)
        size = Path("page.html").stat().st_size
        row(name, f"{size / 1000:,.0f} kB", f"{time:.1f} s", f"{memory:.0f} MB")
