"""Tables for a spreadsheet, in which a name stays text."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence

FORMULA = re.compile(r"\s*[=+@-].*", re.DOTALL)
NUMBER_OR_DATE = re.compile(r"[\d.][\d\s.,:/%eE+-]*")
UNHARMED = re.compile(r"[1-9]\d{0,10}")  # a number that is shown just as it was written


def as_text(name: str) -> str:
    """The name, behind an apostrophe if a spreadsheet would work it out or rewrite it.

    >>> [as_text(name) for name in ("ada", "=1+1", "007", "3-4", "20270001")]
    ['ada', "'=1+1", "'007", "'3-4", '20270001']
    """
    is_at_risk = FORMULA.fullmatch(name) or NUMBER_OR_DATE.fullmatch(name)
    return f"'{name}" if is_at_risk and not UNHARMED.fullmatch(name) else name


def csv_file(rows: Iterable[Sequence[object]]) -> bytes:
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    for row in rows:
        writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    return os.fsencode(table.getvalue())
