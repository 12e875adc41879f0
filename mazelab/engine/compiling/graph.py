"""The methods of `MazeGraph` for compiled code, where every cost is a whole number of units.

A loop over a room's neighbours is a loop over the steps of its pattern: see `adapter`.
"""

# mypy: disable-error-code="no-untyped-def"

import numpy as np
from numpy import uintp  # an unsigned index is not checked for counting from the end

from mazelab.engine.compiling.arrays import EXPANDED, NO_GOAL, TABLES_TAKEN, GraphArrays
from mazelab.engine.compiling.extending import method_of
from mazelab.maze.edges import DIAGONAL


@method_of(GraphArrays)
def expand(self, u):
    """The steps that leave u."""
    self.tally[EXPANDED] += 1
    self.was_expanded[uintp(u)] = True
    pattern = uintp(self.pattern_of[uintp(u)])
    return range(np.int64(self.first[pattern]), np.int64(self.first[pattern + uintp(1)]))


@method_of(GraphArrays)
def end_of(self, u, step):
    return (u + self.strides[uintp(step)]) & (2**62 - 1)  # which shows that it is not negative


@method_of(GraphArrays)
def cost_of(self, step, v):
    if self.is_uniform:
        return 1
    kind = self.kinds[uintp(step)]
    return self.terrain[uintp(v)] * self.spans[kind] + self.tolls[kind]


@method_of(GraphArrays)
def estimate(self, u):
    if self.goal == NO_GOAL:
        return np.int64(self.estimates[uintp(u)] * self.unit)
    # Working it out is quicker than fetching it, let alone laying it out for every room.
    x = np.int64((u + 0.5) * (1.0 / self.height))  # u // height, exactly, without a slow division
    east = x - self.goal_x
    dx, dy = abs(east), abs(u - self.goal - east * self.height)
    if self.unit == 1:
        return dx + dy
    return max(dx, dy) * self.unit + min(dx, dy) * (self.spans[DIAGONAL] - self.unit)


@method_of(GraphArrays)
def is_goal(self, u):
    return self.exits[uintp(u)] if self.goal == NO_GOAL else u == self.goal


@method_of(GraphArrays)
def table(self, fill):
    row = self.tables[self.tally[TABLES_TAKEN]]
    self.tally[TABLES_TAKEN] += 1
    row[:] = fill
    return row
