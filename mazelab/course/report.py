"""A maze's result in the forms that the assignment asks for."""

import math
from fractions import Fraction
from pathlib import Path
from typing import Any

from mazelab.maze.writing import final_picture
from mazelab.solving import Result
from mazelab.support.files import AnyPath, write_file

IMAGES = (".png", ".svg", ".pdf")


def six_lines(name: str, result: Result) -> str:
    """The file's name, the search's, the path, its length, the rooms expanded, an empty line."""
    room = "(%d,%d)" if result.subject.floors == 1 else "(%d,%d,%d)"
    path = " ".join(map(room.__mod__, result.path)) or "No path"
    return f"{name}\n{result.title}\n{path}\n{_length(result.length)}\n{result.expanded}\n\n"


def _length(length: Any) -> str:
    """A whole number in full, and any other to eight decimals, as Moving AI's scenarios give."""
    if isinstance(length, int) or length == math.inf:
        return str(length)
    whole, decimals = divmod(round(Fraction(length) * 10**8), 10**8)
    return f"{whole}.{decimals:08}"


def text_picture(result: Result) -> str:
    """The maze with `@` on the path and `.` in the other expanded rooms."""
    graph: Any = result.space.graph
    return final_picture(result.subject, graph, result.vertices, result.was_expanded)


def save_picture(result: Result, path: AnyPath, in_3d: bool = False) -> None:
    """Write the final picture: an image if the name ends in .png, .svg or .pdf, and else text."""
    suffix = Path(path).suffix.lower()
    if suffix in IMAGES:
        from mazelab.views.drawing.images import file_of
        from mazelab.views.scenes.results import drawing_of
        from mazelab.views.scenes.solid import Solid

        data = file_of(Solid(result).turned() if in_3d else drawing_of(result), suffix[1:])
    else:
        data = text_picture(result).encode()
    write_file(path, data, overwrite=True)
