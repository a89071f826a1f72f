"""Timing whole processes against the import floor, and printing tables."""

import shlex
import subprocess
import sys
import time
from statistics import fmean, median, quantiles

FLOOR = (sys.executable, "-c", "import click, attrs, cattrs, tomllib, tomli_w")


def pvzpig(line):
    return (sys.executable, "-m", "pvzpig", *shlex.split(line))


def seconds(command):
    start = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def against_floor(command, before=lambda: None, repeats=30):
    """The median time of a command and of the floor, run turn about."""
    own, floor = [], []
    for _ in range(repeats):
        before()
        own.append(seconds(command))
        floor.append(seconds(FLOOR))
    return median(own), median(floor)


def timed(title, commands):
    """A row of how many floors they take. Each is a whole process, beside a run of the floor."""
    pairs = [(seconds(pvzpig(each)), seconds(FLOOR)) for each in commands]
    times, floors = zip(*pairs, strict=True)
    slow = quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]
    row(title, len(times), *(f"{each / median(floors):.0f} x" for each in (median(times), slow)))


def megabytes(command):
    """Peak resident memory. A bare parent starts it, since a child inherits its parent's peak."""
    probe = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-S", "-c", probe, *command]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def fifths(title, pairs):
    """A row of how often those positions were won that were given each fifth of the chances."""
    cells = []
    for fifth in range(5):
        own = [pair for pair in pairs if min(int(5 * pair[0]), 4) == fifth]
        stated, won = (fmean(column) for column in zip(*own, strict=True)) if own else (0, 0)
        cells.append(f"{stated:.0%} / {won:.0%} ({len(own):,})" if own else "-")
    row(title, *cells)


def heading(*names):
    row(*names)
    print("|" + "---|" * len(names))


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
