"""Keeping what was drawn in a cell, so that it outlasts Run All and the kernel."""

import hashlib
import os
from pathlib import Path

from mazelab.maze.maze import Maze
from mazelab.support.errors import MazeError
from mazelab.views.widgets.lifetime import made_so_far, running_cell

FOLDER = ".mazelab-drawings"  # beside the notebook


class Draft:
    """Two maze files: the one that a drawing began with, and the one that it has become."""

    def __init__(self, name: str) -> None:
        self.begun = Path(FOLDER, f"{name}-begun.txt").absolute()
        self.drawn = Path(FOLDER, f"{name}.txt").absolute()

    @classmethod
    def of_this_cell(cls) -> "Draft | None":
        now = running_cell()
        if now is None:
            return None
        notebook = os.path.basename(os.environ.get("JPY_SESSION_NAME", ""))
        identity = f"{notebook}\n{now.cell}\n{len(made_so_far(now))}"
        return cls(hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:16])

    def read(self) -> tuple[Maze, Maze] | None:
        try:
            return Maze.load(self.begun), Maze.load(self.drawn)
        except MazeError:
            return None

    def write(self, begun: Maze, drawn: Maze) -> None:
        self.drawn.parent.mkdir(exist_ok=True)
        begun.save(self.begun, overwrite=True)
        drawn.save(self.drawn, overwrite=True)
