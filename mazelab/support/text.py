"""Numbers and names as people read them."""

import math
import re
import unicodedata
from typing import Any


def number_text(number: Any) -> str:
    """A cost or a priority in a few characters, however large or small it is."""
    if number is None:
        return ""
    if abs(number) < math.inf and (number == int(number) or number >= 10**15):
        number = int(number)
    if not isinstance(number, int):
        return f"{float(number):,.1f}" if number >= 10**5 else f"{float(number):,.6g}"
    if number >= 10**21:
        power = int(math.log10(number))
        return f"≈{number / 10**power:.3f}e{power}"
    return f"{number:,}"


def counted(count: int, noun: str, plural: str = "") -> str:
    """A count with its noun.

    >>> counted(1, "move"), counted(1200, "vertex", "vertices")
    ('1 move', '1,200 vertices')
    """
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {plural or noun + 's'}"


def brief(text: object, length: int = 28) -> str:
    """The text on one line, cut to this length, and without any address in memory."""
    line = " ".join(re.sub(r" at 0x[0-9a-fA-F]+", "", str(text)[: 20 * length]).split())
    return line if len(line) <= length else line[: length - 1] + "…"


def quoted(thing: object) -> str:
    """A value as an error message quotes it."""
    return brief(repr(thing), 80)


def spelling(name: str) -> str:
    """The same for the same name, however its capitals, spaces and accents were typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
