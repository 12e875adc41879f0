"""One recorded search on its scene: what is drawn, and what is listed beside it, at each step."""

from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from mazelab.engine.tracing.trace import EXPANDED, FRONTIER, Trace
from mazelab.solving import Result
from mazelab.support.text import number_text
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing
from mazelab.views.scenes.choosing import problem_of, scene_of
from mazelab.views.scenes.maze import MazeScene
from mazelab.views.scenes.notes import Notes
from mazelab.views.scenes.scene import Scene
from mazelab.views.scenes.states import name_of
from mazelab.views.scenes.tree import TREE

ROWS = 12  # of the frontier's panel


class Heading(NamedTuple):
    name: str
    rule: str
    counter: str = "in the frontier"


HEADINGS = {
    "stack": Heading("Stack", "newest leaves first"),
    "queue": Heading("Queue", "oldest leaves first"),
    "heap": Heading("Heap", "lowest priority leaves first"),
    "unordered": Heading("Frontier", "order of leaving not known"),
    "calls": Heading("Call stack", "innermost call first", "on the call stack"),
    "unseen": Heading("Seen", "not expanded; no frontier found", "seen, not expanded"),
}


class Lane:
    def __init__(self, result: Result, trace: Trace, scene: Scene | None, **looks: Any) -> None:
        self.result = result
        self.trace = trace
        self.scene = scene or scene_of(result.subject, result.space, self.tree, **looks)
        self.path = self.scene.path(result.vertices)
        self.notes = Notes(trace, self.scene)
        self.heading = HEADINGS[trace.entries.kind]
        self.outcome = "stopped" if trace.fault else result.outcome
        self.final = None if trace.is_whole else self.scene.states(result.was_expanded, EXPANDED)

    @property
    def summary(self) -> str:
        return f"{self.result.title}: {self.trace.fault}" if self.trace.fault else repr(self.result)

    def tree(self) -> dict[int, int]:
        """The parent of each vertex that joined the frontier."""
        events = self.trace.events
        path = self.result.vertices
        sources = np.where(events.from_step < 0, -1, self.trace.steps.current[events.from_step])
        parents = {self.result.space.start: -1}
        for u, v in pairwise(path[: TREE // 2]):
            parents.setdefault(v, u)
        edges = list(
            zip(sources.tolist(), events.vertex.tolist(), events.state.tolist(), strict=True)
        )
        for is_waiting in False, True:  # where a vertex was expanded from counts before any offer
            for u, v, state in edges:
                if (
                    (state == FRONTIER) == is_waiting
                    and (u < 0 or u in parents)
                    and len(parents) < TREE
                ):
                    parents.setdefault(v, u)
        return parents

    def name(self, vertex: int) -> str:
        if vertex < 0:
            return "?"
        (state,) = self.result.space.states([vertex])
        if isinstance(self.scene, MazeScene):
            return str(state).replace(" ", "")
        return name_of(problem_of(self.result.subject), state)

    def drawing(self, step: int) -> Drawing:
        trace = self.trace
        scene = self.scene
        step = min(step, trace.last)
        states = scene.states(*trace.known_at(step))
        current = int(trace.steps.current[step])
        if step < trace.last:
            return scene.drawing(
                states, scene.way(trace.way_back(step)), current, self.notes.at(step)
            )
        states = states if self.final is None else self.final
        return scene.drawing(states, self.path, current, self.notes.at(step), ringed=False)

    @cached_property
    def _panel_width(self) -> int:
        longest = max(
            (len(self.name(v)) for v in self.trace.entries.vertex[:50].tolist()), default=0
        )
        return max(200, 8 * longest + 74)

    def frontier_drawing(self, step: int, rows: int = ROWS) -> Drawing:
        """The panel that stands beside the scene in a still."""
        entries = self.trace.entries
        step = min(step, self.trace.last)
        slots = range(entries.ends[step], entries.ends[step + 1])[:rows]
        width = self._panel_width
        panel = Drawing(width, 62 + 22 * rows)
        panel.write(0, 10, self.heading.name, 15, align="left", bold=True)
        panel.write(0, 28, self.heading.rule, 12, palette.MUTED, align="left")
        for row, slot in enumerate(slots):
            entry = entries.shown[slot]
            y = 50 + 22 * row
            priority = number_text(entries.priority[entry])
            name = self.name(int(entries.vertex[entry]))
            space = width // 8 - 3 - len(priority)
            name = name if len(name) <= space else name[: space - 1] + "…"
            is_outdated = entries.is_outdated[slot]
            ink = palette.MUTED if is_outdated else palette.INK
            panel.box(width / 2, y, width, 20, "#eef1f4" if is_outdated else palette.LIT, 4)
            panel.write(8, y, name, 13, ink, align="left", mono=True)
            panel.write(width - 8, y, priority, 13, ink, align="right", mono=True, bold=True)
            if is_outdated:
                panel.line([(6, y), (width - 6, y)], ink)
        rest = int(entries.size[step]) - len(slots)
        is_unknown = step == self.trace.last and not self.trace.is_whole
        last_line = f"and {rest:,} more" if rest else "" if slots or is_unknown else "empty"
        panel.write(0, 50 + 22 * len(slots), last_line, 12, palette.MUTED, align="left")
        return panel

    def data(self) -> dict[str, Any]:
        trace = self.trace
        entries = self.trace.entries
        return {
            "title": self.result.title,
            "outcome": self.outcome,
            "heading": self.heading._asdict(),
            "steps": vars(trace.steps) | {"distance": _figures(trace.steps.distance)},
            "entries": vars(entries) | {"priority": _figures(entries.priority), "from_step": None},
            "events": vars(trace.events) | {"from_step": None},
            "rounds": [[first, number_text(limit)] for first, limit in trace.rounds],
            "path": self.path,
            "final": self.final,
            "notes": self._notes(),
        }

    def _notes(self) -> dict[str, Any] | None:
        """Each distinct note once, and its number wherever it is used."""
        notes = self.notes
        sizes = self.scene.sizes
        if sizes is None:
            return None
        used = [*notes.at_first.items(), *notes.of_event.values()]
        number = {note: i for i, note in enumerate(dict.fromkeys(used))}
        of_event = np.full(len(self.trace.events.vertex), -1)
        of_event[list(notes.of_event)] = [number[note] for note in notes.of_event.values()]
        return {
            "distinct": [(spot, self.scene.note(text, sizes[spot])) for spot, text in number],
            "at_first": [number[note] for note in notes.at_first.items()],
            "of_event": of_event,
        }


def _figures(numbers: list[Any]) -> Any:
    """Small whole numbers as an array, any others as texts, and no numbers at all as None."""
    kinds = set(map(type, numbers))
    if kinds <= {type(None)}:
        return None
    if kinds == {int} and min(numbers) >= 0 and max(numbers) < 2**31:
        return np.array(numbers)
    return list(map(number_text, numbers))
