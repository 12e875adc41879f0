"""A problem as a search sees it: a graph that grows only as far as it is searched."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from mazelab.creation import State, StateGraph, TryEachMove
from mazelab.graph import VertexTable
from mazelab.problems.costs import as_cost
from mazelab.problems.goal import Goal
from mazelab.support.errors import LimitError, ProblemError
from mazelab.support.space import Space
from mazelab.support.tables import SparseTable
from mazelab.support.text import quoted

WHOLE = 1_000_000  # vertices that may be made in order to look backwards


class ProblemGraph:
    """Vertices are numbered as they are met, and neighbours come in the order of the moves."""

    def __init__(
        self,
        goal: Goal,
        try_each_move: TryEachMove,
        *,
        heuristic: Callable[..., Any] | None,
        cost: Callable[[State, State], Any] | None,
        is_two_way: bool,
    ) -> None:
        self.met = StateGraph()  # of packed states
        self.goal = goal
        self.try_each_move = try_each_move
        self.heuristic = goal.estimator(heuristic) if heuristic else None
        self.price = cost
        self.is_two_way = is_two_way
        self._estimates: dict[int, Any] = {}

    # What a search asks

    def neighbors(self, u: int) -> list[int]:
        return list(dict.fromkeys(self.edges_from(u).values()))

    def cost(self, u: int, v: int) -> Any:
        if self.price is None:
            return 1
        return _measure("cost", self.price, self.state(u), self.state(v))

    def estimate(self, u: int) -> Any:
        if self.heuristic is None:
            return 0
        if u not in self._estimates:
            self._estimates[u] = _measure("heuristic", self.heuristic, self.state(u))
        return self._estimates[u]

    def is_goal(self, u: int) -> bool:
        return self.goal.is_met_by(self.met.states[u])

    def table(self, fill: Any) -> VertexTable:
        return SparseTable(fill)

    @cached_property
    def goals(self) -> list[int]:
        if self.goal.test is None:
            return [self.vertex(packed) for packed in self.goal.packed]
        self._make_whole("to list the states that pass the goal test")
        return [u for u in range(self.size()) if self.is_goal(u)]

    def predecessors(self, v: int) -> list[int]:
        if self.is_two_way:
            return self.neighbors(v)
        self.state(v)  # refuses what is not a vertex
        return list(self._steps_into[v])

    # Vertices and states

    def size(self) -> int:
        return len(self.met.states)

    def state(self, u: int) -> State:
        return self.goal.mover.unpack(self.met.states[u])

    def vertex(self, packed: State) -> int:
        v = self.met.vertex_of.get(packed)
        return self.met.add_vertex(packed) if v is None else v

    def edges_from(self, u: int) -> dict[str, int]:
        """Where each legal move leads from u. The moves are tried only once."""
        edges = self.met.edges.get(u)
        if edges is None:
            tried = self.try_each_move(self.met.states[u]).items()
            edges = {move: self.vertex(after) for move, after in tried if after is not None}
            self.met.edges[u] = edges
        return edges

    def moves_between(self, u: int, v: int) -> list[str]:
        return [move for move, end in self.edges_from(u).items() if end == v]

    def space(self, start: State, why_no_path: str) -> Space:
        """The search from this packed state."""

        def length(path: Sequence[int]) -> Any:
            return sum(self.cost(u, v) for u, v in pairwise(path))

        return Space(
            graph=self,
            start=self.vertex(start),
            states=lambda vertices: [self.state(v) for v in vertices],
            moves=lambda path: [self.moves_between(u, v)[0] for u, v in pairwise(path)],
            length=length,
            size=self.size,
            why_no_path=why_no_path,
        )

    def grow_within(self, limit: int) -> bool:
        """Give every vertex its edges, unless there prove to be more than `limit`. Is it whole?"""
        u = 0
        while u < self.size() <= limit:
            self.edges_from(u)
            u += 1
        return u == self.size()

    def _make_whole(self, purpose: str) -> None:
        if not self.grow_within(max(WHOLE, self.size())):
            raise LimitError(
                f"the whole graph is needed {purpose}, and it has more than {WHOLE:,} vertices"
            )

    @cached_property
    def _steps_into(self) -> dict[int, list[int]]:
        self._make_whole("to tell which moves lead to a state")
        steps = defaultdict(list)
        for u in range(self.size()):
            for v in self.neighbors(u):
                steps[v].append(u)
        return steps


def _measure(role: str, measure: Callable[..., Any], *states: State) -> Any:
    def subject() -> str:
        return f"the {role} of {' and '.join(map(quoted, states))}"

    try:
        value = measure(*states)
    except Exception as error:
        raise ProblemError(f"{subject()} raised {quoted(error)}") from error
    cost = as_cost(value)
    if cost is None:
        raise ProblemError(f"{subject()} is {quoted(value)}, not a number from 0 up")
    return cost
