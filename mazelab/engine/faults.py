"""Telling a search's own code from the code round it, so as to name the line that went wrong."""

import linecache
import os
import traceback
from collections.abc import Iterable
from functools import cache
from types import FrameType

from mazelab import searches
from mazelab.support.errors import MazelabError
from mazelab.support.text import brief

PACKAGE = os.path.dirname(searches.__file__)
LIBRARIES = os.path.dirname(os.__file__) + os.sep, "<frozen"  # and whatever pip installs


def is_in_package(file: str) -> bool:
    return file.startswith(PACKAGE + os.sep)


@cache
def is_taught(file: str) -> bool:
    """Is this one of the files at the top of the package, which a lecturer may have edited?"""
    return os.path.dirname(file) == PACKAGE


@cache
def is_users(file: str) -> bool:
    """Is this a cell or a script, rather than part of Python, a library or mazelab?"""
    is_library = file.startswith(LIBRARIES) or "site-packages" in file or "dist-packages" in file
    return not is_library and not is_in_package(file)


def where(lines: Iterable[tuple[FrameType, int]], may_be_taught: bool = True) -> str:
    """Of these lines, outermost first, the innermost that is the user's, or else a taught one."""
    lines = [(frame, number or frame.f_code.co_firstlineno) for frame, number in lines]
    chosen = [line for line in lines if is_users(line[0].f_code.co_filename)]
    if may_be_taught and not chosen:
        chosen = [line for line in lines if is_taught(line[0].f_code.co_filename)]
    if not chosen:
        return ""
    frame, number = chosen[-1]
    text = linecache.getline(frame.f_code.co_filename, number, frame.f_globals).strip()
    place = f"line {number} in {frame.f_code.co_name}"
    return f"{place}: `{brief(text, 200)}`" if text else place


def explain(error: BaseException) -> str:
    """What went wrong, as a sentence, with the line that caused it."""
    cause = brief(error, 600)
    is_unforeseen = not isinstance(error, MazelabError)
    if is_unforeseen:
        cause = f"{type(error).__name__}: {cause}" if cause else type(error).__name__
    if place := where(traceback.walk_tb(error.__traceback__), may_be_taught=is_unforeseen):
        return f"{cause.rstrip('.')}, at {place}."
    return cause if cause.endswith((".", "?")) else f"{cause}."
