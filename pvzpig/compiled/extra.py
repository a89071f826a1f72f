"""The libraries that compiled play needs, which come with the `train` extra."""

import os
from importlib.util import find_spec

from pvzpig.core.errors import PvzpigError


def require_extra(task: str) -> None:
    if missing := [name for name in ("numpy", "numba") if find_spec(name) is None]:
        raise PvzpigError(
            f"{task} needs {' and '.join(missing)}",
            'In a clone of pvzpig, run: pip install ".[train]"',
        )
    # The tables are too small for more threads to help, and one always adds in the same order.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
