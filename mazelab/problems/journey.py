"""A graph of states and one goal in it, as a search sees them."""

from collections.abc import Sequence
from itertools import pairwise
from numbers import Real
from typing import TYPE_CHECKING, Any

from mazelab.graph import VertexTable
from mazelab.problems.problem import Measure, State
from mazelab.support.errors import ProblemError
from mazelab.support.tables import SparseTable

if TYPE_CHECKING:
    from mazelab.problems.states import StateGraph


class Journey:
    """The five calls of `Graph`. A vertex gets its edges when it is first expanded."""

    def __init__(self, graph: "StateGraph", goal: int | None) -> None:
        self.graph, self.goal = graph, goal
        self._goal_state = None if goal is None else graph.state(goal)
        self.goals = [] if goal is None else [goal]
        self._estimates: dict[int, int] = {}

    def neighbors(self, u: int) -> list[int]:
        if u not in self.graph.edges:
            self.graph.expand(u)
        return sorted({v for v in self.graph.edges[u] if v is not None})

    def cost(self, u: int, v: int) -> int:
        cost = self.graph.problem.cost
        return _measure("cost", cost, self.graph.state(u), self.graph.state(v)) if cost else 1

    def estimate(self, u: int) -> int:
        heuristic = self.graph.problem.heuristic
        if heuristic is None or self.goal is None:
            return 0
        if u not in self._estimates:
            state = self.graph.state(u)
            self._estimates[u] = _measure("heuristic", heuristic, state, self._goal_state)
        return self._estimates[u]

    def is_goal(self, u: int) -> bool:
        return u == self.goal

    def table(self, fill: int) -> VertexTable:
        return SparseTable(fill)

    def predecessors(self, v: int) -> list[int]:
        return [u for u, ends in self.graph.edges.items() if v in ends]

    def length(self, path: Sequence[int]) -> int:
        return sum(self.cost(u, v) for u, v in pairwise(path))

    def states(self, vertices: Sequence[int]) -> list[State]:
        return [self.graph.state(v) for v in vertices]

    def moves(self, path: Sequence[int]) -> list[str]:
        names = self.graph.mover.move_names
        return [names[self.graph.edges[u].index(v)] for u, v in pairwise(path)]


def _measure(role: str, measure: Measure, a: State, b: State) -> Any:
    try:
        value = measure(a, b)
    except Exception as error:
        raise ProblemError(f"the {role} of {a!r} and {b!r} raised {error!r}") from error
    if not (isinstance(value, int | Real) and value >= 0):
        raise ProblemError(f"the {role} of {a!r} and {b!r} is {value!r}, not a number from 0 up")
    return value
