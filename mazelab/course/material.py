"""The workbook's own mazes, found from any working folder."""

import os
from pathlib import Path

from mazelab.course.workbook import nearest, original
from mazelab.maze.maze import Maze


def course_file(name: str) -> Path:
    """A file in mazes/: beside the notebook, in its workbook, or else as it was shipped."""
    if Path("mazes", name).is_file():
        return Path("mazes", name)
    session = Path(os.environ.get("JPY_SESSION_NAME", "")).parent  # Jupyter's word for the notebook
    for folder in Path(), session:
        if folder.is_dir() and (workbook := nearest(folder)):
            return Path(os.path.relpath(workbook / "mazes" / name))
    return original() / "mazes" / name


def course_maze(name: str) -> Maze:
    """One of the workbook's mazes.

    >>> course_maze("maze0.txt")
    Maze of 7×5 rooms
    """
    return Maze.load(course_file(name))
