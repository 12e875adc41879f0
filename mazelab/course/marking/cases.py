"""The mazes on which Part A is marked: one of each kind, new for each seed.

Those with cycles are small, so that the textbook's iterative deepening, which tries every path,
finishes them.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mazelab.course.marking.truth import Truth, ends
from mazelab.course.part_b import FIVE
from mazelab.maze.generator import generate, new_rng
from mazelab.maze.maze import Maze, Room
from mazelab.maze.plan import Plan

Rng = np.random.RandomState


@dataclass(frozen=True)
class Case:
    """One run of a student's program, which is worth one mark."""

    search: str
    kind: str
    maze_text: str
    truth: Truth


def cases(seed: int) -> list[Case]:
    rng = new_rng(seed)
    mazes = {kind: make(rng) for kind, make in KINDS.items()}
    truths = {kind: Truth(maze) for kind, maze in mazes.items()}
    return [
        Case(search, kind, str(maze), truths[kind])
        for search in FIVE
        for kind, maze in mazes.items()
        if (search, kind) != ("ids", "long path")  # a right one could run out of time there
    ]


def _plan(rng: Rng, width: int, height: int, cycles: float) -> Plan:
    return Plan(generate(width, height, cycles, int(rng.randint(2**31 - 1))))


def _with_ends(plan: Plan, entrance: Room, way_out: Room) -> Maze:
    """The maze with its entrance and exit here, unless one would land on the other."""
    for room, to in zip(ends(plan.maze()), (entrance, way_out), strict=True):
        plan.move(room, to)
    return plan.maze()


def _random(rng: Rng, width: int, height: int, cycles: float) -> Maze:
    return _with_random_ends(rng, _plan(rng, width, height, cycles))


def _with_random_ends(rng: Rng, plan: Plan) -> Maze:
    entrance, way_out = (tuple(rng.randint(plan.marks.shape[1:])) for _ in range(2))
    return _with_ends(plan, entrance, way_out)


def _snake(rng: Rng, width: int, height: int) -> Plan:
    """One passage, east along the first row, west along the second, and so on."""
    plan = _plan(rng, width, height, cycles=1)
    plan.south[:] = True
    plan.south[0, -1, 0::2] = plan.south[0, 0, 1::2] = False
    return plan


def _next_door(rng: Rng) -> Maze:
    """The exit is a step from the entrance."""
    while Truth(maze := _random(rng, 4, 3, cycles=0.3)).shortest != 1:
        pass
    return maze


def _corridor(rng: Rng) -> Maze:
    """Begun at one end, so that there is one right count."""
    return generate(rng.randint(22, 40), 1)


def _fork(rng: Rng) -> Maze:
    """One winding passage, begun part way along, so that no two of four searches count alike."""
    while True:
        maze = _with_random_ends(rng, _snake(rng, 6, 9))
        truth = Truth(maze)
        (path,) = truth.shortest_paths()
        counts = [*truth.depth_first_counts(path), *truth.best_first_counts(path)]
        counts += [*truth.breadth_first_counts(), truth.astar_count]
        if len(set(counts)) == len(counts):
            return maze


def _open_floor(rng: Rng) -> Maze:
    """From corner to corner, where every priority ties but for the assignment's formula."""
    return _with_ends(_plan(rng, rng.randint(5, 7), 4, cycles=1), (0, 3), (4, 0))


def _tree(rng: Rng) -> Maze:
    while True:
        maze = _random(rng, 14, 23, cycles=0)
        if (Truth(maze).shortest or 0) > 30:
            return maze


def _cycles(rng: Rng) -> Maze:
    """Best-first search misses every shortest path, however it breaks its ties."""
    while True:
        maze = _random(rng, 11, 8, cycles=0.15)
        truth = Truth(maze)
        if not any(map(truth.best_first_counts, truth.shortest_paths())):
            return maze


def _no_path(rng: Rng) -> Maze:
    plan = _plan(rng, rng.randint(7, 10), 6, cycles=0)
    plan.east[0, -2, -1] = plan.south[0, -1, -2] = True
    return plan.maze()


def _long_path(rng: Rng) -> Maze:
    """More than 1,500 steps, as Part B has. Python's own stack holds 1,000 calls."""
    return _snake(rng, rng.randint(40, 50), 39).maze()


KINDS: dict[str, Callable[[Rng], Maze]] = {  # the simplest first
    "next door": _next_door,
    "corridor": _corridor,
    "fork": _fork,
    "open floor": _open_floor,
    "no path": _no_path,
    "cycles": _cycles,
    "tree": _tree,
    "long path": _long_path,
}
