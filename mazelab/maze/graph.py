"""A maze as a graph: every way out of every room, laid end to end in flat arrays."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from mazelab.graph import VertexTable
from mazelab.support.arrays import Array

LARGE = 60_000  # rooms; a smaller maze is held in lists, and made and searched in plain Python


class MazeGraph(NamedTuple):
    """Room (x, y) of a maze H rooms high is vertex x * H + y. Memory O(rooms)."""

    steps: Sequence[int]  # the neighbours of room 0, then those of room 1, ...
    first: Sequence[int]  # first[u] is where u's neighbours begin in `steps`
    doors: Sequence[int]  # like `steps`, without the steps through a wall
    first_door: Sequence[int]  # like `first`, for `doors`
    estimates: Sequence[int]  # a lower bound on each room's distance from an exit
    exits: Sequence[bool]  # is the room an exit?
    knock: int  # what a step through a wall costs on top of its 1

    def neighbors(self, u: int) -> Sequence[int]:
        return self.steps[self.first[u] : self.first[u + 1]]

    def cost(self, u: int, v: int) -> int:
        if self.knock and v not in self.doors[self.first_door[u] : self.first_door[u + 1]]:
            return 1 + self.knock
        return 1

    def estimate(self, u: int) -> int:
        return self.estimates[u]

    def is_goal(self, u: int) -> bool:
        return self.exits[u]

    def table(self, fill: int) -> VertexTable:
        return [fill] * len(self.exits)

    @property
    def goals(self) -> list[int]:
        return np.flatnonzero(self.exits).tolist()

    def predecessors(self, v: int) -> list[int]:
        places = np.flatnonzero(np.asarray(self.steps) == v)
        return (np.searchsorted(self.first, places, "right") - 1).tolist()

    def length(self, path: Sequence[int]) -> int:
        return sum(map(self.cost, path, path[1:])) if self.knock else len(path) - 1

    @property
    def may_knock(self) -> bool:
        return self.steps is not self.doors

    def __repr__(self) -> str:
        return f"MazeGraph of {len(self.exits):,} vertices and {len(self.steps):,} directed edges"


def index_type(rooms: int) -> type:
    """The smaller integer type, if it can number every step out of so many rooms."""
    return np.int32 if rooms < 2**28 else np.int64


def as_sequence(array: Array, rooms: int) -> Any:
    """The array in a form that yields Python's own integers, which never overflow."""
    return array.ravel().tolist() if rooms < LARGE else array.ravel().data


def lay_out(east: Array, south: Array, trapdoors: Array, jumps: Array) -> tuple[Array, Array]:
    """`steps` and `first` for these walls and these (from, to) jumps, in rising order."""
    rooms, height = east.size, east.shape[-1]
    integer = index_type(rooms)
    strides: Array = np.array([-height, -1, 1, height], integer)  # west, north, south, east
    is_open = np.zeros((rooms, 4), bool)
    is_open[:, 2], is_open[:, 3] = ~south.ravel(), ~east.ravel()
    is_open[height:, 0], is_open[1:, 1] = is_open[:-height, 3], is_open[:-1, 2]
    is_open[trapdoors] = False
    steps: Array = (np.arange(rooms, dtype=integer)[:, None] + strides)[is_open]
    first: Array = np.zeros(rooms + 1, integer)
    np.cumsum(np.bitwise_count(is_open.view(np.uint32)), out=first[1:])
    if len(jumps):
        u, v = np.unique(jumps, axis=0).T
        beside = u[:, None] + strides
        is_new = ~((beside == v[:, None]) & is_open[u]).any(axis=1)
        place = first[u] + ((beside < v[:, None]) & is_open[u]).sum(axis=1)
        steps = np.insert(steps, place[is_new], v[is_new])
        first[1:] += np.cumsum(np.bincount(u[is_new], minlength=rooms), dtype=integer)
    return steps, first


def lower_bounds(exits: Array, jumps: Array) -> Array:
    """Each room's distance from the nearest exit if no wall or ceiling were in the way.

    That is the Manhattan distance, lowered wherever a portal or a trapdoor is a short cut.
    As the true distance in an easier maze, it is both admissible and consistent.
    """
    bound: Array = np.full(exits.shape, sum(exits.shape), index_type(exits.size))
    bound[exits] = 0
    flat, (u, v) = bound.ravel(), jumps.T
    while True:
        for axis in range(bound.ndim):
            _spread(np.moveaxis(bound, axis, -1))
        if (flat[u] <= flat[v] + 1).all():
            return bound
        np.minimum.at(flat, u, flat[v] + 1)


def _spread(rows: Array) -> None:
    """Lower each entry to at most 1 more than the entries on either side of it."""
    if rows.shape[-1] > 1:
        ramp = np.arange(rows.shape[-1], dtype=rows.dtype)
        for way in (rows, rows[..., ::-1]):
            way -= ramp
            np.minimum.accumulate(way, axis=-1, out=way)
            way += ramp
