"""Recording `grow` line by line, as it makes again a graph that is known."""

import sys
from collections import deque
from collections.abc import Iterator
from types import FrameType
from typing import Any

import numpy as np

from mazelab.creation import StateGraph, grow
from mazelab.engine.counting import Run
from mazelab.engine.tracing.entries import Vertex
from mazelab.engine.tracing.lines import LineLog
from mazelab.engine.tracing.trace import EXPANDED, FRONTIER, Entries, Events, Steps, Trace
from mazelab.problems.created import CreatedGraph


class CreationLog(LineLog):
    """Also keeps the popped vertex and the stack, top first, before each line."""

    def __init__(self, graph: CreatedGraph) -> None:
        super().__init__(graph.as_created(), sys.maxsize)
        self.unpack = graph.problem.mover.unpack
        self.popped: list[int] = []
        self.stacks: list[list[int]] = []

    def on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        if frame.f_code is not grow.__code__:
            return None
        if event == "line":
            self.note(frame)
            self.popped.append(frame.f_locals.get("u", -1))
            self.stacks.append(list(frame.f_locals.get("frontier", ()))[::-1])
        return self.on_event

    def values(self, frame: FrameType) -> Iterator[tuple[str, Any]]:
        for name, value in frame.f_locals.items():
            if name in ("u", "v"):
                yield name, Vertex(value)
            elif name == "frontier":
                yield name, list(map(Vertex, value))
            elif name == "edges":
                yield name, {move: Vertex(v) for move, v in value.items()}
            elif name == "state":
                yield name, value if value is None else self.unpack(value)
            elif name == "move":
                yield name, value


def record_creation(graph: CreatedGraph) -> Trace:
    """The vertices are numbered as in `graph`, which a stack must have made."""
    log = CreationLog(graph)
    outer_trace = sys.gettrace()
    sys.settrace(log.on_event)
    try:
        grow(StateGraph(), graph.packed.states[0], graph.problem.try_each_move, deque.pop)
    finally:
        sys.settrace(outer_trace)
    current = np.array([*log.popped, -1])
    stacks = [*log.stacks, []]
    pops = np.flatnonzero(np.diff(current[:-1])) + 1
    count = graph.vertex_count
    nothing = np.full(len(current), -1)
    size = np.array(list(map(len, stacks)))
    shown = np.array([v for stack in stacks for v in stack], int)
    return Trace(
        run=Run([], count, list(range(count))),
        steps=Steps(
            current=current,
            parent_step=nothing,
            distance=[None] * len(current),
            expanded=pops.searchsorted(np.arange(len(current)), "right"),
        ),
        entries=Entries(
            kind="stack",
            size=size,
            peak=int(size.max()),
            shown=shown,
            ends=np.append(0, size.cumsum()),
            is_outdated=np.zeros(len(shown), bool),
            vertex=np.arange(count),
            priority=[None] * count,
            from_step=np.full(count, -1),
        ),
        events=_events(current, pops, stacks),
        rounds=[],
        expansion_steps=pops,
        listing=log.listing(is_whole=True),
    )


def _events(current: Any, pops: Any, stacks: list[list[int]]) -> Events:
    pushes: dict[int, int] = {}
    for step, stack in enumerate(stacks):
        for v in stack:
            pushes.setdefault(v, step)
    changes = [(step, v, FRONTIER) for v, step in pushes.items()]
    changes += [(step, current[step], EXPANDED) for step in pops]
    time, vertex, state = np.array(sorted(changes)).T
    return Events(
        vertex=vertex,
        state=state.astype(np.uint8),
        from_step=np.full(len(time), -1),
        starts=np.zeros(len(stacks), int),
        ends=time.searchsorted(np.arange(len(stacks)), "right"),
    )
