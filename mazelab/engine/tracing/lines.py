"""Recording a function line by line, with its variables, for the stepper."""

import inspect
import textwrap
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from types import CodeType, FrameType
from typing import Any

from mazelab.engine.limits import Guard
from mazelab.engine.tracing.peeking import Vertex
from mazelab.engine.tracing.recorder import Full, Recorder
from mazelab.engine.tracing.trace import Trace
from mazelab.graph import Search
from mazelab.problems import states
from mazelab.problems.states import StateGraph
from mazelab.solving import Result
from mazelab.support.space import Space
from mazelab.support.tables import SparseTable

LINES = 4_000  # the most that are recorded
ITEMS = 8  # the most that are shown of a container


class LineRecorder(Recorder):
    """Takes a step before each line of the search, and of the functions that it calls."""

    shown = 64

    def __init__(self, subject: Any, space: Space, limit: int | None = None) -> None:
        super().__init__(subject, space, limit)
        self.most, self.table = LINES, SparseTable  # so that only what was written is shown
        self.current = -1
        self.home = ""  # the file that the search is in
        self.functions: dict[CodeType, int] = {}
        self.lines: list[list[int]] = []  # for each step: function, line, then its variables
        self.texts: dict[tuple[str, str], int] = {}  # each distinct (name, value)

    def record(self, search: Search) -> Trace:
        code = getattr(search, "__code__", None)
        self.home = code.co_filename if code else ""
        return super().record(search)

    def follows(self, frame: FrameType) -> bool:
        name, module = frame.f_code.co_name, frame.f_globals.get("__name__", "")
        if name.startswith("<"):
            return False
        if module.startswith("mazelab."):
            return module in ("mazelab.searches", "mazelab.variations")
        return module == "__main__" or frame.f_code.co_filename == self.home

    def _trusts(self, search: Search) -> bool:
        return False

    def _on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        return self._on_line if self.follows(frame) else super()._on_call(frame, event, arg)

    def _on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        if event == "line" and self.is_whole and self.follows(frame):
            self.take_step(frame, self.current, self.expanded)
            if self.is_whole:
                function = self.functions.setdefault(frame.f_code, len(self.functions))
                seen = (self.texts.setdefault(v, len(self.texts)) for v in self.variables(frame))
                self.lines.append([function, frame.f_lineno - frame.f_code.co_firstlineno, *seen])
        return super()._on_line(frame, event, arg)

    def on_expansion(self, frame: FrameType, u: int) -> None:
        self.current = u

    def take_step(self, frame: FrameType, u: int, expanded: int) -> None:
        named = frame.f_locals.get("u")
        if type(named) is Vertex and frame.f_code.co_name != "path_to":
            self.current = named
        super().take_step(frame, self.current, expanded)

    def colours_by_entries(self) -> bool:
        return bool(self.peek.kind)

    def variables(self, frame: FrameType) -> Iterator[tuple[str, str]]:
        for name, value in frame.f_locals.items():
            if value is not self and not callable(value) and name != "_":
                yield name, self.describe(value)

    def describe(self, value: Any, depth: int = 0) -> str:
        """Like repr, but brief, and with each vertex as its room or state."""
        if type(value) is Vertex:
            state = self.space.states([value])[0]
            return str(state).replace(", ", ",")
        if not isinstance(value, dict | list | tuple | deque | set | frozenset):
            return textwrap.shorten(f"{value!r:.200}", 60, placeholder="…")
        if depth > 2:
            return "…"
        is_dict = isinstance(value, dict)
        if isinstance(value, dict):  # the latest entries are those that matter
            latest = list(islice(reversed(value.items()), ITEMS // 2))[::-1]
            items = [
                f"{self.describe(k, depth + 1)}: {self.describe(v, depth + 1)}" for k, v in latest
            ]
        else:
            items = [self.describe(item, depth + 1) for item in islice(value, ITEMS)]
        if len(value) > len(items):
            items.insert(0 if is_dict else len(items), "…")
        marks = (
            "()" if isinstance(value, tuple) else "[]" if isinstance(value, list | deque) else "{}"
        )
        return marks[0] + ", ".join(items) + marks[1]

    def finish(self, result: Result, fault: str) -> Trace:
        trace = super().finish(result, fault)
        sources = [_source(code) for code in self.functions]
        ending = self.lines[-1:] if self.is_whole and self.lines else [[0, -1]]
        if self.lines:
            trace.code = {
                "sources": sources,
                "lines": self.lines + ending,
                "texts": list(self.texts),
            }
        return trace


class Creation(Result):
    """What `create_graph` made, in place of a path."""

    @property
    def outcome(self) -> str:
        return self.subject.counts


class CreationRecorder(LineRecorder):
    """Follows `create_graph` as it makes again, vertex for vertex, a graph that is known."""

    def __init__(self, graph: StateGraph) -> None:
        super().__init__(graph, replace(graph.space(start=graph.state(0)), why_no_path=""))
        self.known, self.peek.kind = graph, "stack"
        self.tags = [Vertex(v) for v in range(graph.vertex_count)]
        self.peek.next_out = lambda frontier, count: [  # type: ignore[method-assign]
            self.tags[v] for v in islice(reversed(frontier), count)
        ]

    def record_creation(self) -> Trace:
        graph = StateGraph(self.known.problem, self.known.state(0))
        guard = Guard("Creating the graph", "vertices", states.LIMIT)
        self.may_leave = True
        with suppress(Full):
            self._run_watched(states.grow, graph, deque.pop, guard)
        edges = self.known.edges
        result = Creation(self.known, self.space, "create_graph", [], len(edges), list(edges))
        return self.finish(result, "")

    def follows(self, frame: FrameType) -> bool:
        return frame.f_code in (states.grow.__code__, StateGraph.try_moves.__code__)

    def take_step(self, frame: FrameType, u: int, expanded: int) -> None:
        popped = frame.f_locals.get("u", -1)
        if popped != self.current:
            self.expansions.append((len(self.steps), popped, 0))
            self.expanded += 1
            self.current = popped
        Recorder.take_step(self, frame, popped, self.expanded)

    def variables(self, frame: FrameType) -> Iterator[tuple[str, str]]:
        def tag(vertex: int | None) -> Vertex | None:
            return None if vertex is None else self.tags[vertex]

        mover = self.known.mover
        readers: dict[str, Callable[[Any], Any]] = {
            **dict.fromkeys(("u", "v"), tag),
            **dict.fromkeys(("frontier", "edges"), lambda vertices: list(map(tag, vertices))),
            "state": lambda state: None if state is None else mover.unpack(state),
            "move": lambda move: mover.move_names[self.known.moves.index(move)],
        }
        for name, value in frame.f_locals.items():
            if name in readers:
                yield name, self.describe(readers[name](value))


def _source(code: CodeType) -> str:
    try:
        return textwrap.dedent(inspect.getsource(code))
    except OSError:
        return f"# The source of {code.co_name} cannot be found."
