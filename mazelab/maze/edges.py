"""Every way out of every room. Memory O(rooms).

Nearly all rooms have their steps in one of a few patterns, such as "north, and east through a
wall". So a room holds only the number of its pattern, and a large maze fits the processor's cache.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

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
# A pattern's number has a digit in base 3 for each way of the compass.
NO_STEP, OPEN, WALLED = range(3)

Jump = tuple[int, int, int]  # from, to, and the kind: PORTAL, STAIRS or FALL
_COST_OF_MARK = bytes(int(chr(mark)) if mark in TERRAIN else 1 for mark in range(256))


class Patterns(NamedTuple):
    """The steps of pattern 0, then those of pattern 1, ..."""

    first: Array  # first[p] is where the steps of pattern p begin
    strides: Array  # a step from u leads to u + its stride; they rise within a pattern
    kinds: Array


@dataclass(frozen=True, eq=False, kw_only=True)
class Edges:
    """The part of a maze's graph that is the same for every goal and every price of a wall."""

    pattern_of: Array  # each room
    patterns: Patterns
    terrain: Array  # the cost of entering each room
    jumps: Array  # a row (from, to) for each step by portal, trapdoor or stairs
    may_knock: bool
    diagonal: bool

    @cached_property
    def deepest_mud(self) -> int:
        return int(self.terrain.max())

    @cached_property
    def count(self) -> int:
        return int(self._degrees().sum())

    @cached_property
    def forwards(self) -> tuple[Any, Any]:
        """The neighbours of room 0, then those of room 1, ...; and where each room's begin."""
        origins, ends = self._ends()
        return self._sequences(ends, origins)

    @cached_property
    def backwards(self) -> tuple[Any, Any]:
        """Like `forwards`, with every step turned round."""
        origins, ends = self._ends()
        return self._sequences(origins[np.argsort(ends, kind="stable")], ends)

    @cached_property
    def kinds_by_stride(self) -> dict[int, dict[int, int]]:
        """For each pattern that some room has, the kind of each of its steps."""
        first, strides, kinds = (array.data for array in self.patterns)
        return {
            pattern: {strides[i]: kinds[i] for i in range(first[pattern], first[pattern + 1])}
            for pattern in np.bincount(self.pattern_of).nonzero()[0].tolist()
        }

    def _degrees(self) -> Array:
        return np.diff(self.patterns.first).take(self.pattern_of)

    def _ends(self) -> tuple[Array, Array]:
        """The room that each step leaves, and the room that it enters."""
        degrees = self._degrees()
        first = self.patterns.first
        origins = np.arange(len(degrees), dtype=first.dtype).repeat(degrees)
        shift = first.take(self.pattern_of) - (degrees.cumsum(dtype=first.dtype) - degrees)
        places = np.arange(len(origins), dtype=first.dtype) + shift.take(origins)
        return origins, origins + self.patterns.strides.take(places)

    def _sequences(self, listed: Array, owners: Array) -> tuple[Any, Any]:
        rooms = len(self.pattern_of)
        first = np.zeros(rooms + 1, listed.dtype)
        np.cumsum(np.bincount(owners, minlength=rooms), out=first[1:])
        return as_sequence(listed, rooms), as_sequence(first, rooms)


def index_type(rooms: int) -> type:
    """The smaller integer type, if it can number every step out of so many rooms."""
    return np.int32 if rooms < 2**27 else np.int64


def as_sequence(array: Array, rooms: int) -> Any:
    """The array in a form that yields Python's own numbers, whose integers never overflow."""
    return array.ravel().tolist() if rooms < LARGE else array.ravel().data


def lay_out(
    east: Array, south: Array, marks: Array, jumps: list[Jump], *, may_knock: bool, diagonal: bool
) -> Edges:
    """The edges that these walls and marks leave, and the jumps."""
    ways = tuple(way for way in COMPASS if diagonal or 0 in way)
    pattern_of = _pattern_numbers(east, south, marks, ways, may_knock)
    patterns = _all_patterns(ways, marks.shape[-1], index_type(marks.size))
    if jumps:
        pattern_of, patterns = _with_jumps(pattern_of, patterns, jumps)
    return Edges(
        pattern_of=pattern_of,
        patterns=patterns,
        terrain=np.frombuffer(marks.tobytes().translate(_COST_OF_MARK), np.uint8),
        jumps=np.array(jumps, np.intp).reshape(-1, 3)[:, :2],
        may_knock=may_knock,
        diagonal=diagonal,
    )


def _pattern_numbers(
    east: Array, south: Array, marks: Array, ways: tuple[tuple[int, int], ...], may_knock: bool
) -> Array:
    is_floor = marks != SOLID
    gap_east, gap_south = ~east[:, :-1, :], ~south[:, :, :-1]  # for each place between two rooms
    # For each corner of four rooms: is none of them solid, with no wall between them?
    across = gap_east & is_floor[:, :-1, :] & is_floor[:, 1:, :]
    is_clear = across[:, :, :-1] & across[:, :, 1:] & gap_south[:, :-1, :] & gap_south[:, 1:, :]
    numbers = np.zeros(marks.shape, np.uint16)
    span = {-1: slice(1, None), 0: slice(None), 1: slice(None, -1)}  # the rooms with one that way
    for place, (dx, dy) in enumerate(ways):
        here, there = np.s_[:, span[dx], span[dy]], np.s_[:, span[-dx], span[-dy]]
        if dx and dy:
            numbers[here] += is_clear * np.uint16(OPEN * 3**place)
            continue
        is_open = (gap_east if dx else gap_south) & is_floor[there]
        numbers[here] += is_open * np.uint16(OPEN * 3**place)
        if may_knock:
            numbers[here] += ~is_open * np.uint16(WALLED * 3**place)
    numbers *= (marks != TRAPDOOR) & (is_floor | may_knock)  # the others have no such step
    return numbers.ravel()


@lru_cache(16)
def _all_patterns(ways: tuple[tuple[int, int], ...], height: int, integer: type) -> Patterns:
    digits = np.arange(3 ** len(ways))[:, None] // 3 ** np.arange(len(ways)) % 3
    is_step = digits != NO_STEP
    strides: Array = np.array([dx * height + dy for dx, dy in ways], integer)
    kinds = np.where(digits == WALLED, BREAK, [WALK if 0 in way else DIAGONAL for way in ways])
    return Patterns(
        first=np.append(0, is_step.sum(axis=1).cumsum()).astype(integer),
        strides=np.broadcast_to(strides, digits.shape)[is_step],
        kinds=kinds[is_step].astype(np.uint8),
    )


def _with_jumps(pattern_of: Array, patterns: Patterns, jumps: list[Jump]) -> tuple[Array, Patterns]:
    """Give each room with a jump a pattern of its own. A jump replaces a step to the same room."""
    first, strides, kinds = (array.tolist() for array in patterns)
    jumps_from: dict[int, dict[int, int]] = defaultdict(dict)
    for u, v, kind in jumps:
        jumps_from[u][v - u] = kind
    if len(first) + len(jumps_from) >= 2**16:
        pattern_of = pattern_of.astype(np.uint32)
    for u, own in jumps_from.items():
        pattern = pattern_of[u]
        steps = {strides[i]: kinds[i] for i in range(first[pattern], first[pattern + 1])} | own
        pattern_of[u] = len(first) - 1
        for stride in sorted(steps):
            strides.append(stride)
            kinds.append(steps[stride])
        first.append(len(strides))
    integer = patterns.first.dtype
    arrays = np.array(first, integer), np.array(strides, integer), np.array(kinds, np.uint8)
    return pattern_of, Patterns(*arrays)
