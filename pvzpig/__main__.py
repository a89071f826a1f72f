"""The process behind `pvzpig` and `python -m pvzpig`."""

import gc
import sys


def main() -> None:
    # Nearly all that a command makes lives until it ends, so looking for garbage is wasted
    # while it loads, and again as it exits. Together that is a tenth of a move's time.
    gc.set_threshold(100_000)
    try:
        from pvzpig.cli.main import run
        from pvzpig.cli.output import console
    except KeyboardInterrupt:
        sys.exit(1)
    console.prepare()
    exit_code = run(sys.argv[1:])
    gc.freeze()
    sys.exit(exit_code)


if __name__ == "__main__":
    main()
