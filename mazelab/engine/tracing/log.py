"""What a search asked of its graph, in the order of asking."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mazelab.engine.tracing.entries import Vertex, vertices_in


class Expansion(NamedTuple):
    step: int
    vertex: int  # the very object that the search passed
    offers_end: int  # its neighbours are the offers from the previous expansion's end up to here
    parent: int | None  # according to the search's own table, if it has one
    is_backward: bool


@dataclass
class Log:
    """An offer is one vertex handed to the search: the start, a goal, or a neighbour."""

    offers: list[Vertex] = field(default_factory=list)
    roots: list[Vertex] = field(default_factory=list)  # the start, then any goals that were read
    expansions: list[Expansion] = field(default_factory=list)
    tests: list[tuple[int, int]] = field(default_factory=list)  # step and vertex, if no goal
    rounds: list[tuple[int, Any]] = field(default_factory=list)  # first step, and limit if known
    asked: set[str] = field(default_factory=set)  # of "cost" and "estimate"
    goal: int | None = None  # the very object that last passed the goal test
    _vertices: dict[int, tuple[Any, Vertex | None]] = field(default_factory=dict)
    _index: dict[int, int] = field(default_factory=dict)

    def offer_of(self, vertex: Any) -> int:
        """The place of this very object among the offers, or -1."""
        known = len(self._index)
        if known < len(self.offers):
            self._index.update(zip(map(id, self.offers[known:]), range(known, 2**62), strict=False))
        return self._index.get(id(vertex), -1)

    def vertex_in(self, entry: Any) -> Vertex | None:
        """The vertex that an entry in a frontier stands for."""
        if type(entry) is Vertex:
            return entry
        if id(entry) not in self._vertices:  # the entry is kept, so that its id stays its own
            latest = max(vertices_in(entry), key=self.offer_of, default=None)
            self._vertices[id(entry)] = entry, latest
        return self._vertices[id(entry)][1]
