"""Variations on the searches and on graph creation, for the lectures to compare."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any

from mazelab.creation import State
from mazelab.graph import Graph, Search
from mazelab.problems.problem import Problem
from mazelab.searches import UNSEEN, astar, path_to


def tree_dfs(graph: Graph, start: int) -> list[int]:
    """Depth-first search with no closed set. On a graph with a cycle it may never end."""
    frontier = [(0, start)]
    path: list[int] = []
    while frontier:
        depth, u = frontier.pop()
        path[depth:] = [u]
        if graph.is_goal(u):
            return path
        for v in reversed(graph.neighbors(u)):
            frontier.append((depth + 1, v))
    return []


def textbook_ids(graph: Graph, start: int) -> list[int]:
    """Iterative deepening that remembers only its path. Time O(b^d), memory O(bd)."""
    path: list[int] = []
    limit, cut_off = 0, True
    while cut_off:
        limit, cut_off = limit + 1, False
        frontier = [(0, start)]
        while frontier:
            depth, u = frontier.pop()
            path[depth:] = [u]
            if graph.is_goal(u):
                return path
            if depth == limit:
                cut_off = True
                continue
            for v in reversed(graph.neighbors(u)):
                if v not in path:
                    frontier.append((depth + 1, v))
    return []


def astar_without_reopening(graph: Graph, start: int) -> list[int]:
    """A* that expands no vertex twice. Its promise needs a consistent estimate."""
    frontier = [(graph.estimate(start), start)]
    parent, distance = graph.table(UNSEEN), graph.table(UNSEEN)
    parent[start], distance[start] = start, 0
    expanded = graph.table(False)
    while frontier:
        _, u = heappop(frontier)
        if expanded[u]:
            continue  # an outdated entry
        if graph.is_goal(u):
            return path_to(u, parent)
        expanded[u] = True
        for v in graph.neighbors(u):
            if expanded[v]:
                continue  # closed for good
            via_u = distance[u] + graph.cost(u, v)
            if distance[v] == UNSEEN or via_u < distance[v]:
                parent[v], distance[v] = u, via_u
                heappush(frontier, (via_u + graph.estimate(v), v))
    return []


# A search's title in a picture is its name.
tree_dfs.__name__ = "Depth-First Tree Search"
textbook_ids.__name__ = "Textbook Iterative Deepening"
astar_without_reopening.__name__ = "A* without reopening"


class Guided:
    """The same graph, with another estimate."""

    def __init__(self, graph: Graph, estimate: Callable[[Graph, int], float]) -> None:
        self.graph = graph
        self.estimate = lambda u: estimate(graph, u)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.graph, name)


def astar_with(estimate: Callable[[Graph, int], float], name: str) -> Search:
    """A* itself, under another name and guided by `estimate(graph, u)`."""

    def search(graph: Graph, start: int) -> list[int]:
        return astar(Guided(graph, estimate), start)

    search.__name__ = name
    return search


def weighted_astar(weight: float) -> Search:
    """A* with its estimate multiplied by `weight`: 0 is Dijkstra, and a large one is greedy."""
    return astar_with(lambda graph, u: weight * graph.estimate(u), f"A* with weight {weight:g}")


def with_states(problem: Problem, kind: Callable[[State], State]) -> Problem:
    """The same problem with each state made into a `kind`, whose hash and equality then count."""

    def mover(state: State) -> dict[str, State]:
        return {move: kind(after) for move, after in problem.moves_from(state).items()}

    return Problem(problem.name, kind(problem.start), kind(problem.goal), mover)


def endless_tree(b: int, d: int) -> Problem:
    """A tree in which every vertex has b children. The goal is the last vertex at depth d."""

    def children(n: int) -> dict[str, int]:
        return {f"Child {i}": b * n + i for i in range(1, b + 1)}

    last = sum(b**depth for depth in range(1, d + 1))
    return Problem(f"A tree with b = {b}", start=0, goal=last, mover=children)
