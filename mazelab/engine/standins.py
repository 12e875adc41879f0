"""Compiles the very functions of searches.py and uptrees.py, for large mazes.

Nothing here knows how a search works. It gives numba the graph's methods and a quick stand-in for
the frontier, and runs the result where Ctrl-C can reach it. Students need not read this file.

numba counts references to lists and arrays atomically, which would double a search's time. So the
graph and the frontier live in arrays that Python holds while the search runs, and only lends.
"""

# mypy: disable-error-code="no-untyped-def, attr-defined"

import ast
import hashlib
import inspect
import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np
from numba.core import cgutils, types
from numba.core.errors import NumbaError as NumbaError
from numba.extending import intrinsic, overload, overload_method, register_jitable
from numpy import uintp  # an unsigned index is not checked for counting from the end

from mazelab import searches
from mazelab.graph import Search
from mazelab.maze.graph import MazeGraph, index_type
from mazelab.maze.marks import PORTAL_LIMIT
from mazelab.support.arrays import Array
from mazelab.support.progress import Progress

inline = register_jitable(forceinline=True)
ONE_PASS = searches.dfs, searches.bfs, searches.best, searches.astar, searches.dijkstra
BRIEF = 2_000_000  # rooms, up to which those end too soon to need a progress bar or Ctrl-C
SPARE = 4 * PORTAL_LIMIT  # places, more than one expansion can add to a frontier
NOT_NEGATIVE = 2**62 - 1  # a mask that shows the compiler as much


def _method(name: str) -> Callable[[Any], Any]:
    """Make the function a method of the named tuples below."""

    def register(function):
        def choose(*_):
            return function

        choose.__signature__ = inspect.signature(function)
        return overload_method(types.NamedTuple, name, jit_options={"forceinline": True})(choose)

    return register


# The graph


class Counted(NamedTuple):
    """A MazeGraph of arrays, the tallies that `Counter` keeps for a plain search, and free room."""

    maze: MazeGraph
    tally: Array  # [the number of expansions, whether to stop]
    was_expanded: Array
    room: Array  # for the frontier, and of the type that tables hold


_neighbors, _cost = inline(MazeGraph.neighbors), inline(MazeGraph.cost)
_estimate, _is_goal = inline(MazeGraph.estimate), inline(MazeGraph.is_goal)


@_method("neighbors")
def _(graph, u):
    graph.tally[0] += 1
    graph.was_expanded[uintp(u)] = True
    return _neighbors(graph.maze, u & NOT_NEGATIVE)


@_method("cost")
def _(graph, u, v):
    return _cost(graph.maze, u, v)


@_method("estimate")
def _(graph, u):
    return np.int64(_estimate(graph.maze, uintp(u)))


@_method("is_goal")
def _(graph, u):
    return _is_goal(graph.maze, uintp(u))


@_method("table")
def _(graph, fill):
    return np.full(len(graph.was_expanded), fill, graph.room.dtype)


@intrinsic
def _borrowed(_, kind):
    """The same tuple of arrays, with no owners to count references for."""

    def disown(context, builder, kind, value):
        if isinstance(kind, types.BaseTuple):
            parts = [(part, builder.extract_value(value, i)) for i, part in enumerate(kind)]
            return context.make_tuple(builder, kind, [disown(context, builder, *p) for p in parts])
        if isinstance(kind, types.Array):
            array = context.make_array(kind)(context, builder, value)
            array.meminfo = array.meminfo.type(None)
            return array._getvalue()
        return value

    return kind(kind), lambda context, builder, _, args: disown(context, builder, kind, *args)


# The frontier


class Frontier(NamedTuple):
    """A stack or a queue of vertices, or a heap of pairs that take two places each."""

    items: Array
    ends: Any  # [the first entry's index, the index after the last]
    tally: Array


@intrinsic
def _two_variables(_):
    """Two integers on the caller's stack, which the compiler can keep in registers."""

    def allocate(context, builder, *_):
        return cgutils.alloca_once(builder, context.get_value_type(types.int64), size=2)

    return types.CPointer(types.int64)(), allocate


def _frontier(graph, ends, entry):
    """A new frontier that holds this entry."""


@overload(_frontier, jit_options={"forceinline": True})
def _(graph, ends, entry):
    add = _heappush if isinstance(entry, types.BaseTuple) else _append

    def make(graph, ends, entry):
        frontier, ends[0], ends[1] = Frontier(graph.room, ends, graph.tally), 0, 0
        add(frontier, entry)
        return frontier

    return make


@_method("has_more")
def _(frontier):
    if 2 * frontier.ends[1] + SPARE > len(frontier.items):
        raise OverflowError("the frontier has more entries than the graph has edges")
    return frontier.ends[0] < frontier.ends[1] and not frontier.tally[1]


@inline
def _append(frontier, vertex):
    frontier.items[uintp(frontier.ends[1])] = vertex
    frontier.ends[1] += 1


_method("append")(_append)


@_method("pop")
def _(frontier):
    frontier.ends[1] -= 1
    return np.int64(frontier.items[uintp(frontier.ends[1])])


@_method("popleft")
def _(frontier):
    frontier.ends[0] += 1
    return np.int64(frontier.items[uintp(frontier.ends[0] - 1)])


@inline
def _get(heap, i):
    return np.int64(heap.items[uintp(2 * i)]), np.int64(heap.items[uintp(2 * i + 1)])


@inline
def _put(heap, i, pair):
    heap.items[uintp(2 * i)], heap.items[uintp(2 * i + 1)] = pair


@inline
def _before(a, b):
    """a < b for two pairs, without the branches that make heapq slow."""
    return a[0] < b[0] + (a[1] < b[1])


@inline
def _rise(heap, hole, pair):
    while hole > 0 and _before(pair, _get(heap, (hole - 1) >> 1)):
        _put(heap, hole, _get(heap, (hole - 1) >> 1))
        hole = (hole - 1) >> 1
    _put(heap, hole, pair)


@inline
def _heappush(heap, pair):
    heap.ends[1] += 1
    _rise(heap, heap.ends[1] - 1, (np.int64(pair[0]), np.int64(pair[1])))


@inline
def _heappop(heap):
    heap.ends[1] -= 1
    least, last, hole, child = _get(heap, 0), _get(heap, heap.ends[1]), 0, 1
    while child < heap.ends[1]:
        child += (child + 1 < heap.ends[1]) & _before(_get(heap, child + 1), _get(heap, child))
        _put(heap, hole, _get(heap, child))
        hole, child = child, 2 * child + 1
    _rise(heap, hole, last)
    return least


@inline
def _reversed(items):
    return items[::-1]


# Compiling and running

STAND_INS = {"_array": np.array, "heappop": _heappop, "heappush": _heappush, "reversed": _reversed}
STAND_INS |= {"_borrowed": _borrowed, "_frontier": _frontier, "_two_variables": _two_variables}


class _Prepare(ast.NodeTransformer):
    """Swaps the containers in a search's source for the ones above. Its logic is left alone."""

    def visit_FunctionDef(self, node: Any) -> Any:
        self.in_search = ast.unparse(node.args).startswith("graph")
        if self.in_search:
            node.body.insert(0, _parsed("graph = _borrowed(graph)", node))
        return self.generic_visit(node)

    def visit_Assign(self, node: Any) -> Any:
        made = re.fullmatch(r"frontier = (?:deque\()?\[(.+)\]\)?", ast.unparse(node))
        if not made:
            return node
        return _parsed(f"frontier = _frontier(graph, _two_variables(), {made[1]})", node)

    def visit_While(self, node: Any) -> Any:
        if ast.unparse(node.test) == "frontier":
            node.test = _parsed("frontier.has_more()", node).value
        return self.generic_visit(node)

    def visit_Return(self, node: Any) -> Any:
        if not self.in_search:
            return node
        # numba must know what [] would hold.
        path = ast.unparse(node.value).replace("[]", "[0][:0]")
        return _parsed(f"return _array({path})", node)


def _parsed(statement: str, beside: Any) -> Any:
    return ast.increment_lineno(ast.parse(statement).body[0], beside.lineno - 1)


@cache
def _compiled(module: Any) -> dict[str, Any]:
    """The module's functions, from its own source. Each is compiled when it is first called."""
    sources = __file__, module.__file__, inspect.getfile(MazeGraph)
    fingerprint = hashlib.sha256(b"".join(Path(file).read_bytes() for file in sources))
    names = {"__name__": module.__name__}
    tree = _Prepare().visit(ast.parse(inspect.getsource(module)))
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


def run_compiled(search: Search, graph: MazeGraph, start: int) -> tuple[Sequence[int], int, Array]:
    """The path, the number of expansions, and a flag for each room that was expanded."""
    rooms = len(graph.exits)
    integer = index_type(rooms)
    arrays: list[Any] = [np.asarray(numbers, integer) for numbers in graph[:5]]
    # Once a wall costs more than any path plus any estimate, a dearer one changes no comparison.
    arrays += np.asarray(graph.exits), min(graph.knock, 2 * rooms + 2)
    # No search pushes more than once for each edge, and only the part that is used takes memory.
    room: Array = np.empty(2 * len(graph.steps) + 2 + SPARE, np.int64 if graph.knock else integer)
    counted = Counted(MazeGraph(*arrays), np.zeros(2, np.int64), np.zeros(rooms, bool), room)
    job = partial(_compiled(searches)[search.__name__], counted, start)
    is_brief = search in ONE_PASS and rooms <= BRIEF
    path = job() if is_brief else _in_a_thread(job, counted.tally)
    return path.data, int(counted.tally[0]), counted.was_expanded


def _in_a_thread(job: Callable[[], Array], tally: Array) -> Array:
    """Compiled code ignores Ctrl-C, so wait for it here, show its progress, and tell it to stop."""
    with ThreadPoolExecutor(1) as thread, Progress("Searching", "expansions") as progress:
        try:
            running = thread.submit(job)
            while not wait([running], timeout=0.1).done:
                progress.update(int(tally[0]))
        finally:
            tally[1] = True
    return running.result()
