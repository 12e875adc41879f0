"""What depth-first search is for, when there is no goal to find.

A graph here is a dict from each vertex to its neighbours. Each function takes O(V + E) time.
"""

from collections.abc import Collection, Mapping
from typing import Any

Vertex = Any  # anything hashable
AdjacencyLists = Mapping[Vertex, Collection[Vertex]]


def components(neighbors: AdjacencyLists) -> list[list[Vertex]]:
    """The vertices of each connected part of a graph whose edges go both ways.

    >>> components({"A": ["C"], "B": [], "C": ["A"]})
    [['A', 'C'], ['B']]
    """
    parts, seen = [], set()
    for start in neighbors:
        part, frontier = [], [start]
        while frontier:
            u = frontier.pop()
            if u not in seen:
                seen.add(u)
                part.append(u)
                frontier.extend(neighbors.get(u, []))
        if part:
            parts.append(part)
    return parts


def visit_all(neighbors: AdjacencyLists) -> tuple[list[Vertex], list[tuple[Vertex, Vertex]]]:
    """The vertices in the order that they finish, and the back edges. It recurses."""
    finished, back_edges = [], []
    colour = {}  # grey while on the path, then black; a white vertex is not here yet

    def visit(u: Vertex) -> None:
        colour[u] = "grey"
        for v in neighbors.get(u, []):
            if v not in colour:
                visit(v)
            elif colour[v] == "grey":
                back_edges.append((u, v))
        colour[u] = "black"
        finished.append(u)

    for start in neighbors:
        if start not in colour:
            visit(start)
    return finished, back_edges


def topological_order(neighbors: AdjacencyLists) -> list[Vertex]:
    """An order in which every edge points forwards."""
    finished, back_edges = visit_all(neighbors)
    if back_edges:
        u, v = back_edges[0]
        raise ValueError(f"there is no such order: the edge from {u} to {v} closes a cycle")
    return finished[::-1]
