"""Which marks are the entrance and the exits, however a file spells them."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from mazelab.maze import marks as mark
from mazelab.maze.forms.lines import Line
from mazelab.support.arrays import Array

ENTRANCES, EXITS = "*S", "XxOGE"  # of each, the first that a maze holds
END_SIGNS = ENTRANCES + EXITS + "ABF"  # A goes with B, and F with S

# Lines by which a file says that a mark is missing on purpose, and not lost.
NO_ENTRANCE = "This maze has no entrance yet."
NO_EXIT = "This maze has no exit yet."

Rooms = dict[str, Array]  # the vertices of the rooms that hold each sign


class Hints(NamedTuple):
    """What is known beside the picture: the caller's keywords, and what the file says it lacks."""

    wall: str | None = None
    start: Any = None
    goal: Any = None
    no_entrance: bool = False
    no_exit: bool = False


def settle_marks(marks: Array, line_of: Callable[[int], Line], top: Line, hints: Hints) -> None:
    """Rewrite other spellings of the entrance and exits as * and X, and check every mark."""
    flat = marks.reshape(-1)
    held = np.flatnonzero(flat > mark.SOLID)
    rooms = {chr(code): held[flat[held] == code] for code in set(flat[held].tobytes())}

    def lines(sign: str) -> list[Line]:
        return sorted(map(line_of, rooms[sign].tolist()))

    entrance, way_out = _spelling(rooms, hints)
    if entrance and len(rooms[entrance]) > 1:
        first, second = lines(entrance)[:2]
        raise second.error(f"a second entrance {entrance}; the first is on line {first.number}")
    if way_out and not entrance and hints.start is None and not hints.no_entrance:
        raise top.error(
            "the maze that begins here has no entrance; "
            "put * in one room, or name one with -from (start= in Maze.load)"
        )
    if entrance and not way_out and hints.goal is None and not hints.no_exit:
        raise top.error(
            "the maze that begins here has no exit; "
            "put X in a room, or name one with -to (goal= in Maze.load)"
        )
    if entrance == "*" and way_out not in ("", "X") and len(rooms[way_out]) > 1:
        raise lines(way_out)[0].error(
            f"there is no X, and the repeated {way_out} could be exits or a portal; "
            "mark each exit with X"
        )
    for sign, code in (entrance, mark.ENTRANCE), (way_out, mark.EXIT):
        if sign:
            flat[rooms.pop(sign)] = code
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


def _spelling(rooms: Rooms, hints: Hints) -> tuple[str, str]:
    """The sign of the entrance and that of the exits, each "" if there is none."""
    if hints.no_entrance or hints.no_exit:  # mazelab wrote this file, so any letter is a portal
        return _first("*", rooms), _first("X", rooms)
    entrance = _first(ENTRANCES, rooms)
    way_out = _first(EXITS, rooms)
    lone = {sign: held for sign, held in rooms.items() if len(held) == 1}
    if not entrance and not way_out:
        return _first("A", lone), _first("B", lone) or _first("F", lone)
    if entrance == "S" and not way_out:
        return entrance, _first("F", lone)
    return entrance, way_out


def _first(signs: str, rooms: Rooms) -> str:
    return next((sign for sign in signs if sign in rooms), "")


def has_ends(marks: Array) -> bool:
    """Is there an entrance or an exit?"""
    return bool((marks == mark.ENTRANCE).any() or (marks == mark.EXIT).any())


def mark_doors(marks: Array, doors: list[tuple[int, int]], hints: Hints) -> None:
    """In a maze with no ends, two openings in the outer wall are the entrance and the exit.

    `doors` has the (x, y) of the room inside each opening, in reading order.
    """
    if len(doors) != 2 or has_ends(marks) or hints.no_entrance or hints.no_exit:
        return
    first, second = ((0, x, y) for x, y in doors)
    if first != second and marks[first] == marks[second] == mark.BLANK:
        marks[first], marks[second] = mark.ENTRANCE, mark.EXIT
