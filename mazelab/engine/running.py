"""Choosing the quicker way to run a search: in plain Python, or compiled."""

import sys
from contextlib import suppress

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
            return _run_plain(space, search, LONG)
    found = run_compiled(search, graph, space.start)
    return _run_plain(space, search, sys.maxsize) if found is None else Run(*found)


def _run_plain(space: Space, search: Search, limit: int | None) -> Run:
    counter = Counter(space, limit)
    return counter.result(counter.run(search))
