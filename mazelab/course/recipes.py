"""The thirteen mazes of Part B: the model's, and a set of the same kinds for each student."""

import hashlib
from collections.abc import Callable

import numpy as np

from mazelab.course.marking.truth import Truth, ends
from mazelab.course.part_b import THIRTEEN
from mazelab.maze.generator import generate, new_rng
from mazelab.maze.maze import Maze, Room
from mazelab.maze.plan import Plan
from mazelab.solving import solve
from mazelab.support.errors import UsageError
from mazelab.support.text import spelling

MODEL_SEED = 2


def plan(
    seed: int, width: int, height: int, cycles: float, entrance: Room = (0, 0), way_out: Room = ()
) -> Plan:
    """A generated maze, with its entrance and exit moved."""
    made = Plan(generate(width, height, cycles, seed))
    made.move((0, 0), entrance)
    made.move((width - 1, height - 1), way_out or (width - 1, height - 1))
    return made


def obstacles(seed: int) -> Plan:
    made = plan(seed, 30, 20, cycles=1, entrance=(0, 3), way_out=(29, 15))
    rng = new_rng(seed)
    for x in range(2, 28, 7):
        for y in range(1, 18, 6):
            made.fence(x + rng.randint(2), y + rng.randint(2), *rng.randint(2, 5, 2))
    return made


def cups(seed: int) -> Plan:
    made = plan(seed, 60, 41, cycles=1, entrance=(2, 20), way_out=(57, 20))
    for x, y, width, height in (8, 13, 10, 15), (22, 3, 12, 19), (22, 25, 12, 13), (39, 6, 14, 29):
        made.fence(x, y, width, height, "NES")
    return made


def comb(seed: int) -> Plan:
    made = plan(seed, 40, 30, cycles=1, entrance=(0, 15), way_out=(39, 15))
    for y in range(1, 28):
        made.fence(2, y, 36, 1, "NES")
    return made


def spiral(seed: int) -> Plan:
    """Rings with one door each, just behind a wall across the ring. Every fifth has two."""
    made = plan(seed, 41, 41, cycles=1, way_out=(20, 20))
    for ring in range(1, 21):
        made.fence(ring, ring, 41 - 2 * ring, 41 - 2 * ring)
        made.south[0, ring - 1, ring - 1] = True
        made.east[0, ring - 1, ring] = False
        made.east[0, 40 - ring, 20] = ring % 5 != 0 or ring == 20
    return made


def long_wall(seed: int) -> Plan:
    made = plan(seed, 50, 30, cycles=0.4, entrance=(24, 2), way_out=(25, 2))
    made.fence(24, 0, 1, 28, "E")
    made.east[0, 24, 28:] = False
    return made


def halls(seed: int) -> Plan:
    made = plan(seed, 60, 60, cycles=1)
    rng = new_rng(seed)
    for x in range(0, 60, 10):
        for y in range(0, 60, 10):
            made.fence(x, y, 10, 10, "ES")
            made.east[0, x + 9, y + rng.randint(10)] = False
            made.south[0, x + rng.randint(10), y + 9] = False
    return made


RECIPES: list[Callable[[int], Plan]] = [  # in the order of THIRTEEN
    lambda seed: plan(seed, 20, 15, cycles=0.03),
    lambda seed: plan(seed, 40, 30, cycles=0.3),
    obstacles,
    cups,
    comb,
    spiral,
    long_wall,
    halls,
    lambda seed: plan(seed, 100, 100, cycles=0.05),
    lambda seed: plan(seed, 100, 100, cycles=0.7, entrance=(50, 50), way_out=(95, 10)),
    lambda seed: plan(seed, 20, 15, cycles=0),
    lambda seed: plan(seed, 50, 50, cycles=0, entrance=(25, 25), way_out=(0, 49)),
    lambda seed: plan(seed, 100, 100, cycles=0),
]


def model_mazes() -> dict[str, Maze]:
    recipes = zip(THIRTEEN, RECIPES, strict=True)
    return {name: recipe(MODEL_SEED).maze() for name, recipe in recipes}


def student_mazes(student: str) -> dict[str, Maze]:
    """The same for the same name, however its capitals, spaces and accents were typed."""
    name = spelling(student)
    if not name:
        raise UsageError("the seed is empty; give the student's name")
    digest = hashlib.sha256(name.encode(errors="replace")).digest()
    rng = new_rng(int.from_bytes(digest))
    recipes = zip(THIRTEEN, RECIPES, strict=True)
    return {name: _variant(recipe, rng) for name, recipe in recipes}


def _variant(recipe: Callable[[int], Plan], rng: np.random.RandomState) -> Maze:
    """The entrance and the exit shift too, as some recipes leave nothing else to chance."""
    while True:
        made = recipe(int(rng.randint(2**31 - 1)))
        maze = made.maze()
        for x, y in ends(maze):
            shifted = np.clip((x, y) + rng.randint(-3, 4, 2), 0, (maze.width - 1, maze.height - 1))
            made.move((x, y), tuple(shifted))
        if _bears_out_the_lecture(made.maze()):
            return made.maze()


def _bears_out_the_lecture(maze: Maze) -> bool:
    """Notebook 10 says of all thirteen that best-first does less than A*, and deepening most."""
    bfs, best, astar = (solve(maze, search) for search in ("bfs", "best", "astar"))
    if not bfs.vertices or best.expanded >= astar.expanded:
        return False
    return Truth(maze).deepening_counts().start > 10 * bfs.expanded
