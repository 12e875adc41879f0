"""A* on 512×512 grids beside the grid libraries, with a new start and goal for each query.

Each library is given the map beforehand. All that it does for one query is counted, up to the path
in its own form, and every path's length is checked.
"""

import math
from itertools import pairwise

import numpy as np
import pyastar2d
import tcod.path
from scipy import ndimage
from w9_pathfinding import envs, pf

from mazelab import Maze, generate, solve
from mazelab.maze.marks import BLANK, SOLID
from tests.bench.timing import best_of, duration, row, table, times

SIDE, QUERIES, SEED = 512, 100, 2027
PEERS = "pyastar2d", "tcod", "w9-pathfinding"


def corridors(width, rng):
    """A maze with no cycles, whose corridors are this many cells wide."""
    pitch = width + 1
    count = (SIDE - 1) // pitch
    maze = generate(count, count, seed=rng.randint(10**6))
    is_floor = np.zeros((SIDE, SIDE), bool)
    for x, y in np.ndindex(count, count):
        right = (x + 1) * pitch + (not maze.east[0, x, y])
        bottom = (y + 1) * pitch + (not maze.south[0, x, y])
        is_floor[x * pitch + 1 : right, y * pitch + 1 : (y + 1) * pitch] = True
        is_floor[x * pitch + 1 : (x + 1) * pitch, y * pitch + 1 : bottom] = True
    return is_floor


def rooms(pitch, rng):
    """Square rooms, with a door in four walls out of five."""
    is_floor = np.ones((SIDE, SIDE), bool)
    is_floor[::pitch, :] = is_floor[:, ::pitch] = False
    for view in is_floor, is_floor.T:
        for wall in range(pitch, SIDE, pitch):
            for corner in range(0, SIDE, pitch):
                view[wall, corner + rng.randint(1, pitch)] = rng.random_sample() < 0.8
    return is_floor


def obstacles(share, rng):
    return rng.random_sample((SIDE, SIDE)) >= share


MAPS = {
    "corridors 1 wide": (corridors, 1),
    "corridors 8 wide": (corridors, 8),
    "rooms of 16": (rooms, 16),
    "rooms of 64": (rooms, 64),
    "no obstacles": (obstacles, 0),
    "10% obstacles": (obstacles, 0.1),
    "30% obstacles": (obstacles, 0.3),
}


def queries_on(is_floor, rng):
    """Pairs of cells in the largest connected part."""
    parts = ndimage.label(is_floor)[0]
    cells = np.argwhere(parts == np.bincount(parts[is_floor]).argmax())
    chosen = cells[rng.choice(len(cells), (QUERIES, 2), replace=False)].tolist()
    return [(tuple(start), tuple(goal)) for start, goal in chosen]


def finders_on(is_floor, diagonal):
    """Each library's way from a start and a goal to the path. Cells are (x, y) for them all."""
    no_walls = np.zeros((1, SIDE, SIDE), bool)
    maze = Maze(no_walls, no_walls, np.where(is_floor, BLANK, SOLID)[None])
    rule = envs.DiagonalMovement.only_when_no_obstacle if diagonal else envs.DiagonalMovement.never
    grid = envs.Grid(
        np.where(is_floor, 1, -1).T.tolist(),
        diagonal_movement=rule,
        diagonal_movement_cost_multiplier=math.sqrt(2),
    )
    finders = {
        "mazelab": lambda a, b: solve(maze, "astar", start=a, goal=b, diagonal=diagonal).path,
        "w9-pathfinding": pf.AStar(grid).find_path,
    }
    if diagonal:  # the other two would cut corners
        return finders
    weights = np.where(is_floor, 1, np.inf).astype(np.float32)
    by_tcod = tcod.path.SimpleGraph(cost=is_floor.astype(np.int8), cardinal=1, diagonal=0)

    def tcod_path(start, goal):
        finder = tcod.path.Pathfinder(by_tcod)
        finder.add_root(start)
        return finder.path_to(goal)

    finders["pyastar2d"] = lambda start, goal: pyastar2d.astar_path(weights, start, goal)
    finders["tcod"] = tcod_path
    return finders


def measure(finders, queries):
    lengths, seconds = {}, {}
    for name, find in finders.items():
        paths = [find(*query) for query in queries]
        lengths[name] = [sum(math.dist(*step) for step in pairwise(path)) for path in paths]
        assert np.allclose(lengths[name], lengths["mazelab"], rtol=0, atol=1e-6), name
        seconds[name] = best_of(lambda find=find: [len(find(*query)) for query in queries])
    ours = seconds["mazelab"]
    ratios = (times(seconds[name] / ours) if name in seconds else "" for name in PEERS)
    return duration(ours / QUERIES), *ratios


def run():
    table(f"`astar` on {SIDE}×{SIDE} grids, for each query", "map", "moves", "mazelab", *PEERS)
    for diagonal in False, True:
        for name, (make, size) in MAPS.items():
            rng = np.random.RandomState(SEED)
            is_floor = make(size, rng)
            figures = measure(finders_on(is_floor, diagonal), queries_on(is_floor, rng))
            row(name, "eight" if diagonal else "four", *figures)
