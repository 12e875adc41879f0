"""What is shown for a search whose frontier is in no variable."""

from collections import Counter
from itertools import islice
from types import FrameType
from typing import Any

Glimpse = tuple[list[Any], int]  # a frontier's first entries, and its size


class Waiting:
    """The vertices that have been offered and not yet expanded, the oldest first."""

    def __init__(self) -> None:
        self.vertices: dict[int, int] = {}
        self.expanded: set[int] = set()

    def expand(self, u: int, around: list[Any]) -> None:
        self.expanded.add(u)
        self.vertices.pop(u, None)
        self.vertices.update((v, v) for v in around if v not in self.expanded)

    def glimpse(self, current: int | None, count: int) -> Glimpse:
        others = (v for v in self.vertices.values() if v != current)
        return list(islice(others, count)), len(self.vertices) - (current in self.vertices)


class CallStack:
    """The vertex that each unfinished call of a recursive search expanded."""

    def __init__(self) -> None:
        self.calls: list[tuple[int, int]] = []  # the depth of the call, and its vertex
        self.is_recursive = False

    def expand(self, u: int, frames: list[FrameType]) -> None:
        depth = _depth(frames)
        self.is_recursive |= depth > 1
        self._return_to(depth - 1)
        self.calls.append((depth, u))

    def glimpse(self, current: int | None, frames: list[FrameType], count: int) -> Glimpse:
        """The innermost call first, leaving out that of the current vertex."""
        depth = _depth(frames)
        self._return_to(depth if current is None else depth - 1)
        return [u for _, u in islice(reversed(self.calls), count)], len(self.calls)

    def _return_to(self, depth: int) -> None:
        while self.calls and self.calls[-1][0] > depth:
            self.calls.pop()


def _depth(frames: list[FrameType]) -> int:
    return max(Counter(id(frame.f_code) for frame in frames).values(), default=1)
