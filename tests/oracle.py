"""Random mazes, and what they mean according to networkx.

The graph is read from the maze's walls and marks, room by room, sharing no code with the package.
"""

import math
from collections import defaultdict
from fractions import Fraction
from itertools import permutations, product
from pathlib import Path

import networkx as nx
import numpy as np
from hypothesis import strategies as st

from mazelab import Maze

MAZES = Path(__file__).parents[1] / "mazes"
SAMPLE = (MAZES / "maze0.txt").read_text()
ROOT_TWO = Fraction(math.sqrt(2))  # sums of it are exact, beside a wall of any price
EAST_WEST, NORTH_SOUTH = {-1: "west", 0: "", 1: "east"}, {-1: "north", 0: "", 1: "south"}


@st.composite
def mazes(draw, features=False):
    """Walls at random, so that there may be no path. With features, any mix of them."""
    shape = (
        draw(st.integers(1, 3 if features else 1)),
        draw(st.integers(2, 8)),
        draw(st.integers(1, 8)),
    )
    rng = np.random.RandomState(draw(st.integers(0, 10**6)))
    east, south = rng.random_sample((2, *shape)) < draw(st.sampled_from([0, 0.2, 0.4, 0.6]))
    extras = draw(st.lists(st.sampled_from(["X", "?", "aa", "bbb", ">", "<"]), max_size=8))
    marks, free = np.full(shape, ord(" "), np.uint8), list(rng.permutation(math.prod(shape)))
    for group in ["*", "X", *extras * features]:
        for character in group * (len(group) <= len(free)):
            marks.flat[free.pop()] = ord(character)
    marks[-1][marks[-1] == ord(">")] = marks[0][marks[0] == ord("<")] = ord(" ")
    return Maze(east, south, marks)


@st.composite
def cases(draw):
    """A maze with any mix of features, mud and solid cells, and options for it."""
    maze = draw(mazes(features=True))
    rng = np.random.RandomState(draw(st.integers(0, 10**6)))
    marks, is_blank = maze.marks.copy(), maze.marks == ord(" ")
    for signs in b"23456789", b"#":
        chosen = is_blank & (rng.random_sample(marks.shape) < draw(st.sampled_from([0, 0.3])))
        marks[chosen] = rng.choice(list(signs), chosen.sum())
    maze = Maze(maze.east, maze.south, marks)
    rooms = st.sampled_from(maze.rooms(np.flatnonzero(marks != ord("#"))))
    options = {
        "knock": st.sampled_from([None, None, 0, 1, 3, 10**30]),
        "seed": st.integers(0, 5),
        "diagonal": st.booleans(),
        "start": st.none() | rooms,
        "goal": st.none() | rooms | st.sets(rooms, min_size=1, max_size=3),
    }
    return maze, draw(st.fixed_dictionaries(options))


def as_networkx(maze, knock=None, seed=0, diagonal=False, start=None, goal=None):
    """A DiGraph of rooms with exact weights, the start, and the goals."""
    cells = {(x, y, z): chr(mark) for (z, x, y), mark in np.ndenumerate(maze.marks)}
    graph, marked = nx.DiGraph(), defaultdict(list)

    def room(cell):
        return cell if maze.floors > 1 else cell[:2]

    def add(a, b, move, span=1, toll=0):
        entering = int(cells[b]) if cells[b].isdigit() else 1
        graph.add_edge(room(a), room(b), weight=entering * span + toll, move=move)

    def is_open(a, b):
        x, y, z = min(a, b)
        walls = maze.east if a[0] != b[0] else maze.south
        return not walls[z, x, y] and cells[b] != "#"

    for a, mark in cells.items():
        x, y, z = a
        graph.add_node(room(a))
        marked[mark].append(a)
        if mark == "?" or (mark == "#" and knock is None):
            continue
        for (dx, east_west), (dy, north_south) in product(EAST_WEST.items(), NORTH_SOUTH.items()):
            b, move = (x + dx, y + dy, z), north_south + east_west
            if b == a or b not in cells:
                continue
            if dx and dy:
                corners = (x + dx, y, z), (x, y + dy, z)
                if (
                    diagonal
                    and mark != "#"
                    and all(is_open(a, c) and is_open(c, b) for c in corners)
                ):
                    add(a, b, move, span=ROOT_TWO)
            elif is_open(a, b):
                add(a, b, move)
            elif knock is not None:
                add(a, b, f"{move} through a wall", toll=knock)
    jumps = [((x, y, z), (x, y, z + 1), "stairs") for x, y, z in marked[">"]]
    jumps += [((x, y, z), (x, y, z - 1), "stairs") for x, y, z in marked["<"]]
    for u, v in maze.falls(seed).items():
        jumps.append(((*maze.room(u), 0)[:3], (*maze.room(v), 0)[:3], "fall"))
    for mark in marked:
        if mark.isalpha() and mark != "X":
            jumps += [(a, b, "portal") for a, b in permutations(marked[mark], 2)]
    for a, b, move in jumps:
        if cells[b] != "#":
            add(a, b, move)
    if goal is None:
        goal = [room(cell) for cell in marked["X"]]
    return graph, start or room(marked["*"][0]), [goal] if isinstance(goal, tuple) else list(goal)


def least(graph, start, goals, weight="weight"):
    distances = nx.single_source_dijkstra_path_length(graph, start, weight=weight)
    return min(distances.get(goal, math.inf) for goal in goals)


def is_close(number, exact):
    return abs(Fraction(number) - exact) < Fraction(1, 10**7)


def floor(*rows):
    """A maze with no inner walls, whose rooms hold these marks."""
    marks = np.array([list(row.encode()) for row in rows]).T[None]
    return Maze(np.zeros_like(marks), np.zeros_like(marks), marks)
