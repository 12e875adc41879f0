"""What can go wrong. Each message says what to do about it."""

from operator import index
from typing import Any, Literal

from mazelab.support.text import quoted

Limit = Literal["count", "memory", "time"]


class MazelabError(Exception):
    """Any error whose message is the whole story, so that no traceback need be shown."""


class MazeError(MazelabError, ValueError):
    """A maze cannot be read or made."""


class ProblemError(MazelabError, ValueError):
    """A problem's states, moves or heuristic cannot be used as they are."""


class SearchError(MazelabError, ValueError):
    """A search broke the rules: it took a step or returned a path that the graph lacks."""


class UsageError(MazelabError, ValueError):
    """A function or a command was asked for something that it cannot do."""


class LimitError(MazelabError, RuntimeError):
    """Work was stopped at a limit, which the caller can raise."""

    def __init__(self, message: str, limit: Limit = "count", place: str = "") -> None:
        super().__init__(message)
        self.limit = limit  # which one was reached
        self.place = place  # the line that a search was at, in words
        self.graph: Any = None  # from `create_graph`: the graph as far as it got


def whole_number(name: str, value: Any, least: int = 0, error: type = UsageError) -> int:
    """The value as an int, provided that it is a whole number and at least `least`."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or value < least:
        raise error(f"{name} must be a whole number from {least} up, not {quoted(value)}")
    return index(value)
