"""The lists, queues, sets and heaps that a running search has, alone or as an object's field."""

from collections import deque
from collections.abc import Iterator
from queue import Queue
from types import CodeType, FrameType
from typing import Any, NamedTuple

from mazelab.engine.tracing.entries import fields

CONTAINERS = list, deque, set, dict


class Place(NamedTuple):
    function: CodeType
    variable: str
    field: str = ""

    def container(self, frames: list[FrameType]) -> Any:
        """What is in this place now. The frames run from the innermost."""
        for frame in frames:
            if frame.f_code is self.function:
                value = frame.f_locals.get(self.variable)
                found = _as_container(getattr(value, self.field, None) if self.field else value)
                return () if found is None else found
        return ()


def containers(frames: list[FrameType]) -> Iterator[tuple[Place, Any]]:
    """Of a function that has called itself, only the innermost call is looked at."""
    innermost = {frame.f_code: frame for frame in reversed(frames)}
    for function, frame in innermost.items():
        for variable, value in frame.f_locals.items():
            if (found := _as_container(value)) is not None:
                yield Place(function, variable), found
            elif not callable(value) and not hasattr(value, "neighbors"):
                for field, inside in fields(value).items():
                    if (found := _as_container(inside)) is not None:
                        yield Place(function, variable, field), found


def _as_container(value: Any) -> Any:
    if isinstance(value, CONTAINERS):
        return value
    return value.queue if isinstance(value, Queue) else None
