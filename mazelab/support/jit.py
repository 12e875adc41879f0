"""Compiles a reviewed function with numba. Wherever that fails, the caller runs it plain.

numba may be missing or broken, and its cache unwritable, full or damaged. None of that is an
error. To see why something runs plain, call `logging.basicConfig(level="INFO")`.
"""

import __future__

import ast
import hashlib
import sys
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from mazelab.support.reviewed import REVIEWED
from mazelab.support.reviewing import Review, passed_review

LARGE_ONCE_LOADED = 400  # rooms, from which compiled code is the quicker if numba is loaded already


class Adapter(Protocol):
    """A module that fits a function's source to numba."""

    FILES: list[Path]  # its own source
    GLOBALS: dict[str, Any]  # names that the source is to find in place of its own

    def rewrite(self, definition: ast.FunctionDef) -> ast.FunctionDef: ...


_attempts: dict[Any, Any] = {}  # a Future for each function and the types of its arguments


def run(function: Any, *arguments: Any) -> Any:
    """`function(*arguments)`, compiled if that can be done."""
    fast = compiled(function, arguments)
    if fast is not None:
        return fast(*arguments)
    return function(*(a.data if isinstance(a, np.ndarray) else a for a in arguments))


def compiled(
    function: Any, arguments: tuple[Any, ...], adapter: Callable[[], Adapter] | None = None
) -> Callable[..., Any] | None:
    """The function compiled for arguments like these, or None. `adapter` imports an Adapter."""
    review = passed_review(function)
    if review is None:
        return None
    key = function, _types(arguments)
    if key not in _attempts:
        from concurrent.futures import ThreadPoolExecutor

        # Ctrl-C would leave numba half imported for good. In a thread, it ends only the waiting.
        thread = ThreadPoolExecutor(1)
        try:
            _attempts[key] = thread.submit(_attempt, function, review, arguments, adapter)
        except RuntimeError:  # a browser has no threads
            return None
        finally:
            thread.shutdown(wait=False)
    return _attempts[key].result()


def is_loaded() -> bool:
    """Has something been compiled in this process, so that numba's start is paid for?"""
    return any(attempt.done() and attempt.result() for attempt in _attempts.values())


def _copy(function: Any, review: Review, adapter: Adapter | None) -> Any:
    """A new function from the reviewed source, which no later change to the old one can reach."""
    from numba.extending import register_jitable

    names = {"__name__": function.__module__, **review.constants}
    names |= adapter.GLOBALS if adapter else {}
    main, *helpers = deepcopy(review.definitions)
    module = ast.Module([adapter.rewrite(main) if adapter else main, *helpers], type_ignores=[])
    file = function.__code__.co_filename
    flags = __future__.annotations.compiler_flag
    exec(compile(ast.fix_missing_locations(module), file, "exec", flags), names)
    for helper in helpers:
        register_jitable(names[helper.name])
    return names[main.name]


def _types(arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    """Enough to tell apart the arguments that need a compilation each."""
    found: list[Any] = []
    for argument in arguments:
        if isinstance(argument, tuple):
            found += _types(argument)
        else:
            found.append(argument.dtype if isinstance(argument, np.ndarray) else type(argument))
    return tuple(found)


def _attempt(
    function: Any, review: Review, arguments: tuple[Any, ...], load: Callable[[], Adapter] | None
) -> Any:
    try:
        import numba

        adapter = load() if load else None
        copy = _copy(function, review, adapter)
        signature = tuple(map(numba.typeof, arguments))
        # numba's cache notices edits to one file only, so all else that matters goes into the name.
        files = [Path(__file__), *(adapter.FILES if adapter else [])]
        parts = [file.read_bytes() for file in files]
        parts.append(f"{REVIEWED} {signature} {numba.__version__} {sys.version}".encode())
        copy.__qualname__ += "-" + hashlib.sha256(b"".join(parts)).hexdigest()[:16]
        try:
            fast = numba.njit(copy, nogil=True, cache=True)
            _compile_with_cache(fast, signature)
        except (RuntimeError, OSError):  # there is no folder for the cache, or it cannot be cleared
            fast = numba.njit(copy, nogil=True)
            fast.compile(signature)
        fast.disable_compile()
    except Exception:
        import logging

        logging.getLogger(__name__).info("%s runs plain", function.__name__, exc_info=True)
        return None
    return fast


def _compile_with_cache(fast: Any, signature: tuple[Any, ...]) -> None:
    """numba would run damaged machine code, so its files are used only with a matching checksum."""
    folder = Path(fast.stats.cache_path)
    name = fast.py_func.__qualname__
    seal = folder / f"{name}.sha256"

    def files() -> list[Path]:
        return sorted(folder.glob(f"*{name}*.nb[ic]"))

    def checksum() -> bytes:
        return hashlib.sha256(b"".join(file.read_bytes() for file in files())).digest()

    if not seal.exists() or seal.read_bytes() != checksum():
        for file in files():
            file.unlink(missing_ok=True)
    try:
        fast.compile(signature)
    except OSError:
        if not fast.signatures:  # otherwise it was compiled, and only the saving failed
            raise
    else:
        if not fast.stats.cache_hits:
            with suppress(OSError):
                seal.write_bytes(checksum())
