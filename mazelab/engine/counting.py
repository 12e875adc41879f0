"""Running a search from outside: count its expansions, and check its answer."""

import sys
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from mazelab.engine.compiling import is_reviewed
from mazelab.engine.limits import Budget, expansions_for
from mazelab.engine.paths import legal_path
from mazelab.engine.watchdog import Watchdog
from mazelab.graph import Search
from mazelab.support.errors import LimitError, SearchError
from mazelab.support.space import Space
from mazelab.support.text import quoted


@dataclass(frozen=True)
class Run:
    """What a search returned, and the work that it did."""

    path: Sequence[int]
    expanded: int  # the number of expansions
    was_expanded: Any  # picks those vertices out of an array: a list of them, or a flag for each


class Counter:
    """Stands in for a graph, and counts the calls to `neighbors` and `predecessors`.

    `limit` is the most expansions, and `patience` the most seconds between two of them.
    Without them, both are in proportion to the graph.
    """

    def __init__(self, space: Space, limit: int | None = None, patience: float | None = None):
        self.space = space
        self.cost = space.graph.cost
        self.estimate = space.graph.estimate
        self.is_goal = space.graph.is_goal
        self.table = space.graph.table
        self.neighbors = self._counted(space.graph.neighbors)
        self.predecessors = self._counted(space.graph.predecessors)
        self.expanded = 0  # the calls
        self.visited: set[int] = set()  # the vertices that they were for
        self.budget = Budget(
            "Searching", "expansions", self._usual_limit if limit is None else limit
        )
        self.watchdog = Watchdog(self.budget, lambda: self.expanded, patience)
        self._is_watched = False

    @property
    def goals(self) -> Sequence[int]:
        return list(self.space.graph.goals)

    def _usual_limit(self) -> int:
        return expansions_for(self.space.size())

    def _counted(self, ask: Callable[[int], Sequence[int]]) -> Callable[[int], list[int]]:
        def expand(u: int) -> list[int]:
            count = self.expanded + 1
            if count >= self.budget.next_check:
                self._check_budget(count)
            try:
                if u < 0:
                    raise IndexError
                around = [*ask(u)]  # the search's own, to sort or shuffle
            except (TypeError, LookupError):
                cause = f"the search asked about {quoted(u)}, which is not a vertex"
                raise SearchError(cause) from None
            self.expanded = count
            self.visited.add(u)
            return around

        return expand

    def _check_budget(self, count: int) -> None:
        try:
            self.budget.check(count)
        except LimitError as error:
            if not self._is_watched:
                raise
            self.watchdog.halt(error, sys._getframe())

    def run(self, search: Search, graph: Any = None, start: int | None = None) -> list[int]:
        """The path that the search returns. Unless it is one of ours, unedited, it is watched.

        A caller that wraps this counter gives the graph and the start that the search is to see.
        """
        graph = self if graph is None else graph
        start = self.space.start if start is None else start
        if self.space.why_no_path:
            return []
        with self.budget:
            if is_reviewed(search) and not self.watchdog.on_line:
                return search(graph, start)
            self._is_watched = True
            try:
                answer = self.watchdog.run(lambda: self._listed(search(graph, start)))
            except SystemExit as stop:
                cause = "the search called sys.exit(); it should return its path, or []"
                raise SearchError(cause).with_traceback(stop.__traceback__) from None
        return legal_path(self.space, answer)

    def _listed(self, answer: Any) -> Any:
        """A search may give its path lazily, and so without end."""
        if not hasattr(answer, "__next__"):
            return answer
        longest = max(self.budget.limit, self.space.size()) + 1
        path = list(islice(answer, longest + 1))
        if len(path) > longest:
            error = SearchError("the search's path never ends")
            if isinstance(answer, Generator):
                answer.throw(error)  # so that the traceback has its line
            raise error
        return path

    def result(self, path: Sequence[int]) -> Run:
        return Run(path, self.expanded, list(self.visited))
