"""Compiled functions, kept in the cache folder.

numba's own cache goes by one source file alone, and fails on a damaged file or a read-only folder.
"""

import pickle
import sys
from collections.abc import Callable
from hashlib import sha256
from inspect import getsource
from typing import Any

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from pvzpig.compiled import loops, tilt
from pvzpig.store.files.diskcache import recall, remember


def kept(function: Callable[..., Any]) -> Any:
    """Compiles it on its first call, unless that was done before from the very same sources."""
    compiled: Any = numba.njit(nogil=True)(function)
    compiled._cache = _Kept(function)
    return compiled


def is_kept(compiled: Any) -> bool:
    return bool(compiled.signatures or recall(compiled._cache.name(compiled.targetctx)))


class _Kept(NullCache):
    """For a function that is always given the same types."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def name(self, context: Any) -> str:
        modules = *loops.compiled_modules(), loops, tilt, sys.modules[self._function.__module__]
        made_from = *map(getsource, modules), sys.version, numba.__version__
        digest = sha256(repr((made_from, context.codegen().magic_tuple())).encode()).hexdigest()
        return f"compiled{self._function.__name__}-{digest[:16]}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        data = recall(self.name(context))
        return CompileResult._rebuild(context, *pickle.loads(data)) if data else None

    def save_overload(self, signature: Any, result: Any) -> None:
        remember(self.name(result.target_context), dumps(result._reduce()))
