"""The names on a roster, which is a list or a table from a spreadsheet."""

import csv
import re
import unicodedata
from pathlib import Path

from mazelab.maze.reading import decode
from mazelab.support.errors import UsageError
from mazelab.support.text import brief, spelling

MOST = 2_000  # students
LONGEST = 200  # characters in a name
LARGEST = 5_000_000  # bytes
TOP = 12  # lines among which the headings are looked for
DELIMITERS = "\t;,"
# Headings, with all but their letters left out
WHOLE = "fullname", "studentname", "name", "names", "student", "students"
GIVEN = "firstname", "givenname", "forename", "first"
FAMILY = "lastname", "familyname", "surname", "last"
NOT_NAMES = "total", "points possible"  # rows that a spreadsheet or a gradebook adds

Rows = list[list[str]]


def read_roster(path: Path, column: str | None = None) -> list[str]:
    """`column` is the heading or the number of the column with the names, if that is not plain."""
    lines = _lines(path)
    try:
        rows = _table(path, lines, column)
    except csv.Error as error:
        raise UsageError(f"{path}: this cannot be read as a table: {error}") from None
    names = [name for name in (tidy(" ".join(row)) for row in rows) if _is_a_name(name)]
    if not names:
        raise UsageError(f"{path}: there are no names in this roster")
    if len(names) > MOST:
        raise UsageError(f"{path}: there are {len(names):,} names, and the most is {MOST:,}")
    for name in names:
        if len(name) > LONGEST:
            raise UsageError(
                f"{path}: “{brief(name)}” is too long for a name; put one on each line"
            )
    return names


def tidy(text: str) -> str:
    """With single spaces, and without the invisible signs that come of pasting."""
    visible = re.sub("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]", "", text)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _is_a_name(text: str) -> bool:
    return any(map(str.isalnum, text)) and spelling(text) not in NOT_NAMES


def _lines(path: Path) -> list[str]:
    with path.open("rb") as file:
        data = file.read(LARGEST + 1)
    if len(data) > LARGEST:
        raise UsageError(f"{path}: a roster may have up to {LARGEST // 10**6} MB")
    text = decode(data)
    if "\0" in text or "\N{REPLACEMENT CHARACTER}" in text:
        raise UsageError(
            f"{path}: this is not Unicode text, so its names cannot be read for sure;"
            " save it as “CSV UTF-8”, or as text in UTF-8"
        )
    return [f"{line}\n" for line in text.removesuffix("\x1a").splitlines()]


def _table(path: Path, lines: list[str], column: str | None) -> Rows:
    """For each student, the parts of the name."""
    is_table = path.suffix.lower() in (".csv", ".tsv") or column is not None
    if not is_table and not _has_columns(lines):
        rows = [[line] for line in lines]  # a comma is then part of a name
        return _under_headings(rows, None) or rows
    readings = [_split(lines, delimiter) for delimiter in DELIMITERS]
    readings.sort(key=lambda rows: -sum(len(row) > 1 for row in rows))
    for rows in readings:
        if found := _under_headings(rows, column):
            return found
    return _without_headings(path, readings[0], column)


def _has_columns(lines: list[str]) -> bool:
    """Are there tabs, or is the first line that has commas or semicolons a row of headings?"""
    if any("\t" in line.strip() for line in lines):
        return True
    tops = (_split(lines[:TOP], delimiter) for delimiter in DELIMITERS)
    firsts = (next((row for row in top if len(row) > 1), []) for top in tops)
    return any(_name_columns(row, None) for row in firsts)


def _split(lines: list[str], delimiter: str) -> Rows:
    return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def _under_headings(rows: Rows, column: str | None) -> Rows:
    """Whatever stands above the headings is a title."""
    for number, headings in enumerate(rows[:TOP]):
        if places := _name_columns(headings, column):
            body = [row for row in rows[number + 1 :] if row != headings]
            if len(headings) == 1:  # no comma or semicolon can be between columns
                return [[", ".join(filter(None, map(tidy, row)))] for row in body] or [[]]
            return [[row[i] for i in places if i < len(row)] for row in body] or [[]]
    return []


def _name_columns(headings: list[str], column: str | None) -> list[int]:
    if column is not None:
        wanted = spelling(column)
        return [i for i, heading in enumerate(headings) if spelling(heading) == wanted][:1]
    letters = [re.sub(r"[\W_]", "", spelling(heading)) for heading in headings]
    whole, given, family = (
        [letters.index(word) for word in words if word in letters][:1]
        for words in (WHOLE, GIVEN, FAMILY)
    )
    if given and family:
        return given + family
    if whole and letters[whole[0]] == "name":  # beside "surname" or "first name", it is the other
        return given + whole + family
    return whole


def _without_headings(path: Path, rows: Rows, column: str | None) -> Rows:
    used = sorted({i for row in rows for i, cell in enumerate(row) if tidy(cell)})
    if column is None and len(used) <= 1:
        return rows
    if column is not None and column.isdecimal() and int(column) - 1 in used:
        return [row[int(column) - 1 : int(column)] for row in rows]
    widest = max(rows, key=len, default=[])
    cause = "no column is headed “name”" if column is None else f"there is no column “{column}”"
    raise UsageError(
        f"{path}: {cause}; give --column a heading or, if there are none, a number"
        f" (a row is: {brief(' | '.join(widest), 80)})"
    )
