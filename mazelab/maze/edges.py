"""Every way out of every room, laid end to end in flat arrays. Memory O(rooms)."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mazelab.maze.marks import SOLID, TERRAIN, TRAPDOOR
from mazelab.support.arrays import Array

LARGE = 60_000  # rooms; a smaller maze is held in lists, and made and searched in plain Python

KINDS = WALK, DIAGONAL, BREAK, PORTAL, STAIRS, FALL = range(6)  # of step; a BREAK is through a wall
COMPASS = {  # (dx, dy), in the order of the vertices that they lead to
    (-1, -1): "northwest",
    (-1, 0): "west",
    (-1, 1): "southwest",
    (0, -1): "north",
    (0, 1): "south",
    (1, -1): "northeast",
    (1, 0): "east",
    (1, 1): "southeast",
}
_COST_OF_MARK = bytes(int(chr(mark)) if mark in TERRAIN else 1 for mark in range(256))


@dataclass(frozen=True, eq=False, kw_only=True)
class Edges:
    """The part of a maze's graph that is the same for every goal and every price of a wall."""

    steps: Array  # the neighbours of room 0, then those of room 1, ...
    first: Array  # first[u] is where u's neighbours begin in `steps`
    kinds: Array  # the kind of each of the `steps`
    terrain: Array  # the cost of entering each room
    jumps: Array  # a row (from, to) for each step by portal, trapdoor or stairs
    may_knock: bool
    diagonal: bool

    @cached_property
    def deepest_mud(self) -> int:
        return int(self.terrain.max())

    @cached_property
    def forwards(self) -> tuple[Any, Any]:
        """`steps` and `first`, as sequences."""
        rooms = len(self.terrain)
        return as_sequence(self.steps, rooms), as_sequence(self.first, rooms)

    @cached_property
    def backwards(self) -> tuple[Any, Any]:
        """Like `forwards`, with every step turned round."""
        rooms = len(self.terrain)
        origins = np.arange(rooms, dtype=self.steps.dtype).repeat(np.diff(self.first))
        first = np.zeros_like(self.first)
        np.cumsum(np.bincount(self.steps, minlength=rooms), out=first[1:])
        steps = origins[np.argsort(self.steps, kind="stable")]
        return as_sequence(steps, rooms), as_sequence(first, rooms)


def index_type(rooms: int) -> type:
    """The smaller integer type, if it can number every step out of so many rooms."""
    return np.int32 if rooms < 2**27 else np.int64


def as_sequence(array: Array, rooms: int) -> Any:
    """The array in a form that yields Python's own numbers, whose integers never overflow."""
    return array.ravel().tolist() if rooms < LARGE else array.ravel().data


def lay_out(
    east: Array, south: Array, marks: Array, jumps: Array, *, may_knock: bool, diagonal: bool
) -> Edges:
    """The edges that these walls and marks leave, and a jump for each row (from, to, kind)."""
    rooms, height = marks.size, marks.shape[-1]
    integer = index_type(rooms)
    ways = [(dx, dy) for dx, dy in COMPASS if diagonal or 0 in (dx, dy)]
    strides: Array = np.array([dx * height + dy for dx, dy in ways], integer)
    is_step, kind_of = _steps_beside(east, south, marks, ways, may_knock)
    steps: Array = (np.arange(rooms, dtype=integer)[:, None] + strides)[is_step]
    kinds = kind_of[is_step] if may_knock or diagonal else np.full(len(steps), WALK, np.uint8)
    first: Array = np.zeros(rooms + 1, integer)
    np.cumsum(np.bitwise_count(is_step.view(f"u{len(ways)}")), out=first[1:])
    if len(jumps):  # each goes into its place among the neighbours, unless it is there already
        u, v, kind = np.unique(jumps, axis=0).T
        beside = u[:, None] + strides
        is_new = ~((beside == v[:, None]) & is_step[u]).any(axis=1)
        place = first[u] + ((beside < v[:, None]) & is_step[u]).sum(axis=1)
        kinds[place[~is_new]] = kind[~is_new]
        kinds = np.insert(kinds, place[is_new], kind[is_new])
        steps = np.insert(steps, place[is_new], v[is_new])
        first[1:] += np.cumsum(np.bincount(u[is_new], minlength=rooms), dtype=integer)
    return Edges(
        steps=steps,
        first=first,
        kinds=kinds,
        terrain=np.frombuffer(marks.tobytes().translate(_COST_OF_MARK), np.uint8),
        jumps=jumps[:, :2],
        may_knock=may_knock,
        diagonal=diagonal,
    )


def _steps_beside(
    east: Array, south: Array, marks: Array, ways: list[tuple[int, int]], may_knock: bool
) -> tuple[Array, Array]:
    """For each room and each of the ways: is there a step, and of what kind?"""
    is_floor = marks != SOLID
    may_leave = (marks != TRAPDOOR) & (is_floor | may_knock)
    # These have an entry for each place between two rooms, and the last for each between four.
    gap_east, gap_south = ~east[:, :-1, :], ~south[:, :, :-1]
    is_clear = _clear_corners(gap_east, gap_south, is_floor) if len(ways) > 4 else None
    is_step = np.zeros((*marks.shape, len(ways)), bool)
    kind_of = np.zeros(is_step.shape, np.uint8)
    span = {-1: slice(1, None), 0: slice(None), 1: slice(None, -1)}  # the rooms with one that way
    for way, (dx, dy) in enumerate(ways):
        here, there = np.s_[:, span[dx], span[dy]], np.s_[:, span[-dx], span[-dy]]
        if dx and dy:
            is_step[*here, way] = may_leave[here] & is_clear
            kind_of[*here, way] = DIAGONAL
            continue
        is_open = (gap_east if dx else gap_south) & is_floor[there]
        if may_knock:
            is_step[*here, way] = may_leave[here]
            kind_of[*here, way] = ~is_open * np.uint8(BREAK)
        else:
            is_step[*here, way] = may_leave[here] & is_open
    return is_step.reshape(-1, len(ways)), kind_of.reshape(-1, len(ways))


def _clear_corners(gap_east: Array, gap_south: Array, is_floor: Array) -> Array:
    """For each corner of four rooms: is none of them solid, with no wall between them?"""
    across = gap_east & is_floor[:, :-1, :] & is_floor[:, 1:, :]
    return across[:, :, :-1] & across[:, :, 1:] & gap_south[:, :-1, :] & gap_south[:, 1:, :]
