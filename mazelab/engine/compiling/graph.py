"""Gives `GraphArrays` the methods of a graph, in compiled code. Most are `MazeGraph`'s own."""

# mypy: disable-error-code="no-untyped-def"

import numpy as np
from numpy import uintp  # an unsigned index is not checked for counting from the end

from mazelab.engine.compiling.arrays import EXPANDED, GraphArrays
from mazelab.engine.compiling.extending import inline, method_of
from mazelab.maze.graph import MazeGraph
from mazelab.support.jit import copy_of

NOT_NEGATIVE = 2**62 - 1  # a mask that shows the compiler as much

_neighbors = inline(copy_of(MazeGraph.neighbors))
_cost = inline(copy_of(MazeGraph.cost))
_estimate = inline(copy_of(MazeGraph.estimate))
_is_goal = inline(copy_of(MazeGraph.is_goal))


@method_of(GraphArrays)
def neighbors(self, u):
    self.tally[EXPANDED] += 1
    self.was_expanded[uintp(u)] = True
    return _neighbors(self, u & NOT_NEGATIVE)


@method_of(GraphArrays)
def cost(self, u, v):
    return _cost(self, uintp(u), uintp(v))


@method_of(GraphArrays)
def estimate(self, u):
    return np.int64(_estimate(self, uintp(u)) * self.unit)


@method_of(GraphArrays)
def is_goal(self, u):
    return _is_goal(self, uintp(u))


@method_of(GraphArrays)
def table(self, fill):
    return np.full(len(self.exits), fill, self.vertices.dtype)


@method_of(GraphArrays)
def kind(self, u, v):
    place = uintp(self.first[u])
    while uintp(self.steps[place]) != v:  # a reviewed search asks only about a neighbour
        place += uintp(1)
    return self.kinds[place]
