"""Runs the very functions of searches.py compiled, for large mazes."""

from collections.abc import Sequence

from mazelab import searches
from mazelab.graph import Search
from mazelab.maze.graph import MazeGraph
from mazelab.support.arrays import Array

_SHIPPED = [getattr(searches, name) for name in ("dfs", "bfs", "ids", "best", "astar", "dijkstra")]


def is_reviewed(search: Search) -> bool:
    """Is this one of mazelab's own searches, just as the tests know it?"""
    return search in _SHIPPED


def run_compiled(
    search: Search, graph: MazeGraph, start: int
) -> tuple[Sequence[int], int, Array] | None:
    """The path, the number of expansions and a flag for each room expanded, or else None."""
    if not is_reviewed(search):
        return None
    from mazelab.engine import standins

    return standins.run_compiled(search, graph, start)
