"""Reading a maze file into arrays. Whatever is wrong gets one message, with its line."""

import re
from collections.abc import Callable

import numpy as np
import webencodings

from mazelab.maze import marks as mark
from mazelab.maze.finding import BORDER, Line, find_header, find_pictures, tidy_lines
from mazelab.support.arrays import Array
from mazelab.support.errors import MazeError
from mazelab.support.files import AnyPath

FILE_LIMIT = 500_000_000  # bytes; a maze of 10,000 × 10,000 rooms takes 400 million
POSTS = "+o\\-| "  # an open floor may leave its posts out, and a long wall may run through them
IN_ROOMS = f" *X?<>@.{mark.PORTALS}"

Arrays = tuple[Array, Array, Array]  # east walls, south walls and marks, indexed [z, x, y]


def read_text(path: AnyPath) -> str:
    """The text in a file."""
    try:
        with open(path, "rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise MazeError(f"cannot be read: {error.strerror}") from None
    if len(data) > FILE_LIMIT:
        raise MazeError(f"it is larger than the limit of {FILE_LIMIT // 10**6} MB for a maze file")
    return decode(data)


def decode(data: bytes) -> str:
    """The text that a file's bytes stand for."""
    return webencodings.decode(data, "utf-8")[0]


def parse(text: str) -> Arrays:
    """The walls and marks that the text shows."""
    if "\0" in text:
        raise MazeError("this is binary data, not text; save the maze as plain text in UTF-8")
    tabbed = re.search(r"[|+o][^\t\n|+]{0,8}\t+ *[^\s]", text) if "\t" in text else None
    if not tabbed:
        return _parse(tidy_lines(text, 8))
    readings, errors = {}, []
    for tab in (8, 4, 2):  # editors differ, but seldom does more than one width line the walls up
        try:
            arrays = _parse(tidy_lines(text, tab))
            readings[b"".join(array.tobytes() for array in arrays)] = arrays
        except MazeError as error:
            errors.append(error)
    if not readings:
        raise MazeError(f"{errors[0]} (the file has tabs; if they are the cause, use spaces)")
    if len(readings) > 1:
        line = Line(text.count("\n", 0, tabbed.start()) + 1, "")
        raise line.error("the maze depends on how wide a tab is; replace the tabs with spaces")
    return readings.popitem()[1]


def _parse(lines: list[Line]) -> Arrays:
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
        drawn = (
            f"{width} rooms wide and {height} rows high" + f", on {depth} floor(s)" * says_floors
        )
        raise header[0].error(f"the header says {said}, but the picture is {drawn}")

    def line_of(vertex: int) -> Line:
        return pictures[vertex // (width * height)][2 * (vertex % height) + 1]

    _settle_marks(marks, line_of, top)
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

    rows, walls, posts = slice(1, None, 2), slice(0, None, 2), slice(0, None, pitch)
    inside = [slice(offset, None, pitch) for offset in range(1, pitch)]
    require(rows, slice(columns - 1, None), "|", "where the outer wall | should be")
    upright = require(rows, posts, "|# ", "where a wall | or a space should be")
    require(walls, posts, POSTS, "where a post + should be")
    expected = "where a wall - or a space should be"  # a wall typed one place off has its + there
    across = np.stack([require(walls, at, "-+# ", expected) for at in inside]) != mark.BLANK
    known = "which is not a mark; a room may hold * X ? < > or a portal's letter"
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


def _settle_marks(marks: Array, line_of: Callable[[int], Line], top: Line) -> None:
    """Rewrite other spellings of the entrance and exits as * and X, and check every mark."""
    flat = marks.reshape(-1)
    held = np.flatnonzero(flat != mark.BLANK)
    rooms = {chr(code): held[flat[held] == code] for code in set(flat[held].tobytes())}

    def lines(letter: str) -> list[Line]:
        return sorted(map(line_of, rooms[letter].tolist()))

    entrance = "*" if "*" in rooms else "S"
    if entrance not in rooms:
        raise top.error("the maze that begins here has no entrance; put * in one room")
    if len(rooms[entrance]) > 1:
        first, second = lines(entrance)[:2]
        raise second.error(f"a second entrance {entrance}; the first is on line {first.number}")
    way_out = next((letter for letter in "XxOGE" if letter in rooms), None)
    if way_out is None:
        raise top.error("the maze that begins here has no exit; put X in a room")
    if way_out != "X" and entrance == "*" and len(rooms[way_out]) > 1:
        raise lines(way_out)[0].error(
            f"there is no X, and the repeated {way_out} could be exits or a portal; "
            "mark each exit with X"
        )
    flat[rooms.pop(entrance)], flat[rooms.pop(way_out)] = mark.ENTRANCE, mark.EXIT
    for letter in sorted(rooms.keys() & set(mark.PORTALS)):
        if len(rooms[letter]) == 1:
            raise lines(letter)[0].error(f"portal {letter} needs a second room with that letter")
        if len(rooms[letter]) > mark.PORTAL_LIMIT:
            many = f"{len(rooms[letter]):,} rooms; the limit is {mark.PORTAL_LIMIT}"
            raise lines(letter)[mark.PORTAL_LIMIT].error(f"portal {letter} is in {many}")
    for stairs, floor, which in (">", len(marks) - 1, "last"), ("<", 0, "first"):
        for u in np.flatnonzero(marks[floor] == ord(stairs))[:1].tolist():
            cause = f"the stairs {stairs} lead nowhere, as this is the {which} floor"
            raise line_of(floor * marks[0].size + u).error(cause)
