"""Openings in the outer wall of a walled picture."""

import re
from typing import NamedTuple

from mazelab.maze.forms.ends import END_SIGNS
from mazelab.maze.forms.lines import MARGIN, Line

OUTER = re.compile(r"[+o][-+o ]*[+o]")  # a top or bottom wall, perhaps with gaps
INNER = re.compile(r"[+o|\\].*[+o|]")  # any other line of posts


class Gap(NamedTuple):
    """An opening, and how far across and down the picture it is: from 0 to 1."""

    line: Line
    across: float
    down: float

    def room(self, width: int, height: int) -> tuple[int, int]:
        """The room just inside."""
        return min(int(self.across * width), width - 1), min(int(self.down * height), height - 1)


def close_doors(lines: list[Line]) -> tuple[list[Line], list[Gap]]:
    """The lines with the first picture's outer wall made whole, and its gaps in reading order."""
    picture = _first_picture(lines)
    if len(picture) < 3 or not OUTER.fullmatch(picture[-1].text):
        return lines, []
    rows = picture + [line for line in lines if line.text.count("|") > 1]
    if any(sign in line.text for line in rows for sign in END_SIGNS):
        return lines, []  # with marks, a gap is more likely damage than a door
    closed = {}
    gaps = []
    last = len(picture) - 1
    for row, line in enumerate(picture):
        text = line.text
        span = len(text) - 1
        if row in (0, last):
            holes = [sum(hole.span()) / 2 - 0.5 for hole in re.finditer(" +", text)]
            if len(holes) > 2:
                return lines, []  # far likelier a file cut short than so many doors
            gaps += [Gap(line, column / span, row / last) for column in holes]
            text = text.replace(" ", "-")
        elif row % 2:
            sides = [column for column in (0, span) if text[column] == " "]
            if any(text[column] not in "| " for column in (0, span)):
                return lines, []
            gaps += [Gap(line, column / span, row / last) for column in sides]
            text = f"|{text[1:-1]}|"
        closed[line.number] = Line(line.number, text)
    return [closed.get(line.number, line) for line in lines], gaps


def _first_picture(lines: list[Line]) -> list[Line]:
    """Its lines, cut to the columns of its top wall. A row with doors may be short."""
    filled = [line for line in lines if line.text.strip(MARGIN)]
    top = next((line for line in filled if OUTER.fullmatch(line.text.strip(MARGIN))), None)
    if top is None or any(line.text.count("|") > 1 for line in filled[: filled.index(top)][-1:]):
        return []
    left = len(top.text) - len(top.text.lstrip(MARGIN))
    right = len(top.text.rstrip(MARGIN))
    picture: list[Line] = []
    for number, text in filled[filled.index(top) :]:
        if (text[:left] + text[right:]).strip(MARGIN):
            break
        line = Line(number, text[left:right].ljust(right - left))
        if len(picture) % 2 and line.text[0] in "+o":  # after a row that is all spaces?
            if number == picture[-1].number + 1 or len(lines[number - 2].text) < right:
                break
            picture.append(Line(number - 1, " " * len(line.text)))
        if len(picture) % 2 == 0 and not INNER.fullmatch(line.text):
            break
        picture.append(line)
    if len(picture) % 2 == 0 and "|" not in picture[-1].text:
        picture.pop()  # text below the picture
    return picture
