"""Runs a function compiled by numba or, failing that, plain."""

import inspect
from collections.abc import Callable
from functools import cache
from typing import Any


def run(function: Callable[..., Any], *arguments: Any) -> Any:
    """`function(*arguments)`, compiled if that can be done."""
    return _compiled(function)(*arguments)


@cache
def _compiled(function: Any) -> Any:
    try:
        import numba
        from numba.extending import register_jitable
    except ImportError:
        return function
    for helper in inspect.getclosurevars(function).globals.values():
        register_jitable(helper)
    try:
        return numba.njit(function, cache=True)
    except RuntimeError:  # there is no folder that the cache may be written to
        return numba.njit(function)
