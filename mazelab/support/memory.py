"""How much memory there is. psutil knows best, but a browser has none."""

import sys
from contextlib import suppress
from functools import cache
from typing import Any

UNKNOWN_FREE = 2_000_000_000  # bytes that are taken to be free where nothing can tell


@cache
def _psutil() -> Any:
    with suppress(ImportError):
        import psutil

        return psutil
    return None


def prepare() -> None:
    """Do the importing now, so that `used` may be called at any moment."""
    _psutil()


def used() -> int:
    """The bytes that this process holds, or else the most that it has held, or else 0."""
    if psutil := _psutil():
        return psutil.Process().memory_info().rss
    with suppress(ImportError):
        from resource import RUSAGE_SELF, getrusage  # in JupyterLite the module is empty

        unit = 1 if sys.platform == "darwin" else 1024
        return unit * getrusage(RUSAGE_SELF).ru_maxrss
    return 0


def free() -> int:
    """The bytes that this process could still take."""
    psutil = _psutil()
    return psutil.virtual_memory().available if psutil else UNKNOWN_FREE
