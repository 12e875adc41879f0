"""Reading a maze file into arrays. Whatever is wrong gets one message, with its line."""

from operator import index
from typing import Any

import numpy as np
import webencodings

from mazelab.maze.forms.ends import NO_ENTRANCE, NO_EXIT, Hints, mark_doors
from mazelab.maze.forms.finding import has_picture
from mazelab.maze.forms.grid import openings, read_grid
from mazelab.maze.forms.image import is_image, read_image
from mazelab.maze.forms.lines import plain_lines, without_margins
from mazelab.maze.forms.others import refuse_code, refuse_documents, why_no_maze
from mazelab.maze.forms.walled import read_walled
from mazelab.maze.marks import BLANK, ENTRANCE, EXIT, SOLID, Arrays
from mazelab.support.arrays import Array
from mazelab.support.errors import MazeError, UsageError
from mazelab.support.files import AnyPath
from mazelab.support.text import quoted

FILE_LIMIT = 500_000_000  # bytes; a maze of 10,000 × 10,000 rooms takes 400 million
START = "-from (start=)"
GOAL = "-to (goal=)"


def read_file(path: AnyPath) -> bytes:
    """The bytes in a file."""
    try:
        with open(path, "rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise MazeError(f"cannot be read: {error.strerror}") from None
    if len(data) > FILE_LIMIT:
        raise MazeError(f"it is larger than the limit of {FILE_LIMIT // 10**6} MB for a maze file")
    return data


def decode(data: bytes) -> str:
    """The text that a file's bytes stand for."""
    return webencodings.decode(data, "utf-8")[0]


def read(source: str | bytes, wall: Any = None, start: Any = None, goal: Any = None) -> Arrays:
    """The walls and marks that a text, or a file's bytes, show."""
    hints = Hints(_sign(wall), _room(START, start), _room(GOAL, goal))
    if isinstance(source, str):
        east, south, marks = _read_text(source, hints)
    elif is_image(source):
        east, south, marks = _without_walls(read_image(source))
        mark_doors(marks, openings(marks), hints)
    else:
        east, south, marks = _read_text(decode(source), hints)
    _move_ends(marks, hints)
    return east, south, marks


def _read_text(text: str, hints: Hints) -> Arrays:
    if "\0" in text:
        refuse_documents(text)
        raise MazeError("this is binary data, not text; save the maze as plain text in UTF-8")
    lines = plain_lines(text)
    filled = without_margins(lines)
    notes = [line.text for line in filled[-2:]]
    hints = hints._replace(no_entrance=NO_ENTRANCE in notes, no_exit=NO_EXIT in notes)
    try:
        if has_picture(filled):
            return read_walled(lines, hints)
        refuse_documents(text)
        marks = read_grid(lines, hints)
        if marks is None:
            raise why_no_maze(filled)
        return _without_walls(marks)
    except MazeError:  # the kind of file is a truer cause than a fault in what looked like a maze
        refuse_documents(text)
        refuse_code(filled)
        raise


def _without_walls(marks: Array) -> Arrays:
    """A grid's arrays: its only walls are the outer ones."""
    east, south = np.zeros((2, *marks.shape), bool)
    east[:, -1, :] = south[:, :, -1] = True
    return east, south, marks


def _move_ends(marks: Array, hints: Hints) -> None:
    """Put the entrance and the exit where the caller wants them, but over no other mark."""
    wanted = [(START, hints.start, ENTRANCE), (GOAL, hints.goal, EXIT)]
    wanted = [end for end in wanted if end[1] is not None]
    floors, width, height = marks.shape
    for _, _, code in wanted:
        marks[marks == code] = BLANK
    for name, room, code in wanted:
        x, y, z = (*room, 0)[:3]
        if not (0 <= x < width and 0 <= y < height and 0 <= z < floors):
            last = (width - 1, height - 1, floors - 1)[: 3 if floors > 1 else 2]
            raise UsageError(f"{name} is {room}, but the maze's last room is {last}")
        if marks[z, x, y] == SOLID:
            raise UsageError(f"{name} is {room}, which is a solid cell; x counts across, y down")
        if marks[z, x, y] == BLANK:
            marks[z, x, y] = code


def _sign(wall: Any) -> str | None:
    if wall is not None and len(str(wall)) != 1:
        raise UsageError(f"-wall (wall=) takes one character, such as 1, not {quoted(wall)}")
    return None if wall is None else str(wall)


def _room(name: str, room: Any) -> tuple[int, ...] | None:
    if room is None:
        return None
    try:
        numbers = tuple(map(index, room))
    except TypeError:
        numbers = ()
    if len(numbers) not in (2, 3) or isinstance(room, set | frozenset):
        raise UsageError(f"{name} takes a room, such as (0, 3), not {quoted(room)}")
    return numbers
