"""Finding the header and the walled pictures among the lines of a file."""

import re
from collections.abc import Iterator
from itertools import pairwise

from mazelab.maze.forms.lines import Line
from mazelab.support.errors import MazeError

HEADER = re.compile(r"([0-9]+)[ \t,;xX*]+([0-9]+)(?:[ \t,;xX*]+([0-9]+))?")
BORDER = re.compile(r"[+o\\]-[-+o\\#]*[+o]")
PIECE = re.compile(r"\|.*\||[+o][-+o |]*[+o]")  # looks like a line of some picture
WALL = re.compile(r"[+o]-|-[+o]")


def has_picture(lines: list[Line]) -> bool:
    """Is a wall such as +-+ next to a line with a wall |? Then the file is no grid."""
    return any(
        ("|" in below.text and WALL.search(above.text))
        or ("|" in above.text and WALL.search(below.text))
        for above, below in pairwise(lines)
    )


def find_pictures(lines: list[Line]) -> list[list[Line]]:
    """The lines of each picture, from its top wall to its bottom wall. Other text is left out."""
    pictures = list(_pictures(lines))
    if not pictures:
        raise why_no_picture(lines)
    inside = {line.number for picture in pictures for line in picture}
    width = len(pictures[0][0].text)
    for line in lines:
        if line.number not in inside and len(line.text) == width and PIECE.fullmatch(line.text):
            raise line.error("this looks like part of the maze, but no outer wall closes it in")
    return pictures


def find_header(lines: list[Line], top: Line) -> tuple[Line, list[str]] | None:
    """The last line above the picture that is just `W H` or `W H F`, and its numbers."""
    for line in reversed(lines):
        if line.number < top.number and (match := HEADER.fullmatch(line.text)):
            return line, [number.lstrip("0") or "0" for number in match.groups() if number]
    return None


def _pictures(lines: list[Line]) -> Iterator[list[Line]]:
    picture: list[Line] = []
    for line, following in zip(lines, [*lines[1:], Line(0, "")], strict=False):
        is_border = BORDER.fullmatch(line.text) is not None
        if picture:
            picture.append(line)
            goes_on = following.text.startswith("|") and following.text.endswith("|")
            if is_border and not (goes_on and _is_row(following, picture[0])):
                yield picture
                picture = []
        elif is_border and following.text.startswith("|"):
            picture = [line]
    if picture:
        yield picture


def _is_row(line: Line, top: Line) -> bool:
    """Is this a row of rooms, perhaps a mistyped one, rather than a table below the maze?"""
    return len(line.text) == len(top.text) or re.search(r"\w\w", line.text) is None


def why_no_picture(lines: list[Line]) -> MazeError:
    for line in lines:
        if line.text.startswith(("+-", "+ ", "|", "o-")):
            return line.error(
                "a maze begins with an unbroken top wall such as +-+-+, "
                "and then a row of rooms that starts with |"
            )
        if "+-+" in line.text or "+---+" in line.text:
            return line.error("there is other text on the same line as the maze's wall; remove it")
    return lines[0].error(
        "there is no maze here: no line is a top wall such as +-+-+, or a row such as #  #"
    )
