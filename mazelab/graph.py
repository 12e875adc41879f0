"""All that a search may know about what it is searching."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol


class VertexTable(Protocol):
    """A value for each vertex."""

    def __getitem__(self, vertex: int, /) -> Any: ...

    def __setitem__(self, vertex: int, value: Any, /) -> None: ...


class Graph(Protocol):
    """A graph whose vertices are the integers from 0 up."""

    def neighbors(self, u: int) -> Sequence[int]:
        """The vertices one step from u. Each call is one expansion."""

    def cost(self, u: int, v: int) -> float:
        """The cost of the step from u to its neighbour v."""

    def estimate(self, u: int) -> float:
        """A guess at the cost from u to a goal."""

    def is_goal(self, u: int) -> bool:
        """May the search stop at u?"""

    def table(self, fill: Any) -> VertexTable:
        """A new table that holds `fill` for every vertex."""

    # Only a search that also works backwards needs these two.

    @property
    def goals(self) -> Sequence[int]:
        """The vertices at which the search may stop."""

    def predecessors(self, v: int) -> Sequence[int]:
        """The vertices with a step to v. Each call is one expansion."""


Search = Callable[[Graph, int], list[int]]  # the vertices from start to goal, or []
