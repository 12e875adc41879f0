"""An attempt is a student's search on one trial: what it asked, and what it returned."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from mazelab.course.checks.guard import PATIENCE, captured
from mazelab.course.checks.kind import Kind
from mazelab.course.checks.trial import Trial
from mazelab.engine.counting import Counter
from mazelab.graph import Search, VertexTable
from mazelab.support.errors import LimitError, SearchError
from mazelab.support.space import Space
from mazelab.support.text import quoted


class NotingGraph:
    """A trial as a graph, which notes what it is asked."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.expansions: list[tuple[int, bool]] = []  # each vertex, and whether it went forwards
        self.asked_cost = False
        self.asked_estimate = False
        self.met_goal = False

    def neighbors(self, u: int) -> Sequence[int]:
        around = sorted(self.trial.edges[u])
        self.expansions.append((int(u), True))
        return around

    def predecessors(self, v: int) -> Sequence[int]:
        around = sorted(self.trial.backwards[v])
        self.expansions.append((int(v), False))
        return around

    def cost(self, u: int, v: int) -> Any:
        self.asked_cost = True
        if v not in self.trial.edges[self._vertex(u)]:
            a, b = self.trial.names[u], self.trial.names[self._vertex(v)]
            raise SearchError(f"it asked for the cost from {a} to {b}, but there is no such step")
        return self.trial.edges[u][v]

    def estimate(self, u: int) -> Any:
        self.asked_estimate = True
        return self.trial.estimates[self._vertex(u)]

    def is_goal(self, u: int) -> bool:
        is_goal = self._vertex(u) in self.trial.goals
        self.met_goal |= is_goal
        return is_goal

    def table(self, fill: Any) -> VertexTable:
        return [fill] * self.trial.size

    @property
    def goals(self) -> list[int]:
        return sorted(self.trial.goals)

    def _vertex(self, u: Any) -> int:
        if not hasattr(u, "__index__") or u not in self.trial.edges:
            raise SearchError(f"it asked about {quoted(u)}, which is not a vertex")
        return u


class Attempt:
    def __init__(self, search: Search, kind: Kind, trial: Trial) -> None:
        self.kind = kind
        self.trial = trial
        self.measured = trial if kind.weighs else trial.unweighted  # as this kind should see it
        self.graph = NotingGraph(trial)
        self.returned: Any = None  # whatever it was, even if it is no path
        counter = Counter(self._space(), self._limit(), PATIENCE)
        outcome = captured(partial(counter.run, partial(self._call, search)))
        self.error = outcome.error
        self.printed = outcome.printed
        self.path: list[int] = outcome.value or []
        expansions = self.graph.expansions[: counter.expanded]  # the rest were to check the path
        self.order = [u for u, is_forwards in expansions if is_forwards]
        self.backward_order = [u for u, is_forwards in expansions if not is_forwards]

    def _call(self, search: Search, graph: Any, start: int) -> Any:
        self.returned = search(graph, start)
        return self.returned

    def _space(self) -> Space:
        trial = self.trial
        return Space(
            graph=self.graph,
            start=trial.start,
            states=lambda vertices: [trial.names[v] for v in vertices],
            moves=lambda path: [trial.names[v] for v in path[1:]],
            length=trial.length,
            size=lambda: trial.size,
        )

    def _limit(self) -> int:
        """Far more expansions than any right search of the kind needs."""
        if self.kind.in_rounds:
            return min(2000 * self.trial.size, 200_000)
        return 500 + 20 * self.trial.size

    @property
    def ran_over(self) -> bool:
        """Was it stopped for making too many expansions?"""
        return isinstance(self.error, LimitError) and self.error.limit == "count"

    @property
    def hung(self) -> bool:
        """Was it stopped for its time or its memory? Each such attempt takes seconds."""
        return isinstance(self.error, LimitError) and not self.ran_over

    @cached_property
    def first_expansion(self) -> dict[int, int]:
        """Where in `order` each vertex first comes, in that order."""
        first: dict[int, int] = {}
        for step, u in enumerate(self.order):
            first.setdefault(u, step)
        return first
