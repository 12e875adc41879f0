"""Reading the frontier, the parents and the limit out of a search while it runs."""

import dis
from collections import deque
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from heapq import heappop
from itertools import islice, pairwise
from numbers import Real
from types import CodeType, FrameType
from typing import Any

NAMES = {  # what people call these variables, the usual name first
    "frontier": (
        "frontier",
        "queue",
        "stack",
        "heap",
        "fringe",
        "open_list",
        "open_set",
        "pq",
        "q",
    ),
    "parent": ("parent", "parents", "came_from", "previous", "prev"),
    "limit": ("limit", "bound", "threshold", "max_depth"),
}
QUEUE_CLASSES = {"Queue": "queue", "LifoQueue": "stack", "PriorityQueue": "heap"}


class Vertex(int):
    """A vertex handed to a search: an int that can be told from a distance or a depth."""

    __slots__ = ()


class Peek:
    """Finds those variables in the function that is running, or in the ones that called it."""

    def __init__(self) -> None:
        self.kind = ""  # "stack", "queue", "heap", "set", or "" until a frontier is seen
        self._frame: FrameType | None = None
        self._homes: dict[str, tuple[FrameType, str]] = {}

    def look(self, frame: FrameType | None) -> tuple[Any, Any, Any]:
        """The frontier, the parent table and the limit, or None for any that the search lacks."""
        if frame is not self._frame:
            self._aim(frame)
        found, last, variables = [], None, {}
        for role in NAMES:
            home, name = self._homes.get(role, (None, ""))
            if home is not None and home is not last:
                last, variables = home, home.f_locals
            found.append(variables.get(name))
        frontier, parent, limit = found
        if not self.kind and frontier is not None:
            self.kind = _kind(frontier, self._homes["frontier"][0].f_code)
        frontier = getattr(frontier, "queue", frontier)  # inside a queue.Queue
        return frontier if self.kind else None, parent, limit

    def _aim(self, frame: FrameType | None) -> None:
        self._frame, self._homes = frame, {}
        while frame is not None and frame.f_globals.get("__name__") != "mazelab.engine.counting":
            self._homes |= {role: (frame, name) for role, name in _roles(frame.f_code)}
            frame = frame.f_back

    def next_out(self, frontier: Any, count: int) -> list[Any]:
        """The entries that will leave first, in that order."""
        if self.kind == "stack":
            return list(islice(reversed(frontier), count))
        if self.kind == "heap":
            top = frontier[: 1 << count]  # the k-th smallest lies at most k levels down
            with suppress(TypeError):  # a tie that cannot be broken is for the search to meet
                return [heappop(top) for _ in range(min(count, len(top)))]
        return list(islice(frontier, count))


@lru_cache(maxsize=256)
def _roles(code: CodeType) -> list[tuple[str, str]]:
    own = code.co_varnames + code.co_cellvars
    return [(role, name) for role, names in NAMES.items() for name in names[::-1] if name in own]


def _kind(frontier: Any, code: CodeType) -> str:
    """Tell from the container, and from how the code takes things out of it, which leaves next."""
    if type(frontier).__name__ in QUEUE_CLASSES:
        return QUEUE_CLASSES[type(frontier).__name__]
    if not isinstance(frontier, list | deque):
        return "set" if isinstance(frontier, Collection) else ""
    if "sort" in code.co_names:  # its order is made anew before each entry leaves
        return "set"
    if "heappop" in code.co_names and isinstance(frontier, list):
        return "heap"
    loads = (
        step for step in dis.get_instructions(code) if step.opname.startswith(("LOAD", "CALL"))
    )
    calls = pairwise(step.argval if step.opname.startswith("LOAD") else None for step in loads)
    if "popleft" in code.co_names or ("pop", 0) in calls:
        return "queue"
    return "stack" if "pop" in code.co_names and "remove" not in code.co_names else "set"


def read_entry(entry: Any) -> tuple[int, Any]:
    """The vertex in a frontier's entry (or -1), and the number that the entry leads with (or None).

    An entry may be a vertex, a whole path, or a tuple or an object that holds one of those.
    """
    if type(entry) is Vertex:
        return entry, None
    is_listed = isinstance(entry, tuple | list)
    parts = entry if is_listed else list(getattr(entry, "__dict__", {}).values())
    if not parts:
        return -1, None
    if isinstance(entry, list) and type(parts[0]) is Vertex is type(parts[-1]):
        return parts[-1], None
    leads = type(parts[0]) is int or (type(parts[0]) is not Vertex and isinstance(parts[0], Real))
    vertex = next((part for part in parts if type(part) is Vertex), None)
    if vertex is None:
        paths = (part for part in parts if isinstance(part, tuple | list) and part)
        vertex = next((path[-1] for path in paths if type(path[-1]) is Vertex), None)
    return -1 if vertex is None else vertex, parts[0] if leads else None
