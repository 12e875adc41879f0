"""Compiles the very functions of searches.py and uptrees.py, for large mazes.

Nothing here knows how a search works. It teaches numba the graph's methods, a deque and a heap,
and runs the result where Ctrl-C can reach it. Students need not read this file.
"""

# mypy: disable-error-code="no-untyped-def"

import ast
import hashlib
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np
from numba.core import types
from numba.experimental import structref
from numba.extending import overload, overload_method, register_jitable

from mazelab import searches
from mazelab.graph import Search
from mazelab.maze import uptrees
from mazelab.maze.graph import Array, MazeGraph, index_type
from mazelab.progress import Progress

inlined = register_jitable(forceinline=True)


def _method(kind: Any, name: str) -> Callable[[Any], Any]:
    """Make the function a method of every value of this numba type."""

    def register(function):
        def choose(*_):
            return function

        choose.__signature__ = inspect.signature(function)
        return overload_method(kind, name, jit_options={"forceinline": True})(choose)

    return register


# The graph


class Counted(NamedTuple):
    """A MazeGraph of arrays, and the tallies that `Counter` keeps for a plain search."""

    maze: MazeGraph
    tally: Array  # [the number of expansions, whether to stop]
    was_expanded: Array
    cell: Array  # empty, and of the type that tables hold


_neighbors, _cost = inlined(MazeGraph.neighbors), inlined(MazeGraph.cost)
_estimate, _is_goal = inlined(MazeGraph.estimate), inlined(MazeGraph.is_goal)


@_method(types.NamedTuple, "neighbors")
def _(graph, u):
    graph.tally[0] += 1
    graph.was_expanded[u] = True
    around = _neighbors(graph.maze, u)
    return around[: 0 if graph.tally[1] else len(around)]  # with no way on, any search soon ends


@_method(types.NamedTuple, "cost")
def _(graph, u, v):
    return _cost(graph.maze, u, v)


@_method(types.NamedTuple, "estimate")
def _(graph, u):
    return np.int64(_estimate(graph.maze, u))


@_method(types.NamedTuple, "is_goal")
def _(graph, u):
    return _is_goal(graph.maze, u)


@_method(types.NamedTuple, "table")
def _(graph, fill):
    return np.full(len(graph.was_expanded), fill, graph.cell.dtype)


# The containers


@structref.register
class QueueType(types.StructRef):
    """As much of a deque as breadth-first search uses."""


class Queue(structref.StructRefProxy):
    pass


structref.define_proxy(Queue, QueueType, ["items", "head"])


@_method(QueueType, "append")
def _(queue, item):
    queue.items.append(item)


@_method(QueueType, "popleft")
def _(queue):
    queue.head += 1
    return queue.items[queue.head - 1]


@overload(bool, jit_options={"forceinline": True})
def _(queue):
    if isinstance(queue, QueueType):
        return lambda queue: queue.head < len(queue.items)


@inlined
def _deque(items):
    return Queue(items, 0)


@inlined
def _reversed(items):
    return items[::-1]


@inlined
def _heappush(heap, entry):
    searches.heappush(heap, (np.int64(entry[0]), np.int64(entry[1])))


@inlined
def _no_vertices():
    return [0][:0]


STAND_INS = {
    "deque": _deque,
    "reversed": _reversed,
    "heappush": _heappush,
    "_no_vertices": _no_vertices,
}


# Compiling and running


class _TypeEmptyLists(ast.NodeTransformer):
    """numba cannot tell what `[]` is a list of."""

    def visit_List(self, node: ast.List) -> ast.AST:
        call = ast.Call(ast.Name("_no_vertices", ast.Load()), [], [])
        return node if node.elts else ast.copy_location(call, node)


@cache
def _compiled(module: Any) -> dict[str, Any]:
    """The module's functions, from its own source. Each is compiled when it is first called."""
    sources = __file__, module.__file__, inspect.getfile(MazeGraph)
    fingerprint = hashlib.sha256(b"".join(Path(file).read_bytes() for file in sources))
    tree = ast.fix_missing_locations(_TypeEmptyLists().visit(ast.parse(inspect.getsource(module))))
    names = {"__name__": module.__name__}
    exec(compile(tree, module.__file__, "exec"), names)
    for name, function in names.items():
        if inspect.isfunction(function) and function.__globals__ is names:
            # numba's cache notices edits to one file only, so the others go into the name.
            function.__qualname__ += f"-{fingerprint.hexdigest()[:16]}"
            try:
                names[name] = numba.njit(function, nogil=True, cache=True)
            except RuntimeError:  # there is no folder that the cache may be written to
                names[name] = numba.njit(function, nogil=True)
    names |= STAND_INS
    return names


def run_compiled(search: Search, graph: MazeGraph, start: int) -> tuple[list[int], int, Array]:
    """The path, the number of expansions, and a flag for each room that was expanded."""
    rooms = len(graph.exits)
    integer = index_type(rooms)
    arrays: list[Any] = [np.asarray(numbers, integer) for numbers in graph[:5]]
    # Once a wall costs more than any path plus any estimate, a dearer one changes no comparison.
    arrays += np.asarray(graph.exits), min(graph.knock, 2 * rooms + 2)
    cell: Array = np.empty(0, np.int64 if graph.knock else integer)
    counted = Counted(MazeGraph(*arrays), np.zeros(2, np.int64), np.zeros(rooms, bool), cell)
    with ThreadPoolExecutor(1) as thread, Progress("Searching", "expansions") as progress:
        try:
            running = thread.submit(_compiled(searches)[search.__name__], counted, start)
            while not wait([running], timeout=0.1).done:
                progress.update(int(counted.tally[0]))
        finally:
            counted.tally[1] = True
    return running.result(), int(counted.tally[0]), counted.was_expanded


def knock_down_compiled(up: Array, here: Array, there: Array) -> list[bool]:
    return _compiled(uptrees)["knock_down"](up, here, there, True, True)
