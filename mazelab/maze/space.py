"""From a maze to the space that is searched: its graph, its start, and the names of its moves."""

from collections.abc import Sequence
from itertools import pairwise, permutations
from typing import Any, Protocol

import numpy as np

from mazelab.maze.graph import MazeGraph, as_sequence, lay_out, lower_bounds
from mazelab.maze.marks import ENTRANCE, EXIT, PORTALS, STAIRS_BEFORE, STAIRS_NEXT, TRAPDOOR
from mazelab.support.arrays import Array
from mazelab.support.errors import whole_number
from mazelab.support.space import Space


class Rooms(Protocol):
    """What this file needs of a `Maze`."""

    east: Array
    south: Array
    marks: Array
    size: int
    layouts: dict[Any, Any]  # where the graph's arrays are kept for the next search

    def rooms(self, vertices: Sequence[int] | Array) -> list[tuple[int, ...]]: ...

    def marked(self, mark: int) -> Array: ...

    def falls(self, seed: int = 0) -> dict[int, int]: ...


def graph_of(maze: Rooms, knock: int | None = None, seed: int = 0) -> MazeGraph:
    walled = _layout(maze, seed, walls=True)
    if knock is None:
        return MazeGraph(**walled, knock=0)
    knock = whole_number("knock", knock)
    return MazeGraph(**_layout(maze, seed, walls=False), knock=knock)


def space_of(maze: Rooms, *, knock: int | None = None, seed: int = 0) -> Space:
    graph = graph_of(maze, knock, seed)
    return Space(
        graph=graph,
        start=int(maze.marked(ENTRANCE)[0]),
        states=maze.rooms,
        moves=lambda path: _moves(maze, graph, path),
        length=graph.length,
        size=lambda: maze.size,
    )


def _layout(maze: Rooms, seed: int, walls: bool) -> dict[str, Any]:
    """The graph's arrays. Those of the latest seed are kept for the next search."""
    key = whole_number("seed", seed) if walls else None
    if key not in maze.layouts:
        jumps = _jumps(maze, seed)
        east, south = maze.east, maze.south
        if not walls:
            east, south = np.zeros_like(east), np.zeros_like(south)
            east[:, -1, :] = south[:, :, -1] = True
        steps, first = lay_out(east, south, maze.marked(TRAPDOOR), jumps)
        arrays = {"steps": steps, "first": first}
        if walls:
            exits = maze.marks == EXIT
            arrays |= {"exits": exits, "estimates": lower_bounds(exits, jumps)}
        layout = {name: as_sequence(array, maze.size) for name, array in arrays.items()}
        if walls:
            doors = {"doors": layout["steps"], "first_door": layout["first"]}
            maze.layouts.clear()
            maze.layouts[key] = layout | doors
        else:
            maze.layouts[None] = maze.layouts[seed] | layout
    return maze.layouts[key]


def _jumps(maze: Rooms, seed: int) -> Array:
    """A row (from, to) for each step by portal, trapdoor or stairs."""
    floor = maze.marks[0].size
    jumps: list[Any] = list(maze.falls(seed).items())
    jumps += [(u, u + floor) for u in maze.marked(STAIRS_NEXT).tolist()]
    jumps += [(u, u - floor) for u in maze.marked(STAIRS_BEFORE).tolist()]
    for letter in PORTALS:
        jumps += permutations(maze.marked(ord(letter)).tolist(), 2)
    return np.array(jumps, np.intp).reshape(-1, 2)


def _moves(maze: Rooms, graph: MazeGraph, path: Sequence[int]) -> list[str]:
    """Name each step: a direction, "portal", "fall", "stairs", or "east through a wall"."""
    ways = {(-1, 0): "west", (0, -1): "north", (0, 1): "south", (1, 0): "east"}
    marks, names = maze.marks.ravel(), []
    for (u, a), (v, b) in pairwise(zip(path, maze.rooms(path), strict=True)):
        way = ways.get((b[0] - a[0], b[1] - a[1])) if a[2:] == b[2:] else None
        if marks[u] == TRAPDOOR:
            names.append("fall")
        elif marks[u] == marks[v] and chr(marks[u]) in PORTALS:
            names.append("portal")
        elif way is None:
            names.append("stairs")
        elif v in graph.doors[graph.first_door[u] : graph.first_door[u + 1]]:
            names.append(way)
        else:
            names.append(f"{way} through a wall")
    return names
