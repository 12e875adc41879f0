"""How each thing is shown when it ends a cell. `support/display.py` calls these."""

from typing import Any

from mazelab.maze.maze import Maze
from mazelab.views.drawing import images
from mazelab.views.scenes.results import still_of

STORED_AS_TEXT = 10_000  # rooms in a maze whose file is stored too, for `mazelab answers`


def png_of(thing: Any) -> tuple[bytes, dict[str, Any]] | None:
    return images.png_of(still_of(thing)) if images.can_paint() else None


def text_forms_of(thing: Any) -> dict[str, str]:
    forms = {}
    if isinstance(thing, Maze) and thing.size <= STORED_AS_TEXT:
        forms["text/x-maze"] = str(thing)
    if not images.can_paint():
        forms["text/html"] = image_tag(thing, repr(thing))
    return forms


def image_tag(thing: Any, description: str) -> str:
    """An HTML element with the picture of anything that has one."""
    return images.image_tag(still_of(thing), description)


def play(animation: Any) -> None:
    from mazelab.views.widgets.view import View

    View(lambda: animation)._ipython_display_()
