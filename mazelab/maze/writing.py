"""Writing a maze as text, with or without a search's work drawn in."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from mazelab.maze.marks import BLANK, BROKEN, CHUTE, EXPANDED, ON_PATH
from mazelab.support.arrays import Array

if TYPE_CHECKING:
    from mazelab.maze.maze import Maze

POST, ACROSS, UPRIGHT, NEWLINE = np.frombuffer(b"+-|\n", np.uint8)


def characters(east: Array, south: Array, marks: Array) -> Array:
    """The picture of each floor, indexed [floor, line, column], with the ends of its lines."""
    floors, width, height = marks.shape
    grid = np.empty((floors, 2 * height + 1, 2 * width + 2), np.uint8)
    grid[:, :, -1] = NEWLINE
    grid[:, ::2, :-1:2], grid[:, 0, 1:-1:2], grid[:, 1::2, 0] = POST, ACROSS, UPRIGHT
    grid[:, 1::2, 1:-1:2] = marks.mT
    grid[:, 1::2, 2::2] = np.where(east, UPRIGHT, np.uint8(BLANK)).mT
    grid[:, 2::2, 1:-1:2] = np.where(south, ACROSS, np.uint8(BLANK)).mT
    return grid


def to_text(grid: Array) -> str:
    """The header, then the pictures with an empty line between them."""
    floors, lines, columns = grid.shape
    header = f"{columns // 2 - 1} {lines // 2}" + (f" {floors}" if floors > 1 else "")
    return header + "\n" + "\n".join(str(floor.data, "ascii") for floor in grid)


def final_picture(maze: "Maze", path: Sequence[int], moves: Sequence[str], visited: Array) -> str:
    """The maze with `@` on the path and `.` in the other expanded rooms. It loads as the maze."""
    work = np.full(maze.size, BLANK, np.uint8)
    work[visited], work[path] = EXPANDED, ON_PATH
    marks = np.where(maze.marks == BLANK, work.reshape(maze.marks.shape), maze.marks)
    grid = characters(maze.east, maze.south, marks)
    for (u, v), move in zip(pairwise(path), moves, strict=False):
        if move == "fall" or move.endswith("wall"):
            (_, z), (x0, x1), (y0, y1) = np.unravel_index([u, v], maze.marks.shape)
            if move == "fall":
                grid[z, 2 * y1, 2 * x1] = CHUTE
            else:
                grid[z, y0 + y1 + 1, x0 + x1 + 1] = BROKEN
    return to_text(grid)
