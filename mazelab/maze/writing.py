"""Writing a maze as text, with or without a search's work drawn in."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from mazelab.maze import marks as mark
from mazelab.maze.edges import BREAK, FALL
from mazelab.maze.forms.ends import NO_ENTRANCE, NO_EXIT
from mazelab.maze.graph import MazeGraph
from mazelab.maze.reading import read
from mazelab.support.arrays import Array
from mazelab.support.errors import MazeError

POST, ACROSS, UPRIGHT, NEWLINE, SPACE = np.frombuffer(b"+-|\n ", np.uint8)


class Drawn(Protocol):
    """What this file needs of a `Maze`."""

    east: Array
    south: Array
    marks: Array

    @property
    def has_inner_walls(self) -> bool: ...


def to_text(maze: Drawn) -> str:
    """The maze's file."""
    return _as_grid(maze, []) or _as_picture(maze, _characters(maze, maze.marks))


def final_picture(maze: Drawn, graph: MazeGraph, path: Sequence[int], visited: Array) -> str:
    """The maze with the search's work drawn in. It loads as the maze.

    A grid has `+` on the path. A walled picture has `@`, and `.` in the other expanded rooms.
    """
    if grid := _as_grid(maze, path):
        return grid
    work = np.full(maze.marks.size, mark.BLANK, np.uint8)
    work[visited] = mark.EXPANDED
    work[path] = mark.ON_PATH
    shape = maze.marks.shape
    floors = _characters(maze, np.where(maze.marks == mark.BLANK, work.reshape(shape), maze.marks))
    for _, landing in graph.steps_of_kind(FALL, path):
        z, x, y = np.unravel_index(landing, shape)
        floors[z, 2 * y, 2 * x] = mark.CHUTE
    for step in graph.steps_of_kind(BREAK, path):
        (_, z), (x0, x1), (y0, y1) = np.unravel_index(step, shape)
        between = z, y0 + y1 + 1, x0 + x1 + 1
        if floors[between] in (ACROSS, UPRIGHT):
            floors[between] = mark.BROKEN
    return _as_picture(maze, floors)


def _characters(maze: Drawn, marks: Array) -> Array:
    """The picture of each floor, indexed [floor, line, column], with the ends of its lines."""
    count, width, height = marks.shape
    floors = np.empty((count, 2 * height + 1, 2 * width + 2), np.uint8)
    floors[:, :, -1] = NEWLINE
    floors[:, ::2, :-1:2] = POST
    floors[:, 0, 1:-1:2] = ACROSS
    floors[:, 1::2, 0] = UPRIGHT
    floors[:, 1::2, 1:-1:2] = marks.mT
    floors[:, 1::2, 2::2] = np.where(maze.east, UPRIGHT, SPACE).mT
    floors[:, 2::2, 1:-1:2] = np.where(maze.south, ACROSS, SPACE).mT
    return floors


def _as_picture(maze: Drawn, floors: Array) -> str:
    """The header, then the pictures with an empty line between them."""
    count, width, height = maze.marks.shape
    header = f"{width} {height} {count}" if count > 1 else f"{width} {height}"
    return header + "\n" + "\n".join(str(floor.data, "ascii") for floor in floors) + _notes(maze)


def _as_grid(maze: Drawn, path: Sequence[int]) -> str | None:
    """A character for each room, if the maze is one of solid cells and would read back so."""
    if maze.has_inner_walls or len(maze.marks) > 1 or not (maze.marks == mark.SOLID).any():
        return None
    cells = maze.marks.flatten()
    cells[[u for u in path if cells[u] == mark.BLANK]] = mark.ON_GRID_PATH
    rows = [row.tobytes().decode() for row in cells.reshape(maze.marks[0].shape).T]
    for floor in " .":  # spaces are easier on the eye, but at an edge they cannot be seen
        text = "".join(row.replace(" ", floor).rstrip() + "\n" for row in rows) + _notes(maze)
        try:
            if np.array_equal(read(text)[2], maze.marks):
                return text
        except MazeError:
            continue
    return None


def _notes(maze: Drawn) -> str:
    """Lines that say which marks are missing, so that the file is not taken for a broken one."""
    notes = {mark.ENTRANCE: NO_ENTRANCE, mark.EXIT: NO_EXIT}
    return "".join(f"{note}\n" for code, note in notes.items() if code not in maze.marks)
