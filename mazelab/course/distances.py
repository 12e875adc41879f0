"""True distances over a whole graph, which is what searches and heuristics are judged against.

They owe nothing to searches.py, so that a mistake there cannot make a right answer wrong.
"""

import inspect
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise, product
from typing import Any

from mazelab.creation import State
from mazelab.engine.creating import VERTICES
from mazelab.maze.marks import SOLID
from mazelab.maze.maze import Maze
from mazelab.problems.created import CreatedGraph
from mazelab.problems.graph import ProblemGraph
from mazelab.problems.mover import Mover
from mazelab.problems.puzzle import PuzzleMover, PuzzleProblem
from mazelab.solving import space_of
from mazelab.support.errors import LimitError
from mazelab.support.space import Searchable, Space

Edges = dict[int, dict[int, Any]]  # [u][v] is the cost of the step from u to v


class ShortestPaths:
    """The cheapest way from any of the sources to each vertex that can be reached."""

    def __init__(self, edges: Edges, sources: Iterable[int]) -> None:
        self.distance: dict[int, Any] = {}
        self.parent: dict[int, int] = {}  # a source is its own
        heap = sorted((0, -1, source, source) for source in sources)
        while heap:
            cost, _, u, parent = heappop(heap)
            if u in self.distance:
                continue
            self.distance[u] = cost
            self.parent[u] = parent
            for v, step in edges.get(u, {}).items():
                if v not in self.distance:
                    heappush(heap, (cost + step, len(self.parent), v, u))

    def back_from(self, u: int) -> list[int]:
        """The vertices from u back to its source."""
        path = [u]
        while self.parent[path[-1]] != path[-1]:
            path.append(self.parent[path[-1]])
        return path


def edges_of(space: Space) -> Edges:
    """Every step, except those of infinite cost, which no cheapest path can take."""
    graph = space.graph
    if isinstance(graph, ProblemGraph) and not graph.grow_within(max(VERTICES, graph.size())):
        raise LimitError(f"the whole graph is needed, and it has more than {VERTICES:,} vertices")
    return {
        u: {v: cost for v in graph.neighbors(u) if (cost := graph.cost(u, v)) != math.inf}
        for u in range(space.size())
    }


def reverse(edges: Edges) -> Edges:
    backwards: Edges = defaultdict(dict)
    for u, steps in edges.items():
        for v, cost in steps.items():
            backwards[v][u] = cost
    return backwards


class Survey:
    """Every vertex and edge of a maze or a problem, and every true distance to a goal."""

    def __init__(self, subject: Searchable, **options: Any) -> None:
        self.space = space_of(subject, **options)
        self.edges = edges_of(self.space)
        if isinstance(subject, Maze) and options.get("knock") is None:
            for u in subject.marked(SOLID).tolist():
                del self.edges[u]  # nobody can stand there
        self.states = dict(zip(self.edges, self.space.states(list(self.edges)), strict=True))
        goals = filter(self.space.graph.is_goal, self.edges)
        self.to_goal = ShortestPaths(reverse(self.edges), goals)

    def cheapest_paths(self) -> Iterator[list[int]]:
        """Every cheapest path from the start to a goal that enters no vertex twice."""
        left = self.to_goal.distance
        path: dict[int, None] = {}  # a stack that is quick to look through
        frontier = [(0, self.space.start)] if self.space.start in left else []
        while frontier:
            depth, u = frontier.pop()
            while len(path) > depth:
                path.popitem()
            path[u] = None
            if self.space.graph.is_goal(u):
                yield list(path)
                continue
            for v, cost in reversed(self.edges[u].items()):
                if v in left and v not in path and cost + left[v] == left[u]:
                    frontier.append((depth + 1, v))


def survey_of(subject: Searchable, **options: Any) -> Survey:
    """The latest survey of a sliding puzzle is kept. Any other problem's rules may have changed."""
    problem = subject.problem if isinstance(subject, CreatedGraph) else subject
    if type(problem) is not PuzzleProblem or problem.cost or not _only_slides(problem.mover):
        return Survey(subject, **options)
    space = space_of(subject, **options)
    assert isinstance(space.graph, ProblemGraph)
    if space.graph.goal.test:
        return Survey(subject, **options)
    start = space.graph.state(space.start)
    created = subject if isinstance(subject, CreatedGraph) else None
    return _puzzle_survey(created, start, frozenset(space.graph.goal.states))


@lru_cache(maxsize=1)
def _puzzle_survey(created: CreatedGraph | None, start: State, goals: frozenset[State]) -> Survey:
    return Survey(created or PuzzleProblem(start), start=start, goal=set(goals))


def _only_slides(mover: Mover) -> bool:
    """Are the moves still those that a new puzzle has?"""

    def rules(mover: Mover) -> list[Any]:
        return [
            (name, inspect.isfunction(move) and (move.__code__, move.__closure__))
            for name, move in mover.moves.items()
        ]

    return type(mover) is PuzzleMover and rules(mover) == rules(PuzzleMover(mover.side))


def distances_to_goal(subject: Searchable, **options: Any) -> dict[State, Any]:
    """The least cost to a goal from every room or state that can reach one."""
    survey = survey_of(subject, **options)
    return {survey.states[v]: cost for v, cost in survey.to_goal.distance.items()}


def shortest_solutions(subject: Searchable, **options: Any) -> Iterator[list[str]]:
    """The moves of every cheapest path. A large graph has very many."""
    survey = survey_of(subject, **options)
    graph = survey.space.graph
    for path in survey.cheapest_paths():
        if isinstance(graph, ProblemGraph):  # where two moves may lead to one state
            choices = [graph.moves_between(u, v) for u, v in pairwise(path)]
            yield from map(list, product(*choices))
        else:
            yield survey.space.moves(path)
