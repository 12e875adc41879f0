"""Reading a walled picture, where + is a post, - and | are walls, and rooms lie between them."""

import re

import numpy as np

from mazelab.maze import marks as mark
from mazelab.maze.forms.doors import close_doors
from mazelab.maze.forms.ends import Hints, mark_doors, settle_marks
from mazelab.maze.forms.finding import BORDER, find_header, find_pictures
from mazelab.maze.forms.lines import Line, without_margins, without_tabs
from mazelab.maze.marks import Arrays
from mazelab.support.arrays import Array
from mazelab.support.errors import MazeError

POSTS = "+o\\-| "  # an open floor may leave its posts out, and a long wall may run through them
IN_ROOMS = f" *X?<>@.#{mark.TERRAIN.decode()}{mark.PORTALS}"
TAB_INSIDE = re.compile(r"[|+o][^\t|+]{0,8}\t+ *\S")


def read_walled(lines: list[Line], hints: Hints) -> Arrays:
    """The walls and marks that the picture shows."""
    tabbed = [line for line in lines if "\t" in line.text and TAB_INSIDE.search(line.text)]
    if not tabbed:
        return _read(without_tabs(lines, 8), hints)
    readings = {}
    errors = []
    for tab in (8, 4, 2):  # editors differ, but seldom does more than one width line the walls up
        try:
            arrays = _read(without_tabs(lines, tab), hints)
            readings[b"".join(array.tobytes() for array in arrays)] = arrays
        except MazeError as error:
            errors.append(error)
    if not readings:
        raise MazeError(f"{errors[0]} (the file has tabs; if they are the cause, use spaces)")
    if len(readings) > 1:
        raise tabbed[0].error("the maze depends on how wide a tab is; replace the tabs with spaces")
    return readings.popitem()[1]


def _read(lines: list[Line], hints: Hints) -> Arrays:
    """A picture with a gap in its outer wall is at fault, unless it has no marks: then, a door."""
    try:
        return _read_closed(without_margins(lines), hints)
    except MazeError:
        closed, gaps = close_doors(lines)
        if not gaps:
            raise
    east, south, marks = _read_closed(without_margins(closed), hints)
    _, width, height = marks.shape
    mark_doors(marks, [gap.room(width, height) for gap in gaps], hints)
    return east, south, marks


def _read_closed(lines: list[Line], hints: Hints) -> Arrays:
    pictures = find_pictures(lines)
    top = pictures[0][0]
    header = find_header(lines, top)
    pitch = _pitch(top, header[1][0] if header else "")
    floors = [_read_floor(picture, top, pitch) for picture in pictures]
    for picture in pictures[1:]:
        if len(picture) != len(pictures[0]):
            rows = f"{len(picture) // 2} rows, but the first has {len(pictures[0]) // 2}"
            raise picture[0].error(f"this floor has {rows}")
    east, south, marks = (np.array(arrays, order="C") for arrays in zip(*floors, strict=True))
    depth, width, height = marks.shape
    says_floors = len(header[1]) == 3 if header else bool((marks == mark.STAIRS_NEXT).any())
    if depth > 1 and not says_floors:
        raise pictures[1][0].error(
            "a second picture begins here; a file holds one maze, "
            f"and if these are its floors, the first line should be {width} {height} {depth}"
        )
    if header and header[1] != [str(width), str(height), str(depth)][: len(header[1])]:
        said = " ".join(header[1])[:80]
        drawn = f"{width} rooms wide and {height} rows high"
        if says_floors:
            drawn += f", on {depth} floor(s)"
        raise header[0].error(f"the header says {said}, but the picture is {drawn}")

    def line_of(vertex: int) -> Line:
        return pictures[vertex // (width * height)][2 * (vertex % height) + 1]

    settle_marks(marks, line_of, top, hints)
    return east, south, marks


def _pitch(top: Line, said_width: str) -> int:
    """The number of columns from one post to the next."""
    span = len(top.text) - 1
    pitch = len(top.text) - len(top.text[1:].lstrip("-"))
    if pitch == span:  # no posts but the corners
        fits = (n for n in range(2, 7) if str(span // n) == said_width and span % n == 0)
        pitch = next(fits, span if span <= 4 else 2)
    if pitch < 2 or span % pitch:
        raise top.error("the posts of the top wall are not evenly spaced")
    return pitch


def _read_floor(picture: list[Line], top: Line, pitch: int) -> Arrays:
    columns = len(top.text)
    for row, line in enumerate(picture):
        if len(line.text) != columns:
            raise _wrong_length(line, top, picture)
        if row % 2 and not line.text.startswith("|"):
            raise line.error("a row of rooms, starting with |, should come here")
    if len(picture) % 2 == 0 or not BORDER.fullmatch(picture[-1].text):
        raise picture[-1].error("the maze ends without an unbroken bottom wall; is it cut short?")
    text = "".join(line.text for line in picture).encode("ascii", "backslashreplace")
    if len(text) != columns * len(picture):
        line, odd = next((n, c) for n in picture if not n.text.isascii() for c in n.text if c > "~")
        advice = "; save the file as UTF-8" if odd == "\ufffd" else ""
        raise line.error(f"{odd!r} has no meaning in a maze{advice}")
    grid = np.frombuffer(text, np.uint8).reshape(len(picture), columns)

    def require(lines: slice, places: slice, allowed: str, expected: str) -> Array:
        part = grid[lines, places]
        if strays := part.tobytes().translate(None, allowed.encode()):
            row, column = np.argwhere(part == strays[0])[0]
            where = f"at character {range(columns)[places][column] + 1} of the picture"
            raise picture[lines][row].error(f"found {chr(strays[0])!r} {where}, {expected}")
        return part

    rows = slice(1, None, 2)
    walls = slice(0, None, 2)
    posts = slice(0, None, pitch)
    inside = [slice(offset, None, pitch) for offset in range(1, pitch)]
    require(rows, slice(columns - 1, None), "|", "where the outer wall | should be")
    upright = require(rows, posts, "|# ", "where a wall | or a space should be")
    require(walls, posts, POSTS, "where a post + should be")
    expected = "where a wall - or a space should be"  # a wall typed one place off has its + there
    across = np.stack([require(walls, at, "-+# ", expected) for at in inside]) != mark.BLANK
    known = "which is not a mark; a room may hold * X ? < > #, 2 to 9, or a letter"
    cells = np.stack([require(rows, at, IN_ROOMS, known) for at in inside])
    cells[(cells == mark.ON_PATH) | (cells == mark.EXPANDED)] = mark.BLANK
    if pitch > 2:
        for row, x in np.argwhere((across != across[0]).any(axis=0))[:1]:
            raise picture[2 * row].error(f"the wall in column x = {x} is only partly drawn")
        for row, x in np.argwhere((cells != mark.BLANK).sum(axis=0) > 1)[:1]:
            raise picture[2 * row + 1].error(f"room ({x},{row}) holds more than one mark")
    return (upright[:, 1:] != mark.BLANK).T, across[0, 1:].T, cells.max(axis=0).T


def _wrong_length(line: Line, top: Line, picture: list[Line]) -> MazeError:
    if line.text[0] not in "+|o\\" and line.text[-1] not in "+|o":
        return line.error("this is not part of a maze, yet no unbroken bottom wall came before it")
    cause = f"this line has {len(line.text)} characters, but the top wall has {len(top.text)}"
    if len(line.text) > len(top.text):
        return line.error(cause)
    if not any("  " in other.text for other in picture):
        return line.error(f"{cause}; runs of spaces seem to have been squeezed into one")
    return line.error(f"{cause}; a space or a piece of the outer wall is missing")
