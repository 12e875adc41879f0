"""Random mazes, and what they mean according to networkx.

The graph is read from the maze's text, room by room, sharing no code with the package.
"""

import math
from collections import defaultdict
from itertools import permutations
from pathlib import Path

import networkx as nx
import numpy as np
from hypothesis import strategies as st

from mazelab import Maze

MAZES = Path(__file__).parents[1] / "mazes"
SAMPLE = (MAZES / "maze0.txt").read_text()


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


def as_networkx(maze, knock=None, seed=0):
    """A DiGraph of rooms with weights, the entrance, and the exits."""
    floors = [block.splitlines() for block in str(maze).split("\n", 1)[1].split("\n\n")]
    graph, marked = nx.DiGraph(), defaultdict(list)

    def room(x, y, z):
        return (x, y, z) if len(floors) > 1 else (x, y)

    for z, lines in enumerate(floors):
        for x, y in np.ndindex(maze.width, maze.height):
            graph.add_node(room(x, y, z))
            marked[lines[2 * y + 1][2 * x + 1]].append(room(x, y, z))
            for dx, dy in (-1, 0), (0, -1), (0, 1), (1, 0):
                is_open = lines[2 * y + 1 + dy][2 * x + 1 + dx] == " "
                is_inner = 0 <= x + dx < maze.width and 0 <= y + dy < maze.height
                if is_open or (is_inner and knock is not None):
                    weight = 1 if is_open else knock + 1
                    graph.add_edge(room(x, y, z), room(x + dx, y + dy, z), weight=weight)
    for mark, rooms in marked.items():
        if mark.isalpha() and mark != "X":
            graph.add_edges_from(permutations(rooms, 2), weight=1)
        elif mark in "<>":
            up = 1 if mark == ">" else -1
            graph.add_edges_from((((x, y, z), (x, y, z + up)) for x, y, z in rooms), weight=1)
    for trapdoor in marked["?"]:
        graph.remove_edges_from(list(graph.out_edges(trapdoor)))
        graph.add_edge(trapdoor, maze.room(maze.falls(seed)[maze.vertex(trapdoor)]), weight=1)
    return graph, marked["*"][0], marked["X"]


def least(graph, start, goals, weight="weight"):
    distances = nx.single_source_dijkstra_path_length(graph, start, weight=weight)
    return min(distances.get(goal, math.inf) for goal in goals)
