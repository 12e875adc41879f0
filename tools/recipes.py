"""Write the thirteen mazes of Part B again: `python -m tools.recipes FOLDER`."""

import sys
from pathlib import Path

from mazelab.course.recipes import model_mazes

if __name__ == "__main__":
    for name, maze in model_mazes().items():
        maze.save(Path(sys.argv[1], name), overwrite=True)
