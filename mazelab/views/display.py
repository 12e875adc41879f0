"""How each thing is shown when it ends a cell. `support/display.py` calls these."""

from typing import Any

from mazelab.maze.maze import Maze


def png_of(thing: Any) -> tuple[bytes, dict[str, Any]]:
    from mazelab.views.drawing.painting import png
    from mazelab.views.scenes.results import figure_of

    return png(figure_of(thing))


def text_forms_of(thing: Any) -> dict[str, str]:
    """A small maze is also stored as its file, which `mazelab answers` hands in."""
    is_small_maze = isinstance(thing, Maze) and thing.size <= 10_000
    return {"text/x-maze": str(thing)} if is_small_maze else {}


def play(animation: Any) -> None:
    from mazelab.views.widgets.view import View

    View(lambda: animation)._ipython_display_()
