"""All that a search may know about what it is searching."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol


class Table(Protocol):
    """An integer for each vertex."""

    def __getitem__(self, vertex: int, /) -> int: ...

    def __setitem__(self, vertex: int, value: int, /) -> None: ...


class SparseTable(dict[int, int]):
    """A table that holds only what was written to it, for a graph of any or unknown size."""

    def __init__(self, fill: int) -> None:
        self.fill = fill

    def __missing__(self, vertex: int) -> int:
        return self.fill


class Graph(Protocol):
    """A graph whose vertices are the integers from 0 up."""

    def neighbors(self, u: int) -> Sequence[int]:
        """The vertices one step from u. Each call is one expansion."""

    def cost(self, u: int, v: int) -> int:
        """The cost of the step from u to its neighbour v."""

    def estimate(self, u: int) -> int:
        """A lower bound on the cost from u to a goal."""

    def is_goal(self, u: int) -> bool:
        """May the search stop at u?"""

    def table(self, fill: int) -> Table:
        """A new table that holds `fill` for every vertex."""


Search = Callable[[Graph, int], list[int]]  # the vertices from start to goal, or []


class Space(NamedTuple):
    """A graph ready to be searched, and what its vertices stand for."""

    graph: Graph
    start: int
    goals: Sequence[int]  # for searches that also work backwards
    states: Callable[[Sequence[int]], list[Any]]  # the room or state of each vertex
    moves: Callable[[Sequence[int]], list[str]]  # the name of each step of a path
    size: int = 0  # the number of vertices, if it is known beforehand
    hopeless: bool = False  # is it known, without searching, that there is no path?


class Searchable(Protocol):
    """A maze, a problem or a created graph."""

    def space(self, *args: Any, **options: Any) -> Space:
        """The graph to search, under options such as `knock` or `goal`."""
