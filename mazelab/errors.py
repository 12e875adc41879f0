"""What can go wrong. Each message says what to do about it."""

from operator import index
from typing import Any


class MazeError(ValueError):
    """A maze cannot be read or made."""


class ProblemError(ValueError):
    """A problem's states, moves or heuristic cannot be used as they are."""


class SearchError(ValueError):
    """A search broke the rules: it took a step or returned a path that the graph lacks."""


class LimitError(RuntimeError):
    """Work was stopped at a limit, which the caller can raise."""

    graph: Any = None  # from `create_graph`: the graph as far as it got


def whole_number(name: str, value: Any, least: int = 0, error: type = MazeError) -> int:
    """The value as an int, provided that it is a whole number and at least `least`."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise error(f"{name} must be a whole number from {least} up, not {value!r}")
    return index(value)
