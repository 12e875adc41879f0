"""A maze's graph as the arrays of integers that a compiled search is given."""

from typing import NamedTuple

import numpy as np

from mazelab.maze.graph import GRAINS, MazeGraph, dearest
from mazelab.support.arrays import Array

EXPANDED, STOP = range(2)  # the places in a tally
MOST = 2**61  # of a priority and of a step's cost, so that their sum cannot overflow


class GraphArrays(NamedTuple):
    """The fields that `MazeGraph`'s methods read, and what a search needs beside them."""

    steps: Array
    first: Array
    kinds: Array
    terrain: Array
    spans: Array
    tolls: Array
    estimates: Array
    exits: Array
    is_uniform: bool
    unit: int  # what a cost of 1 has become, so that every cost is whole
    tally: Array  # the number of expansions, and whether to stop
    was_expanded: Array
    vertices: Array  # free places for a stack or a queue, of the type that tables hold
    keys: Array  # the same memory, as places for a heap


def arrays_of(graph: MazeGraph) -> GraphArrays | None:
    """None if the costs cannot be held exactly."""
    edges = graph.edges
    unit = GRAINS if graph.diagonal else 1
    # Once a wall costs more than any path plus any estimate, a dearer one changes no comparison.
    cap = dearest(edges, 0)
    spans = [span * unit for span in graph.spans]
    tolls = [min(toll, cap) * unit for toll in graph.tolls]
    if max(tolls) > MOST or any(number % 1 for number in spans + tolls):
        return None
    is_narrow = dearest(edges, min(graph.knock, cap)) * unit < 2**31
    # No search pushes more than once for each edge, and only the part that is used takes memory.
    places = len(edges.steps) + 1
    keys = np.empty(places if is_narrow else (places, 2), np.int64)
    return GraphArrays(
        steps=edges.steps,
        first=edges.first,
        kinds=edges.kinds,
        terrain=edges.terrain,
        spans=np.array(spans, np.int64),
        tolls=np.array(tolls, np.int64),
        estimates=graph.bounds,
        exits=graph.goal_flags,
        is_uniform=graph.is_uniform,
        unit=unit,
        tally=np.zeros(2, np.int64),
        was_expanded=np.zeros(graph.size, bool),
        vertices=keys.view(np.int32) if is_narrow else keys.ravel(),
        keys=keys,
    )
