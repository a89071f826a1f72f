"""Compiled functions, kept in the cache folder.

numba's own cache goes by one source file alone, and fails on a damaged file or a read-only folder.
"""

import pickle
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from hashlib import sha256
from inspect import getsource
from typing import Any

import numba
from numba.core import event
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from pvzpig.compiled import loops
from pvzpig.store.files.diskcache import recall, remember


def compiled_once(function: Callable[..., Any]) -> Any:
    """Compiles it on its first call, unless that was done before from the very same sources."""
    compiled: Any = numba.njit(nogil=True)(function)
    compiled._cache = _CacheInFolder(function)
    return compiled


def on_compiling(tell: Callable[[], None]) -> AbstractContextManager[object]:
    """Within it, `tell` is called once if anything has to be compiled."""

    tell_once = cache(tell)

    class Listener(event.Listener):
        def on_start(self, _: object) -> None:
            tell_once()

        def on_end(self, _: object) -> None:
            pass

    listening: AbstractContextManager[object] = event.install_listener("numba:compile", Listener())
    return listening


class _CacheInFolder(NullCache):
    """numba calls `load_overload` before it compiles a function, and `save_overload` after."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def _name(self, signature: Any, context: Any) -> str:
        modules = *loops.compiled_modules(), loops, sys.modules[self._function.__module__]
        made_from = *map(getsource, modules), sys.version, numba.__version__, str(signature)
        digest = sha256(repr((made_from, context.codegen().magic_tuple())).encode()).hexdigest()
        return f"compiled{self._function.__name__}-{digest[:16]}"

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        data = recall(self._name(signature, context))
        rebuild: Any = CompileResult._rebuild
        return rebuild(context, *pickle.loads(data)) if data else None

    def save_overload(self, signature: Any, result: Any) -> None:
        remember(self._name(signature, result.target_context), dumps(result._reduce()))  # type: ignore[no-untyped-call]
