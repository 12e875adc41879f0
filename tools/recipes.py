"""The thirteen mazes of Part B. `python -m tools.recipes FOLDER` writes them again."""

import sys
from pathlib import Path

from mazelab.course.part_b import THIRTEEN
from mazelab.maze.generator import generate, new_rng
from mazelab.maze.maze import Maze, Room
from mazelab.maze.plan import Plan

SEED = 2


def plan(
    width: int, height: int, cycles: float, entrance: Room = (0, 0), way_out: Room = ()
) -> Plan:
    """A generated maze, with its entrance and exit moved."""
    made = Plan(generate(width, height, cycles, SEED))
    made.move((0, 0), entrance)
    made.move((width - 1, height - 1), way_out or (width - 1, height - 1))
    return made


def obstacles() -> Plan:
    made, rng = plan(30, 20, 1, (0, 3), (29, 15)), new_rng(SEED)
    for x in range(2, 28, 7):
        for y in range(1, 18, 6):
            made.fence(x + rng.randint(2), y + rng.randint(2), *rng.randint(2, 5, 2))
    return made


def cups() -> Plan:
    made = plan(60, 41, 1, (2, 20), (57, 20))
    for x, y, width, height in (8, 13, 10, 15), (22, 3, 12, 19), (22, 25, 12, 13), (39, 6, 14, 29):
        made.fence(x, y, width, height, "NES")
    return made


def comb() -> Plan:
    made = plan(40, 30, 1, (0, 15), (39, 15))
    for y in range(1, 28):
        made.fence(2, y, 36, 1, "NES")
    return made


def spiral() -> Plan:
    """Rings with one door each, just behind a wall across the ring. Every fifth has two."""
    made = plan(41, 41, 1, way_out=(20, 20))
    for ring in range(1, 21):
        made.fence(ring, ring, 41 - 2 * ring, 41 - 2 * ring)
        made.south[0, ring - 1, ring - 1], made.east[0, ring - 1, ring] = True, False
        made.east[0, 40 - ring, 20] = ring % 5 != 0 or ring == 20
    return made


def long_wall() -> Plan:
    made = plan(50, 30, 0.4, (24, 2), (25, 2))
    made.fence(24, 0, 1, 28, "E")
    made.east[0, 24, 28:] = False
    return made


def halls() -> Plan:
    made, rng = plan(60, 60, 1), new_rng(SEED)
    for x in range(0, 60, 10):
        for y in range(0, 60, 10):
            made.fence(x, y, 10, 10, "ES")
            made.east[0, x + 9, y + rng.randint(10)] = False
            made.south[0, x + rng.randint(10), y + 9] = False
    return made


def part_b_mazes() -> dict[str, Maze]:
    big = [
        plan(20, 15, 0.03),
        plan(40, 30, 0.3),
        obstacles(),
        cups(),
        comb(),
        spiral(),
        long_wall(),
    ]
    big += halls(), plan(100, 100, 0.05), plan(100, 100, 0.7, (50, 50), (95, 10))
    trees = plan(20, 15, 0), plan(50, 50, 0, (25, 25), (0, 49)), plan(100, 100, 0)
    return {name: made.maze() for name, made in zip(THIRTEEN, [*big, *trees], strict=True)}


if __name__ == "__main__":
    for name, maze in part_b_mazes().items():
        maze.save(Path(sys.argv[1], name), overwrite=True)
