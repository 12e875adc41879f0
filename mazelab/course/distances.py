"""True distances over a whole graph, which is what searches and heuristics are judged against."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from typing import Any

from mazelab.creation import State
from mazelab.engine.creating import VERTICES
from mazelab.problems.graph import ProblemGraph
from mazelab.solving import space_of
from mazelab.support.errors import LimitError
from mazelab.support.space import Searchable, Space

Edges = dict[int, dict[int, Any]]  # [u][v] is the cost of the step from u to v


def distances(edges: Edges, sources: Iterable[int]) -> dict[int, Any]:
    """The least cost from any source to each vertex that can be reached.

    It owes nothing to searches.py, so that a mistake there cannot make a right answer wrong.
    """
    settled: dict[int, Any] = {}
    heap = sorted((0, source) for source in sources)
    while heap:
        cost, u = heappop(heap)
        if u not in settled:
            settled[u] = cost
            for v, step in edges.get(u, {}).items():
                if v not in settled:
                    heappush(heap, (cost + step, v))
    return settled


def edges_of(space: Space) -> Edges:
    graph = space.graph
    if isinstance(graph, ProblemGraph) and not graph.grow_within(max(VERTICES, graph.size())):
        raise LimitError(f"the whole graph is needed, and it has more than {VERTICES:,} vertices")
    return {u: {v: graph.cost(u, v) for v in graph.neighbors(u)} for u in range(space.size())}


class Survey:
    """Every vertex and edge of a maze or a problem, and every true distance to a goal."""

    def __init__(self, subject: Searchable, **options: Any) -> None:
        self.space = space_of(subject, **options)
        self.edges = edges_of(self.space)
        self.states = self.space.states(range(len(self.edges)))
        backwards: Edges = defaultdict(dict)
        for u, steps in self.edges.items():
            for v, cost in steps.items():
                backwards[v][u] = cost
        self.to_goal = distances(backwards, self.space.graph.goals)


def distances_to_goal(subject: Searchable, **options: Any) -> dict[State, Any]:
    """The least cost to a goal from every room or state that can reach one."""
    survey = Survey(subject, **options)
    return {survey.states[v]: cost for v, cost in survey.to_goal.items()}


def shortest_solutions(subject: Searchable, **options: Any) -> Iterator[list[str]]:
    """The moves of every cheapest path. A large graph has very many."""
    survey = Survey(subject, **options)
    left, start = survey.to_goal, survey.space.start
    paths = [[start]] if start in left else []
    while paths:
        *_, u = path = paths.pop()
        if survey.space.graph.is_goal(u):
            yield survey.space.moves(path)
            continue
        onward = (v for v, cost in survey.edges[u].items() if left.get(v, -1e9) + cost == left[u])
        paths += [[*path, v] for v in onward if v not in path][::-1]
