"""Choosing the quicker way to run a search: in plain Python, or compiled."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from types import SimpleNamespace
from typing import Any

from mazelab.engine.compiling import is_loaded, is_reviewed, run_compiled
from mazelab.engine.counting import Counter, Run
from mazelab.graph import Search
from mazelab.maze.edges import LARGE
from mazelab.maze.graph import MazeGraph
from mazelab.searches import ids
from mazelab.support.errors import LimitError
from mazelab.support.jit import LARGE_ONCE_LOADED
from mazelab.support.space import Space

# Loading numba costs as much as a long search in plain Python, so only a LARGE maze repays it, or:
LARGE_FOR_IDS = 6_000  # rooms, which iterative deepening goes over many times
LONG = 400_000  # expansions, in a maze of any size


def run(space: Space, search: Search, limit: int | None = None, large: int = LARGE) -> Run:
    """Our own searches, unedited, are sure to end in a maze. There they need no limit.

    `large` is the number of rooms from which a maze is worth the compiler.
    """
    graph = space.graph
    if limit is not None or not isinstance(graph, MazeGraph) or not is_reviewed(search):
        return _run_plain(space, search, limit)
    if is_loaded():
        large = LARGE_ONCE_LOADED
    if space.size() < (min(large, LARGE_FOR_IDS) if search is ids else large):
        with suppress(LimitError):
            return _run_ids(space) if search is ids else _run_plain(space, search, LONG)
    found = run_compiled(search, graph, space.start)
    return _run_plain(space, search, sys.maxsize) if found is None else Run(*found)


def _run_plain(space: Space, search: Search, limit: int | None) -> Run:
    counter = Counter(space, limit)
    return counter.result(counter.run(search))


def _run_ids(space: Space) -> Run:
    """Each round asks what the last one did. So a cache answers, and its calls are the count."""
    graph = space.graph
    visited: list[int] = []

    def expanded() -> int:
        return neighbors.cache_info().hits + len(visited)

    @cache
    def neighbors(u: int) -> Sequence[int]:
        if expanded() > LONG:
            raise LimitError("the search is long enough to repay the compiler")
        visited.append(u)
        return graph.neighbors(u)

    cached: Any = SimpleNamespace(
        neighbors=neighbors, is_goal=cache(graph.is_goal), table=graph.table
    )
    path = ids(cached, space.start)
    return Run(path, expanded(), visited)
