"""Finding the header and the pictures among the lines of a file, however it was typed or pasted."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from mazelab.support.errors import MazeError

LOOK_ALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212─━═", "-")
    | dict.fromkeys("¦\u2223│┃║", "|")
    | dict.fromkeys("┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬", "+")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad", "")
    | {"\u2217": "*", "×": "x"}
)
MARGIN = " \t>\"'\x1a"  # indents, and the quoting of mail and spreadsheets
HEADER = re.compile(r"([0-9]+)[ \t,;xX*]+([0-9]+)(?:[ \t,;xX*]+([0-9]+))?")
BORDER = re.compile(r"[+o\\]-[-+o\\#]*[+o]")
PIECE = re.compile(r"\|.*\||[+o][-+o |]*[+o]")  # looks like a line of some picture


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> MazeError:
        return MazeError(f"line {self.number}: {cause}")


def tidy_lines(text: str, tab: int) -> list[Line]:
    """The lines that are not empty, in plain characters and without their margins."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(LOOK_ALIKES)
    raw = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = (line.expandtabs(tab).strip().strip(MARGIN) for line in raw)
    return [Line(number, line) for number, line in enumerate(lines, 1) if line]


def find_pictures(lines: list[Line]) -> list[list[Line]]:
    """The lines of each picture, from its top wall to its bottom wall. Other text is left out."""
    pictures = list(_pictures(lines))
    if not pictures:
        raise _why_no_picture(lines)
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


def _why_no_picture(lines: list[Line]) -> MazeError:
    if not lines:
        return MazeError("it is empty, so there is no maze to read")
    for line in lines:
        if line.text.startswith(("+-", "+ ", "|", "o-")):
            return line.error(
                "a maze begins with an unbroken top wall such as +-+-+, "
                "and then a row of rooms that starts with |"
            )
        if line.text.startswith(("###", "███")) and len(set(line.text)) <= 2:
            return line.error(
                f"walls drawn as {line.text[0]} blocks cannot be read; draw them with + - and |"
            )
        if line.text.startswith(("{\\rtf", "%PDF", "<!DOCTYPE", "<html")):
            return line.error("this is a formatted document; save the maze as plain text")
        if "+-+" in line.text or "+---+" in line.text:
            return line.error("there is other text on the same line as the maze's wall; remove it")
    return lines[0].error("there is no maze here: no line is a top wall such as +-+-+")
