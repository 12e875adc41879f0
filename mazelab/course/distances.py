"""True distances over a whole graph, which is what searches and heuristics are judged against."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, cast

from mazelab.graph import VertexTable
from mazelab.problems.problem import Problem, State
from mazelab.problems.states import StateGraph, create_graph
from mazelab.searches import dijkstra
from mazelab.solving import space_of
from mazelab.support.space import Searchable, Space
from mazelab.support.tables import SparseTable

Edges = dict[int, dict[int, Any]]  # [u][v] is the cost of the step from u to v


class Flood:
    """A graph with no goal, so that Dijkstra's algorithm fills in its whole table of distances."""

    def __init__(self, edges: Edges) -> None:
        self.edges, self.tables = edges, list[dict[int, int]]()

    def neighbors(self, u: int) -> list[int]:
        return list(self.edges.get(u, ()))

    def cost(self, u: int, v: int) -> int:
        return self.edges[u][v]

    def estimate(self, u: int) -> int:
        return 0

    def is_goal(self, u: int) -> bool:
        return False

    def table(self, fill: int) -> VertexTable:
        self.tables.append(SparseTable(fill))
        return self.tables[-1]


def distances(edges: Edges, sources: Any) -> dict[int, Any]:
    """The least cost from any of the sources to each vertex that can be reached."""
    spring = -2  # a vertex of its own, a free step from every source
    flood = Flood(edges | {spring: dict.fromkeys(sources, 0)})
    dijkstra(cast(Any, flood), spring)
    _, distance = flood.tables
    return {v: cost for v, cost in distance.items() if v != spring}


def edges_of(space: Space, size: int) -> Edges:
    graph = space.graph
    return {u: {v: graph.cost(u, v) for v in graph.neighbors(u)} for u in range(size)}


class Survey:
    """Every vertex and edge of a maze or a problem, and every true distance to a goal."""

    def __init__(self, subject: Searchable, **options: Any) -> None:
        whole = create_graph(subject) if isinstance(subject, Problem) else subject
        self.space = space_of(whole, **options)
        size = whole.vertex_count if isinstance(whole, StateGraph) else self.space.size()
        self.states, self.edges = self.space.states(range(size)), edges_of(self.space, size)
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
