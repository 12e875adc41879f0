"""A state space: what a maze or a problem hands to the engine to be searched."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from mazelab.graph import Graph


@dataclass(frozen=True, kw_only=True)
class Space:
    """A graph and a start, and what the graph's vertices and paths stand for."""

    graph: Graph
    start: int
    states: Callable[[Sequence[int]], list[Any]]  # the room or state of each vertex
    moves: Callable[[Sequence[int]], list[str]]  # the name of each step of a path
    length: Callable[[Sequence[int]], Any]  # the cost of a path
    size: Callable[[], int]  # the number of vertices; of a problem, those met so far
    why_no_path: str = ""  # the reason, if it is known without searching that there is none


class Searchable(Protocol):
    """A maze, a problem or a created graph."""

    def space(self, *args: Any, **options: Any) -> Space:
        """The space to search, under options such as `knock` or `goal`."""
