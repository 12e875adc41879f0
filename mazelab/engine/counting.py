"""Running a search from outside: count its expansions, and stop it if it will not end."""

import sys
from collections.abc import Callable, Sequence
from itertools import pairwise
from operator import index
from types import FrameType
from typing import Any

from mazelab.engine.limits import Guard
from mazelab.graph import Search
from mazelab.searches import TITLES
from mazelab.support.errors import LimitError, SearchError
from mazelab.support.space import Space

LIMIT = 2_000_000  # expansions, unless the caller says otherwise
LINES_EACH = 5  # lines run in a row without expanding, for each expansion in the limit


class Stop(BaseException):
    """Ends a search from within. Not an Exception, so that the search does not catch it."""


class Counter:
    """Stands in for a graph, and counts the calls to `neighbors`."""

    def __init__(self, space: Space, limit: int | None = None) -> None:
        graph = space.graph
        self.cost, self.estimate = graph.cost, graph.estimate
        self.is_goal, self.table = graph.is_goal, graph.table
        self.goals = space.graph.goals
        self.predecessors = graph.predecessors
        self.space = space
        limit = max(LIMIT, 10 * space.size()) if limit is None else limit
        self.guard = Guard("Searching", "expansions", limit)
        self.expanded = 0  # calls to `neighbors`
        self.visited: set[int] = set()  # the vertices that they were for
        self._neighbors: Callable[[int], Sequence[int]] = graph.neighbors
        self._last_line = self._line_allowance = LINES_EACH * max(limit, 20_000)
        self._lines = 0

    def neighbors(self, u: int) -> Sequence[int]:
        count = self.expanded + 1
        if count >= self.guard.next_check and (cause := self.guard.check(count)):
            raise Stop(cause)
        around = self._neighbors(u)
        self.expanded = count
        self.visited.add(u)
        return around

    def run(self, search: Search) -> list[int]:
        """The path that the search returns. One that is not mazelab's own is closely watched."""
        if self.space.why_no_path:
            return []
        try:
            with self.guard:
                if self._trusts(search):
                    return search(self, self.space.start)
                self._neighbors = self._checked_neighbors
                return legal_path(self.space, self._run_watched(search, self, self.space.start))
        except Stop as stop:
            raise LimitError(str(stop)) from None

    def _trusts(self, search: Search) -> bool:
        return search in TITLES

    def _run_watched(self, function: Callable[..., Any], *arguments: Any) -> Any:
        before = sys.gettrace()
        sys.settrace(self._on_call)
        try:
            return function(*arguments)
        finally:
            sys.settrace(before)

    def _checked_neighbors(self, u: int) -> list[int]:
        self._last_line = self._lines + self._line_allowance
        try:
            if index(u) >= 0:
                return list(self.space.graph.neighbors(u))
        except (TypeError, IndexError):
            pass
        raise SearchError(f"graph.neighbors was given {u!r:.60}, which is not a vertex")

    def _on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        return None if frame.f_globals.get("__name__", "").startswith("mazelab.") else self._on_line

    def _on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        self._lines += 1
        if self._lines > self._last_line:
            raise Stop(
                f"stopped at the limit of {self._line_allowance:,} lines without an expansion: the "
                f"loop around line {frame.f_lineno} of {frame.f_code.co_name} seems never to end"
            )
        return self._on_line


def legal_path(space: Space, answer: Any) -> list[int]:
    """The answer as a list of vertices, provided that it is a path from the start to a goal."""
    try:
        path = [index(v) for v in answer]
    except TypeError:
        raise SearchError(
            f"the search returned {answer!r:.60}; "
            "it should return a list of vertices from start to goal, or [] if there is no path"
        ) from None

    def name(v: int) -> str:
        try:
            if v >= 0 and v < space.size():
                return str(space.states([v])[0])
        except IndexError:
            pass
        return f"{v} (not a vertex)"

    if path and path[0] != space.start:
        hint = "; is it backwards?" if path[-1] == space.start else ""
        raise SearchError(
            f"the path begins at {name(path[0])}, not at the start, {name(space.start)}{hint}"
        )
    for step, (u, v) in enumerate(pairwise(path), 1):
        if v not in space.graph.neighbors(u):
            raise SearchError(
                f"step {step} of the path goes from {name(u)} to {name(v)}, "
                "which is not one of its neighbours"
            )
    if path and not space.graph.is_goal(path[-1]):
        raise SearchError(f"the path ends at {name(path[-1])}, which is not a goal")
    return path
