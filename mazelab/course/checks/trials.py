"""The trials that each kind of search gets: always the same, and the plainest first."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import permutations, product
from typing import Any

import numpy as np

from mazelab.course.checks.kind import Kind
from mazelab.course.checks.trial import Trial
from mazelab.course.distances import Edges, ShortestPaths, reverse
from mazelab.maze.marks import BLANK, ENTRANCE, EXIT
from mazelab.maze.maze import Maze

UNIT = (1,)
WHOLE = 1, 1, 2, 2, 3, 4, 5, 7, 9
FRACTIONS = 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2.5  # which floats add with no rounding
WITH_ZERO = 0, 0, 1, 2, 3
LARGE = 1, 2, 30, 500, 20_000, 600_000
LONGEST = 200  # rooms in a corridor, along which Python still lets a function call itself
ROUNDS_SIZE = 12  # vertices, beyond which a search in rounds may rightly take exponential time


def trials_for(kind: Kind, whole_costs: bool, reopening: bool) -> Iterator[Trial]:
    """Rooms and doors come first, so that a failure is shown in the simplest terms."""
    largest = 7 if kind.in_rounds else 11
    yield SIMPLEST
    yield from (trial for trial in _mazes() if trial.size <= ROUNDS_SIZE)
    yield from _graphs(UNIT, 200 if kind.weighs else 900, largest, kind.is_guided)
    yield from _graphs(WHOLE, 700 if kind.weighs else 100, largest, kind.is_guided)
    if reopening:
        yield from _inconsistent(largest)
    if (kind.weighs or kind.is_guided) and not whole_costs:
        yield from _graphs(FRACTIONS, 150, largest, kind.is_guided)
        yield from _near_ties()
        for costs in WITH_ZERO, LARGE:
            yield from _graphs(costs, 150, largest, kind.is_guided)
    if not kind.in_rounds:
        yield from (trial for trial in _mazes() if trial.size > ROUNDS_SIZE)
    yield from _wide_frontiers()
    yield from _long_paths()


def floor(width: int, height: int, entrance: tuple[int, int], exit: tuple[int, int]) -> Trial:
    """A maze with no inner walls."""
    marks = np.full((1, width, height), BLANK)
    marks[0][entrance] = ENTRANCE
    marks[0][exit] = EXIT
    walls = np.zeros_like(marks)
    return Trial.of_maze(Maze(walls, walls, marks))


def corridor(rooms: int) -> Trial:
    return floor(rooms, 1, (0, 0), (rooms - 1, 0))


SIMPLEST = corridor(2)


@cache
def trees(weighs: bool) -> list[Trial]:
    """Graphs with only one way to each vertex, where all that can be wrong is the order."""
    rng = random.Random(0)
    found = []
    for size in [*range(3, 11)] * 16:
        edges: Edges = {u: {} for u in range(size)}
        for v in range(1, size):
            edges[rng.randrange(v)][v] = rng.choice(WHOLE if weighs else UNIT)
        goals = frozenset([size - 1, rng.randrange(size // 2, size)])
        estimates = _consistent_estimates(rng, edges, goals, WHOLE)
        found.append(Trial(edges=edges, start=0, goals=goals, estimates=estimates))
    return found


@cache
def _mazes() -> list[Trial]:
    """Walls at random, so that some have no path. Some have two exits."""
    rng = random.Random(0)
    shapes = [*product(range(1, 5), repeat=2)][1:] * 4 + [(5, 5), (6, 4), (9, 7), (12, 12)]
    shapes.sort(key=lambda shape: (shape[0] * shape[1], shape[1]))
    mazes = []
    for (width, height), share in product(shapes, [0, 0.15, 0.3, 0.45]):
        size = width * height
        walls = [rng.random() < share for _ in range(2 * size)]
        east, south = np.reshape(walls, (2, 1, width, height))
        ends = [ENTRANCE, EXIT, EXIT] if size > 3 and rng.random() < 0.25 else [ENTRANCE, EXIT]
        marks = np.full(size, BLANK)
        marks[rng.sample(range(size), len(ends))] = ends
        mazes.append(Maze(east, south, marks.reshape(1, width, height)))
    mazes.sort(key=lambda maze: len(maze.exits))
    return [Trial.of_maze(maze) for maze in dict.fromkeys(mazes)]


@cache
def _graphs(costs: Sequence[Any], count: int, largest: int, is_guided: bool) -> list[Trial]:
    rng = random.Random(count)
    sizes = [1, 2, 2, 3, 3, *(rng.randint(3, largest) for _ in range(count - 5))]
    return [_graph(rng, size, costs, is_guided) for size in sorted(sizes)]


def _graph(rng: random.Random, size: int, costs: Sequence[Any], is_guided: bool) -> Trial:
    """Sparse, so that paths are long. Half have one-way steps, and a few a step that stays put."""
    is_two_way = rng.random() < 0.5
    order = rng.sample(range(size), size)
    pairs = [(order[rng.randrange(max(0, i - 3), i)], order[i]) for i in range(1, size)]
    pairs = [pair for pair in pairs if rng.random() < 0.95]
    for _ in range(rng.randint(0, size if is_two_way else 2 * size) if size > 1 else 0):
        u, v = rng.sample(order, 2)
        pairs.append((u, u if rng.random() < 0.03 else v))
    edges: Edges = {u: {} for u in range(size)}
    for u, v in pairs:
        edges[u][v] = rng.choice(costs)
        if is_two_way:
            edges[v][u] = edges[u][v]
    goals = {order[-1]}
    while rng.random() < 0.25:
        goals.add(rng.choice(order))
    estimates = _consistent_estimates(rng, edges, goals, costs) if is_guided else [0] * size
    return Trial(edges=edges, start=order[0], goals=frozenset(goals), estimates=estimates)


def _consistent_estimates(
    rng: random.Random, edges: Edges, goals: set[int] | frozenset[int], costs: Sequence[Any]
) -> list[Any]:
    """The true distances, if each vertex also had a short cut to a goal at some random cost."""
    steps = rng.choice([1, 3, 9])
    short_cuts = {u: 0 if u in goals else sum(rng.choices(costs, k=steps)) for u in edges}
    anywhere = len(edges)
    left = ShortestPaths(reverse(edges) | {anywhere: short_cuts}, [anywhere]).distance
    return [left[u] for u in edges]


@cache
def _inconsistent(largest: int) -> list[Trial]:
    """Each estimate is either the truth or 0."""
    rng = random.Random(0)
    found = []
    for trial in _graphs(WHOLE, 700, largest, True):
        left = ShortestPaths(trial.backwards, trial.goals).distance
        estimates = [rng.choice([0, left.get(u, 0)]) for u in trial.edges]
        found.append(replace(trial, estimates=estimates))
    return [trial for trial in found if not trial.is_consistent]


@cache
def _near_ties() -> list[Trial]:
    """Two ways whose costs differ by so little that the least weight or rounding mistakes them."""
    margins = [(10**power, 1) for power in range(1, 9)] + [(1, 0.25), (1, 2**-10), (2**26, 2**-20)]
    return [
        Trial.of_letters("".join(order), {"SA": 1, "AG": far, "SG": 1 + far + sign * gap}, A=far)
        for (far, gap), sign, order in product(margins, [1, -1], permutations("SAG"))
    ]


@cache
def _wide_frontiers() -> list[Trial]:
    """The start has very many neighbours, of which only the first or the last leads on."""
    goal = LONGEST - 1
    edges: Edges = {u: {} for u in range(LONGEST)}
    edges[0] = dict.fromkeys(range(1, goal), 1)
    return [
        Trial(
            edges=edges | {u: {goal: 1}}, start=0, goals=frozenset([goal]), estimates=[0] * LONGEST
        )
        for u in (1, goal - 1)
    ]


@cache
def _long_paths() -> list[Trial]:
    """The last has no estimates, so that IDA* too needs a round for each step."""
    longest = corridor(LONGEST)
    return [corridor(30), longest, replace(longest, maze=None, estimates=[0] * LONGEST)]
