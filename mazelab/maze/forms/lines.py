"""The lines of a file, numbered and in plain characters."""

import unicodedata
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


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> MazeError:
        return MazeError(f"line {self.number}: {cause}")


def plain_lines(text: str) -> list[Line]:
    """Every line, with each character that only looks like a sign replaced by the sign."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(LOOK_ALIKES)
    raw = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return [Line(number, line) for number, line in enumerate(raw, 1)]


def without_tabs(lines: list[Line], tab: int) -> list[Line]:
    """The lines as an editor shows them whose tabs are this wide."""
    return [Line(number, text.expandtabs(tab)) for number, text in lines]


def without_margins(lines: list[Line]) -> list[Line]:
    """The lines that are not empty, without indents, quoting or trailing blanks."""
    stripped = (Line(number, text.strip().strip(MARGIN)) for number, text in lines)
    return [line for line in stripped if line.text]
