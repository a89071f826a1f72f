"""Runs benchmarks: python -m tests.benchmarks [NAME...]. With no name, all of them."""

import compileall
import os
import platform
import sys
import tempfile
from contextlib import chdir
from importlib import import_module

import pvzpig

NAMES = ("commands", "growth", "batch", "solver", "arena", "pages", "ladder", "classic")
NAMES += ("coach", "reviews", "grandmaster", "lawns", "days", "stats")


def main(names):
    if unknown := set(names) - set(NAMES):
        sys.exit(f"There is no benchmark {unknown.pop()}. Choose from {', '.join(NAMES)}.")
    # As pip does on installing. The floor's libraries are compiled too.
    compileall.compile_dir(pvzpig.__path__[0], quiet=1)
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    for name in names or NAMES:
        benchmark = import_module(f"tests.benchmarks.{name}")
        print(f"\n## {benchmark.__doc__}\n", flush=True)
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            for variable in [each for each in os.environ if each.startswith("PVZPIG_")]:
                del os.environ[variable]
            os.environ["PVZPIG_CACHE"] = folder
            benchmark.run()


if __name__ == "__main__":
    main(sys.argv[1:])
