"""Noting each line that a function runs, with its variables, for the stepper."""

import inspect
import re
import textwrap
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType
from typing import Any

from mazelab.engine.tracing.entries import Vertex, fields
from mazelab.engine.tracing.trace import Listing
from mazelab.support.space import Space
from mazelab.support.tables import SparseTable
from mazelab.support.text import brief, number_text

ITEMS = 8  # the most that are shown of a list or a set
PAIRS = 4  # and of a table


class LineLog:
    """Each vertex is shown as its room or state."""

    def __init__(self, space: Space, most: int) -> None:
        self.space = space
        self.most = most  # lines
        self.functions: dict[CodeType, int] = {}
        self.lines: list[list[int]] = []
        self.variables: dict[tuple[str, str], int] = {}
        self._sources: list[str] = []
        self._names: dict[int, str] = {}
        self._tuples: dict[int, tuple[Any, str]] = {}  # of numbers, by identity, with their texts
        self._in_focus: list[Vertex] = []  # the vertices that the running line mentions

    def follows(self, frame: FrameType) -> bool:
        return is_own_line(frame)

    def note(self, frame: FrameType) -> None:
        code = frame.f_code
        if code not in self.functions:
            self.functions[code] = len(self.functions)
            self._sources.append(_source(code))
        function = self.functions[code]
        line = frame.f_lineno - code.co_firstlineno
        values = dict(self.values(frame))
        mentioned = map(values.get, _words_on(line, self._sources[function]))
        ends = (value[-1] if isinstance(value, list) and value else value for value in mentioned)
        self._in_focus = list(dict.fromkeys(end for end in ends if type(end) is Vertex))
        shown = ((name, self.describe(value)) for name, value in values.items())
        known = self.variables
        self.lines.append([function, line, *(known.setdefault(v, len(known)) for v in shown)])

    def values(self, frame: FrameType) -> Iterator[tuple[str, Any]]:
        for name, value in frame.f_locals.items():
            if not callable(value) and not hasattr(value, "neighbors") and name != "_":
                yield name, value

    def listing(self, is_whole: bool) -> Listing | None:
        """The last step repeats the last line or, if steps were left out, lights none."""
        if not self.lines:
            return None
        ending = self.lines[-1] if is_whole else [0, -1]
        return Listing(
            sources=self._sources, lines=[*self.lines, ending], variables=list(self.variables)
        )

    def describe(self, value: Any, depth: int = 0) -> str:
        """Like repr, but brief."""
        if type(value) is Vertex:
            if value not in self._names:
                self._names[value] = brief(self.space.states([value])[0], 40).replace(", ", ",")
            return self._names[value]
        if type(value) is int:
            return str(value) if abs(value) < 10**21 else number_text(value)
        if isinstance(value, float):
            return number_text(value)
        if depth > 2:
            return "…"
        if isinstance(value, dict):
            return self._describe_table(value, depth + 1)
        if id(value) in self._tuples:
            return self._tuples[id(value)][1]
        if isinstance(value, tuple) and all(isinstance(part, int | float) for part in value):
            self._tuples[id(value)] = value, self._describe_items(value, depth + 1)
            return self._tuples[id(value)][1]
        if isinstance(value, list | tuple | deque | set | frozenset):
            return self._describe_items(value, depth + 1)
        if inside := [item for item in fields(value).items() if _is_worth_showing(*item)]:
            pairs = (f"{name}={self.describe(part, depth + 1)}" for name, part in inside[:PAIRS])
            return f"{type(value).__name__}({', '.join(pairs)})"
        return brief(repr(value), 60)

    def _describe_table(self, table: dict[Any, Any], depth: int) -> str:
        """The entries that the running line may read, and the latest of the others."""
        read = [v for v in self._in_focus if v in table or isinstance(table, SparseTable)]
        latest = list(islice(reversed(table), PAIRS))[::-1]
        older = [v for v in read if v in table and v not in latest]
        unwritten = [v for v in read if v not in table]
        keys = [*older, *latest, *unwritten]
        for key in [key for key in latest if key not in read][: max(0, len(keys) - PAIRS)]:
            keys.remove(key)
        pairs = [f"{self.describe(key, depth)}: {self.describe(table[key], depth)}" for key in keys]
        is_cut = len(table) > sum(key in table for key in keys)
        return "{" + ", ".join(["…", *pairs] if is_cut else pairs) + "}"

    def _describe_items(self, items: Any, depth: int) -> str:
        """Both ends of a sequence, as either may be the next to be read."""
        if len(items) <= ITEMS:
            texts = [self.describe(item, depth) for item in items]
        elif isinstance(items, set | frozenset):
            first = dict.fromkeys(
                [*(v for v in self._in_focus if v in items), *islice(items, ITEMS)]
            )
            texts = [*(self.describe(item, depth) for item in islice(first, ITEMS)), "…"]
        else:
            texts = [self.describe(items[i], depth) for i in range(ITEMS // 2)] + ["…"]
            texts += [self.describe(items[i], depth) for i in range(-ITEMS // 2, 0)]
        if isinstance(items, tuple):
            return f"({', '.join(texts)})"
        return (
            f"[{', '.join(texts)}]"
            if isinstance(items, list | deque)
            else f"{{{', '.join(texts)}}}"
        )


def is_own_line(frame: FrameType) -> bool:
    """Comprehensions and lambdas are part of their line, and so are an object's workings."""
    name = frame.f_code.co_name
    return not name.startswith("<") and name not in ("__init__", "__getattr__", "__lt__")


@lru_cache(256)
def _words_on(line: int, source: str) -> list[str]:
    return re.findall(r"\w+", "".join(source.split("\n")[line : line + 1]))


def _is_worth_showing(name: str, value: Any) -> bool:
    return not name.startswith("_") and isinstance(value, int | float | list | deque | set | dict)


def _source(code: CodeType) -> str:
    try:
        return textwrap.dedent(inspect.getsource(code))
    except OSError:
        return f"# The source of {code.co_name} cannot be found."
