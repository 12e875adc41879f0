"""Graphs of named places, such as a road map or an examination's graph."""

import difflib
import math
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from mazelab.creation import State, StateGraph, TryEachMove
from mazelab.graph import VertexTable
from mazelab.problems.costs import as_cost
from mazelab.problems.edges import in_order_of_names, is_networkx, read_edges
from mazelab.problems.goal import Goal
from mazelab.problems.graph import ProblemGraph
from mazelab.problems.mover import FunctionMover
from mazelab.problems.problem import Problem
from mazelab.support.display import Pictured
from mazelab.support.errors import ProblemError
from mazelab.support.text import brief, quoted

Estimates = Mapping[State, float] | Callable[[State], float]


class PlaceGraph(ProblemGraph):
    """A graph that is known beforehand, and so can answer straight from its lists."""

    steps: list[dict[int, Any]]

    def neighbors(self, u: int) -> list[int]:
        return list(self.steps[u])

    def cost(self, u: int, v: int) -> Any:
        return self.steps[u][v]

    def table(self, fill: Any) -> VertexTable:
        return [fill] * len(self.steps)


class GraphProblem(Problem, Pictured):
    """One-way edges between named places. Neighbours and ties go in the order of the names.

    >>> from mazelab import solve
    >>> edges = {"S": {"A": 1, "G": 4}, "A": {"G": 2}}
    >>> solve(GraphProblem(edges, "S", "G"), "dijkstra").path
    ['S', 'A', 'G']
    """

    ties = "in the order of the names"

    def __init__(
        self,
        edges: Any,
        start: State,
        goal: Any,
        estimates: Estimates | None = None,
        positions: Mapping[State, Any] | None = None,
        *,
        name: str = "the graph",
    ) -> None:
        self.costs = read_edges(edges, self.is_two_way)
        self.places = in_order_of_names(self.costs)  # a place's index is its vertex
        self.vertex_of = {place: v for v, place in enumerate(self.places)}
        self.labels = _labels(self.places)
        self.estimates = self._read_estimates(estimates)
        self.positions = self._read_positions(edges, positions)
        names = [f"Go to {label}" for label in self.labels]
        self.steps: list[dict[int, Any]] = []  # [u][v] is the cost from u to v, for v in order
        for place in self.places:
            ends = {self.vertex_of[end]: cost for end, cost in self.costs[place].items()}
            self.steps.append(dict(sorted(ends.items())))
        self.met = StateGraph()
        self.met.states = self.places
        self.met.vertex_of = self.vertex_of
        self.met.edges = {u: {names[v]: v for v in ends} for u, ends in enumerate(self.steps)}
        super().__init__(
            name,
            start,
            goal,
            FunctionMover(self._moves, names),
            heuristic=self._estimate if estimates else None,
            cost=self._cost if self._has_costs() else None,
        )
        self.ends(start, goal)

    def ends(self, start: State, goal: Any) -> tuple[State, Goal]:
        place, aim = super().ends(start, goal)
        self._require("start", place)
        for state in aim.states:
            self._require("goal", state)
        return place, aim

    def graph(self, goal: Goal, try_each_move: TryEachMove) -> ProblemGraph:
        """Every place has its vertex from the outset. The estimates are for the problem's goal."""
        heuristic = self.heuristic if goal.given == self.goal else None
        graph = PlaceGraph(
            goal, try_each_move, heuristic=heuristic, cost=self.cost, is_two_way=self.is_two_way
        )
        graph.met = self.met
        graph.steps = self.steps
        return graph

    def try_each_move(self, packed: State) -> dict[str, State | None]:
        return self.mover.try_each_move(packed)  # False is as good a name as any

    def _moves(self, place: State) -> dict[str, State]:
        return {move: self.places[v] for move, v in self.met.edges[self.vertex_of[place]].items()}

    def _cost(self, a: State, b: State) -> Any:
        return self.costs[a][b]

    def _estimate(self, place: State, goal: Any) -> Any:
        return self.estimates(place)

    def _has_costs(self) -> bool:
        return any(cost != 1 for ends in self.steps for cost in ends.values())

    def _require(self, role: str, place: State) -> None:
        if place in self.vertex_of:
            return
        alike = difflib.get_close_matches(str(place), self.labels, n=1)
        if alike:
            advice = f"did you mean {quoted(self.places[self.labels.index(alike[0])])}?"
        else:
            advice = f"its places are {brief(self.places[:30], 120)}"
        raise ProblemError(f"the {role} {quoted(place)} is not in the graph; {advice}")

    def _read_estimates(self, estimates: Estimates | None) -> Callable[[State], Any]:
        if callable(estimates):
            return estimates
        if not isinstance(estimates, Mapping | None):
            raise ProblemError(
                'estimates must be a dict such as {"S": 2}, or a function of a place'
            )
        table = {}
        for place, value in (estimates or {}).items():
            self._require("estimate's place", place)
            table[place] = as_cost(value)
            if table[place] is None:
                raise ProblemError(
                    f"the estimate at {quoted(place)} is {quoted(value)}, not a number from 0 up"
                )
        return lambda place: table.get(place, 0)

    def _read_positions(self, edges: Any, positions: Any) -> list[tuple[float, float]] | None:
        """The (x, y) of each vertex, with y upwards."""
        if positions is None and is_networkx(edges):
            positions = {place: at for place, at in edges.nodes(data="pos") if at is not None}
        if not isinstance(positions, Mapping | None):
            raise ProblemError('positions must be a dict such as {"S": (0, 0)}')
        if not positions:
            return None
        return [_position(place, positions.get(place)) for place in self.places]


class RoadProblem(GraphProblem):
    """A GraphProblem whose every edge may be taken both ways.

    >>> from mazelab import solve
    >>> solve(RoadProblem({("S", "A"): 1, ("G", "A"): 2}, "S", "G")).length
    3
    """

    is_two_way = True

    def __init__(
        self,
        roads: Any,
        start: State,
        goal: Any,
        estimates: Estimates | None = None,
        positions: Mapping[State, Any] | None = None,
        *,
        name: str = "the roads",
    ) -> None:
        super().__init__(roads, start, goal, estimates, positions, name=name)


def _labels(places: list[State]) -> list[str]:
    """A different text for each place, even for 1 and "1"."""
    labels = [str(place) for place in places]
    for tell_apart in (lambda v: repr(places[v])), (lambda v: f"{places[v]} #{v}"):
        uses = Counter(labels)
        labels = [label if uses[label] == 1 else tell_apart(v) for v, label in enumerate(labels)]
    return labels


def _position(place: State, given: Any) -> tuple[float, float]:
    if given is None:
        raise ProblemError(f"{quoted(place)} has no position; give one for every place, or none")
    try:
        x, y = map(float, given.split(",") if isinstance(given, str) else given)
        if math.isfinite(x + y):
            return x, y
    except (TypeError, ValueError):
        pass
    raise ProblemError(f"the position of {quoted(place)} is {quoted(given)}, not two numbers")
