"""Hands a maze's arrays to a compiled search, and runs it where Ctrl-C can reach it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mazelab import searches
from mazelab.engine.compiling.arrays import EXPANDED, STOP, arrays_of
from mazelab.graph import Search
from mazelab.maze.graph import FractionGraph, MazeGraph, lower_bounds
from mazelab.support import jit
from mazelab.support.arrays import Array
from mazelab.support.progress import Progress
from mazelab.support.reviewing import passed_review

BRIEF = 2_000_000  # rooms, up to which one pass ends too soon to need a progress bar or Ctrl-C
METHODS = "neighbors", "cost", "estimate", "is_goal", "table", "kind"  # all that the searches reach


def is_reviewed(search: Search) -> bool:
    """Is this one of mazelab's own searches, unchanged in its file and in memory?"""
    is_ours = getattr(search, "__globals__", None) is vars(searches)
    return is_ours and passed_review(search) is not None


def run_compiled(search: Search, graph: Any, start: int) -> tuple[Sequence[int], int, Array] | None:
    """The path, the number of expansions, and a flag for each room that was expanded.

    None means that only plain Python is sure to give the right answer, or that numba failed.
    """
    if not is_reviewed(search) or not _is_reviewed_graph(graph) or not 0 <= start < graph.size:
        return None
    arrays = arrays_of(graph)
    if arrays is None:
        return None
    arguments = arrays, int(start)
    fast = jit.compiled(search, arguments, _adapter)
    if fast is None:
        return None
    job = partial(fast, *arguments)
    is_brief = graph.size <= BRIEF and search.__name__ != "ids"
    try:
        path = job() if is_brief else _in_a_thread(job, arrays.tally)
    except OverflowError:  # a priority, or the frontier, outgrew its place
        return None
    return path.data, int(arrays.tally[EXPANDED]), arrays.was_expanded


def _is_reviewed_graph(graph: Any) -> bool:
    kind = type(graph)
    if kind not in (MazeGraph, FractionGraph):
        return False
    methods = {name: getattr(kind, name) for name in METHODS}
    return passed_review(lower_bounds) is not None and all(
        passed_review(method) and method.__name__ == name for name, method in methods.items()
    )


def _adapter() -> Any:
    from mazelab.engine.compiling import adapter

    return adapter


def _in_a_thread(job: Callable[[], Array], tally: Array) -> Array:
    """Compiled code ignores Ctrl-C, so wait for it here, show its progress, and tell it to stop."""
    from concurrent.futures import ThreadPoolExecutor, wait

    with ThreadPoolExecutor(1) as thread, Progress("Searching", "expansions") as progress:
        try:
            running = thread.submit(job)
            while not wait([running], timeout=0.1).done:
                progress.update(int(tally[EXPANDED]))
        finally:
            tally[STOP] = True
    return running.result()
