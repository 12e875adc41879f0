"""A maze's graph as the arrays of integers that a compiled search is given."""

from functools import lru_cache
from threading import get_ident
from typing import NamedTuple

import numpy as np

from mazelab.maze.graph import GRAINS, MazeGraph, dearest
from mazelab.support.arrays import Array

EXPANDED, STOP, TABLES_TAKEN = range(3)  # the places in a tally
TABLES = 2  # the most that a reviewed search asks for
NO_GOAL = -1
MOST = 2**61  # of a priority and of a step's cost, so that their sum cannot overflow
REUSED = 2**21  # rooms, up to which a search's memory is kept for the next


class GraphArrays(NamedTuple):
    """A `MazeGraph`'s arrays, and what a search needs beside them."""

    pattern_of: Array
    first: Array
    strides: Array
    kinds: Array
    terrain: Array
    spans: Array
    tolls: Array
    is_uniform: bool
    unit: int  # what a cost of 1 has become, so that every cost is whole
    goal: int  # the only one, if the estimate is the plain distance to it; else NO_GOAL
    goal_x: int
    height: int
    estimates: Array  # this and `exits` are read only with NO_GOAL
    exits: Array
    tally: Array
    was_expanded: Array
    tables: Array  # a free row for each
    vertices: Array  # free places for a stack or a queue
    keys: Array  # the same memory, as places for a heap
    run: Array  # as many again, for its run


def arrays_of(graph: MazeGraph) -> GraphArrays | None:
    """None if the costs cannot be held exactly. The arrays serve this thread's next search only."""
    edges = graph.edges
    target = graph.target
    unit = GRAINS if graph.diagonal else 1
    # Once a wall costs more than any path plus any estimate, a dearer one changes no comparison.
    cap = dearest(edges, 0)
    prices = _prices(tuple(graph.spans), tuple(graph.tolls), cap, unit)
    if prices is None:
        return None
    is_narrow = dearest(edges, min(graph.knock, cap)) * unit < 2**31
    memory = _reused_memory if graph.size <= REUSED else _new_memory
    tables, vertices, keys, run = memory(graph.size, edges.count, is_narrow, get_ident())
    floors, _, height = target.shape
    is_plain = len(target.goals) == 1 and floors == 1 and not len(edges.jumps)
    goal = target.goals[0] if is_plain else NO_GOAL
    return GraphArrays(
        pattern_of=edges.pattern_of,
        first=edges.patterns.first,
        strides=edges.patterns.strides,
        kinds=edges.patterns.kinds,
        terrain=edges.terrain,
        spans=prices[0],
        tolls=prices[1],
        is_uniform=graph.is_uniform,
        unit=unit,
        goal=goal,
        goal_x=goal // height,
        height=height,
        estimates=np.empty(0, float if graph.diagonal else np.int32) if is_plain else target.bounds,
        exits=np.empty(0, bool) if is_plain else target.flags,
        tally=np.zeros(3, np.int64),
        was_expanded=np.zeros(graph.size, bool),
        tables=tables,
        vertices=vertices,
        keys=keys,
        run=run,
    )


@lru_cache(8)
def _prices(
    spans: tuple[float, ...], tolls: tuple[int, ...], cap: int, unit: int
) -> tuple[Array, Array] | None:
    """The spans and the tolls in units, provided that they are whole and not too large."""
    scaled = [span * unit for span in spans], [min(toll, cap) * unit for toll in tolls]
    if any(price % 1 or price > MOST for prices in scaled for price in prices):
        return None
    return np.array(scaled[0], np.int64), np.array(scaled[1], np.int64)


def _new_memory(rooms: int, edges: int, is_narrow: bool, thread: int) -> tuple[Array, ...]:
    """Tables, and places for a frontier. Only the part that is used takes memory."""
    integer = np.int32 if is_narrow else np.int64
    places = edges + 2  # no search pushes more than once for each edge
    keys = np.empty(places if is_narrow else (places, 2), np.int64)
    return np.empty((TABLES, rooms), integer), keys.ravel().view(integer), keys, np.empty_like(keys)


# Fresh pages from the system can cost as much as the search. No two threads share these.
_reused_memory = lru_cache(1)(_new_memory)
