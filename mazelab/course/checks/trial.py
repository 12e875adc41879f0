"""A trial is one small maze or graph to try a search on, with its right answer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from string import ascii_uppercase
from typing import Any

from mazelab.course.distances import Edges, ShortestPaths, edges_of, reverse
from mazelab.maze.maze import Maze
from mazelab.problems.places import GraphProblem


@dataclass(frozen=True, eq=False, kw_only=True)
class Trial:
    """Its vertices are the keys of `edges`, from 0 up."""

    edges: Edges
    start: int
    goals: frozenset[int]
    estimates: Sequence[Any]
    maze: Maze | None = None

    @classmethod
    def of_maze(cls, maze: Maze) -> "Trial":
        space = maze.space()
        return cls(
            edges=edges_of(space),
            start=space.start,
            goals=frozenset(space.graph.goals),
            estimates=[space.graph.estimate(u) for u in range(maze.size)],
            maze=maze,
        )

    @classmethod
    def of_letters(cls, order: str, costs: dict[str, Any], **estimates: Any) -> "Trial":
        """From S to G by steps such as {"SA": 1, "AG": 2}. The vertices are in this order."""
        return cls(
            edges={
                u: {v: costs[a + b] for v, b in enumerate(order) if a + b in costs}
                for u, a in enumerate(order)
            },
            start=order.index("S"),
            goals=frozenset([order.index("G")]),
            estimates=[estimates.get(letter, 0) for letter in order],
        )

    @property
    def size(self) -> int:
        return len(self.edges)

    @property
    def steps(self) -> list[tuple[int, int, Any]]:
        return [(u, v, cost) for u, ends in self.edges.items() for v, cost in ends.items()]

    @cached_property
    def backwards(self) -> Edges:
        steps_into = reverse(self.edges)
        return {v: steps_into[v] for v in self.edges}

    @cached_property
    def unweighted(self) -> "Trial":
        """The trial as a search that counts steps should see it."""
        edges = {u: dict.fromkeys(ends, 1) for u, ends in self.edges.items()}
        if edges == self.edges:
            return self
        return Trial(edges=edges, start=self.start, goals=self.goals, estimates=self.estimates)

    # The truth

    @cached_property
    def truth(self) -> ShortestPaths:
        return ShortestPaths(self.edges, [self.start])

    @cached_property
    def right_path(self) -> list[int]:
        nearest = next((u for u in self.truth.distance if u in self.goals), None)
        return [] if nearest is None else self.truth.back_from(nearest)[::-1]

    @cached_property
    def least(self) -> Any:
        return self.length(self.right_path) if self.right_path else math.inf

    def length(self, path: Sequence[int]) -> Any:
        return sum(self.edges[u][v] for u, v in pairwise(path))

    @property
    def is_admissible(self) -> bool:
        left = ShortestPaths(self.backwards, self.goals).distance
        return all(self.estimates[u] <= cost for u, cost in left.items())

    @cached_property
    def is_consistent(self) -> bool:
        return all(self.estimates[u] <= cost + self.estimates[v] for u, v, cost in self.steps)

    @property
    def is_two_way(self) -> bool:
        return all(u in self.edges[v] for u, v, _ in self.steps)

    # As people see it

    @cached_property
    def names(self) -> list[str]:
        """In the order of the vertices, so that ties fall the same way on `subject`."""
        if self.maze:
            return [f"({x},{y})" for x, y in self.maze.rooms(range(self.size))]
        if self.size <= len(ascii_uppercase):
            return list(ascii_uppercase[: self.size])
        return [f"{u:03}" for u in range(self.size)]

    def spell(self, path: Sequence[int]) -> str:
        """A path by its names. Of a long one, only the two ends."""
        names = [self.names[u] for u in path]
        if len(names) > 12:
            names[4:-3] = ["…"]
        return " → ".join(names)

    @cached_property
    def subject(self) -> Maze | GraphProblem:
        """The same trial for `solve` or `watch`."""
        if self.maze:
            return self.maze
        names = self.names
        edges = {
            names[u]: {names[v]: cost for v, cost in ends.items()} for u, ends in self.edges.items()
        }
        estimates = dict(zip(names, self.estimates, strict=True)) if any(self.estimates) else None
        return GraphProblem(edges, names[self.start], {names[u] for u in self.goals}, estimates)
