"""The lists, queues, sets and heaps that a running search has, alone or as an object's field."""

from collections import deque
from collections.abc import Iterator
from queue import Queue, SimpleQueue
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


class SimpleQueueContents:
    """A SimpleQueue shows its entries only by giving them up, so they are put back at once."""

    def __init__(self, queue: SimpleQueue[Any]) -> None:
        self.queue = queue

    def __len__(self) -> int:
        return self.queue.qsize()

    def __iter__(self) -> Iterator[Any]:
        entries = [self.queue.get() for _ in range(len(self))]
        for entry in entries:
            self.queue.put(entry)
        return iter(entries)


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
    if isinstance(value, SimpleQueue):
        return SimpleQueueContents(value)
    return value.queue if isinstance(value, Queue) else None
