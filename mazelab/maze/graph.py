"""A maze as a graph: its steps, what they cost, and how far each room looks from a goal."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.graph import VertexTable
from mazelab.maze.edges import BREAK, DIAGONAL, KINDS, Edges, as_sequence, index_type
from mazelab.support.arrays import Array

# A diagonal step costs √2 to eleven digits, which is a whole number of grains. Floats add such
# numbers with no rounding, so two paths of the same steps tie, in whatever order they take them.
GRAINS = 2**29  # in a cost of 1
ROOT_TWO = round(math.sqrt(2) * GRAINS) / GRAINS
EXACT_BELOW = 2**53 // GRAINS  # the sums that a float holds to the grain


@dataclass(frozen=True, eq=False, kw_only=True)
class Target:
    """The goals, and the arrays that follow from them. Each is laid out on first use."""

    goals: list[int]
    shape: tuple[int, ...]  # the maze's floors, width and height
    jumps: Array
    diagonal: bool

    @cached_property
    def flags(self) -> Array:
        """Is the room a goal?"""
        flags = np.zeros(math.prod(self.shape), bool)
        flags[self.goals] = True
        return flags

    @cached_property
    def bounds(self) -> Array:
        """A lower bound on each room's distance from a goal."""
        return lower_bounds(self.flags.reshape(self.shape), self.jumps, self.diagonal).ravel()


@dataclass(frozen=True, eq=False, repr=False)
class MazeGraph:
    """Room (x, y) of a maze H rooms high is vertex x * H + y."""

    edges: Edges
    target: Target
    knock: int  # what a step through a wall costs on top of the room that it enters

    def neighbors(self, u: int) -> Sequence[int]:
        first = self.first
        return self.steps[first[u] : first[u + 1]]

    def cost(self, u: int, v: int) -> float:
        if self.is_uniform:
            return 1
        kind = self.kind(u, v)
        return self.terrain[v] * self.spans[kind] + self.tolls[kind]

    def estimate(self, u: int) -> float:
        return self.estimates[u]

    def is_goal(self, u: int) -> bool:
        return self.exits[u]

    def table(self, fill: Any) -> VertexTable:
        return [fill] * self.size

    @property
    def goals(self) -> list[int]:
        return list(self.target.goals)

    def predecessors(self, v: int) -> Sequence[int]:
        steps, first = self.edges.backwards
        return steps[first[v] : first[v + 1]]

    def kind(self, u: int, v: int) -> int:
        """Which of the KINDS the step from u to its neighbour v is."""
        return self._kinds[self.pattern_of[u]].get(v - u, BREAK)

    def steps_of_kind(self, kind: int, path: Sequence[int]) -> list[tuple[int, int]]:
        """The steps (u, v) of the path that are of this kind, such as BREAK or FALL."""
        if not any(kind in kinds.values() for kinds in self._kinds.values()):
            return []
        return [(u, v) for u, v in pairwise(path) if self.kind(u, v) == kind]

    def length(self, path: Sequence[int]) -> Any:
        """The path's cost, with the true √2. With no diagonal step it is an int."""
        if self.is_uniform:
            return len(path) - 1
        straight = slanting = 0
        for u, v in pairwise(path):
            kind = self.kind(u, v)
            if kind == DIAGONAL:
                slanting += self.terrain[v]
            else:
                straight += self.terrain[v] + self.tolls[kind]
        if not slanting:
            return straight
        rest = slanting * math.sqrt(2)
        return straight + (rest if straight < EXACT_BELOW else Fraction(rest))

    def __repr__(self) -> str:
        return f"MazeGraph of {self.size:,} vertices and {self.edges.count:,} directed edges"

    @property
    def size(self) -> int:
        return len(self.edges.pattern_of)

    @property
    def may_knock(self) -> bool:
        return self.edges.may_knock

    @property
    def diagonal(self) -> bool:
        return self.edges.diagonal

    @cached_property
    def is_uniform(self) -> bool:
        """Does every step cost 1?"""
        return not self.knock and not self.diagonal and self.edges.deepest_mud == 1

    @cached_property
    def spans(self) -> list[Any]:
        """For each kind of step, the factor on the cost of the room that it enters."""
        return [ROOT_TWO if self.diagonal and kind == DIAGONAL else 1 for kind in KINDS]

    @cached_property
    def tolls(self) -> list[int]:
        """For each kind of step, what it costs on top of that."""
        return [self.knock if kind == BREAK else 0 for kind in KINDS]

    # The arrays as sequences, which plain Python reads quickly. Each is made on first use.

    @cached_property
    def steps(self) -> Sequence[int]:
        return self.edges.forwards[0]

    @cached_property
    def first(self) -> Sequence[int]:
        return self.edges.forwards[1]

    @cached_property
    def pattern_of(self) -> Sequence[int]:
        return as_sequence(self.edges.pattern_of, self.size)

    @cached_property
    def _kinds(self) -> dict[int, dict[int, int]]:
        return self.edges.kinds_by_stride

    @cached_property
    def terrain(self) -> Sequence[int]:
        return as_sequence(self.edges.terrain, self.size)

    @cached_property
    def estimates(self) -> Sequence[float]:
        return as_sequence(self.target.bounds, self.size)

    @cached_property
    def exits(self) -> Sequence[bool]:
        return as_sequence(self.target.flags, self.size)


class FractionGraph(MazeGraph):
    """For diagonal steps on paths so dear that a float would round their cost."""

    def estimate(self, u: int) -> Any:
        return Fraction(self.estimates[u])

    @cached_property
    def spans(self) -> list[Any]:
        return [Fraction(ROOT_TWO) if kind == DIAGONAL else 1 for kind in KINDS]


def dearest(edges: Edges, knock: int) -> int:
    """More than the cost of any path that enters no room twice, plus any estimate."""
    step = edges.deepest_mud * (2 if edges.diagonal else 1) + knock
    return (len(edges.terrain) + 2) * (step + 1)


def lower_bounds(exits: Array, jumps: Array, diagonal: bool = False) -> Array:
    """Each room's distance from the nearest exit if no wall, ceiling or mud were in the way.

    That is the Manhattan or octile distance, lowered wherever a portal or a trapdoor is a short
    cut. As the true distance in an easier maze, it is both admissible and consistent.
    """
    bound = _open_distances(exits, diagonal)
    flat, (u, v) = bound.ravel(), jumps.T
    while (flat[u] > flat[v] + 1).any():
        np.minimum.at(flat, u, flat[v] + 1)
        _spread(bound, diagonal)
    return bound


def _open_distances(exits: Array, diagonal: bool) -> Array:
    """The Manhattan or octile distance to the nearest exit; 0 if there is none."""
    number = np.float64 if diagonal else index_type(exits.size)
    found = np.flatnonzero(exits)
    if len(found) != 1:
        bound: Array = np.full(exits.shape, sum(exits.shape) if len(found) else 0, number)
        bound[exits] = 0
        _spread(bound, diagonal)
        return bound
    goal = np.unravel_index(found[0], exits.shape)
    axes = zip(exits.shape, goal, strict=True)
    dz, dx, dy = np.ix_(*(abs(np.arange(size) - at).astype(number) for size, at in axes))
    if not diagonal:
        return dz + dx + dy
    bound = dz + dx + (ROOT_TWO - 1) * dy
    return np.maximum(bound, dz + (ROOT_TWO - 1) * dx + dy, out=bound)


def _spread(bound: Array, diagonal: bool) -> None:
    """Lower each entry to at most that of any other room, plus the distance between them."""
    for axis, size in enumerate(bound.shape):
        if size > 1:
            rows, ramp = np.moveaxis(bound, axis, -1), np.arange(size, dtype=bound.dtype)
            for way in (rows, rows[..., ::-1]):
                way -= ramp
                np.minimum.accumulate(way, axis=-1, out=way)
                way += ramp
    if diagonal:
        columns = np.moveaxis(bound, 1 if bound.shape[1] <= bound.shape[2] else 2, 0)
        for way in (columns, columns[::-1]):
            for before, column in pairwise(way):
                slanting = before + ROOT_TWO
                np.minimum(column[:, 1:], slanting[:, :-1], out=column[:, 1:])
                np.minimum(column[:, :-1], slanting[:, 1:], out=column[:, :-1])
