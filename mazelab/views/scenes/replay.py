"""One or more recorded searches as an animation."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from mazelab.engine.tracing.recorder import record, record_preview
from mazelab.engine.tracing.trace import Listing, Trace
from mazelab.graph import Search
from mazelab.maze.graph import MazeGraph
from mazelab.solving import Result, search_for, space_of, title_of
from mazelab.support.space import Searchable
from mazelab.support.text import brief, number_text
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, fitted, in_rows, paragraph, row, stack, words
from mazelab.views.drawing.source import coloured
from mazelab.views.scenes import race
from mazelab.views.scenes.animation import Drawn
from mazelab.views.scenes.lane import ROWS, Lane
from mazelab.views.scenes.legend import legend_drawing, patch, swatches
from mazelab.views.scenes.maze import MazeScene
from mazelab.views.scenes.results import PAGE
from mazelab.views.scenes.scene import Legend

STEPPER_ROWS = 8  # of the frontier's panel


def replay(
    subject: Searchable, *searches: str | Search, limit: int | None = None, **options: Any
) -> "Replay":
    """Record the searches, to play side by side. It takes the options of `solve`."""
    return _recorded(record, subject, searches, limit, options)


def preview(
    subject: Searchable, *searches: str | Search, limit: int | None = None, **options: Any
) -> "Replay":
    """A `replay` for a view whose controls are moving. Long searches wait to be `finished`."""
    return _recorded(record_preview, subject, searches, limit, options)


def _recorded(
    recorder: Callable[..., Trace],
    subject: Searchable,
    searches: Sequence[str | Search],
    limit: int | None,
    options: dict[str, Any],
) -> "Replay":
    recorded = []
    for search in [search_for(search) for search in searches or ["astar"]]:
        space = space_of(subject, **options)
        trace = recorder(space, search, limit)
        recorded.append((Result(subject, space, title_of(search), trace.run), trace))
    return Replay(recorded)


class Replay(Drawn):
    """Searches under one slider. A step is an expansion or, for the stepper, a line of code."""

    def __init__(self, recorded: Sequence[tuple[Result, Trace]]) -> None:
        self.results = [result for result, _ in recorded]
        self.traces = [trace for _, trace in recorded]
        self.listing = self.traces[0].listing
        self.is_race = len(recorded) > 1
        self.lanes: list[Lane] = []
        for result, trace in recorded:
            first = self.lanes[0].scene if self.lanes else None
            shared = first if isinstance(first, MazeScene) else None
            self.lanes.append(Lane(result, trace, shared, **self._maze_looks()))
        self.last = max(trace.last for trace in self.traces)
        self.fault = " ".join(lane.summary for lane in self.lanes if lane.trace.fault)
        self.text = "\n".join(lane.summary for lane in self.lanes)
        self.is_preview = any(trace.finish for trace in self.traces)
        self.note = " ".join(filter(None, self._notes()))

    def finished(self) -> "Replay":
        if not self.is_preview:
            return self
        traces = [trace.finish() if trace.finish else trace for trace in self.traces]
        return Replay(list(zip(self.results, traces, strict=True)))

    def _maze_looks(self) -> dict[str, Any]:
        if self.is_race:
            return {"bounds": (400 if len(self.traces) in (2, 4) else 260, 230), "axes": False}
        return {"bounds": (300, 230)} if self.listing else {}

    def _notes(self) -> list[str]:
        notes = [self.results[0].space.why_no_path]
        if self.is_preview:
            notes.append("Recording the steps in between…")
        for lane in self.lanes:
            if not lane.trace.is_whole and not lane.trace.finish:
                played = len(lane.trace.expansion_steps)
                total = lane.result.expanded
                notes.append(
                    f"{lane.result.title} is too long to replay whole: this plays the first "
                    f"{played:,} of {total:,} expansions, leaves out {total - played:,}, and "
                    "shows the end."
                )
        scene = self.lanes[0].scene
        if isinstance(scene, MazeScene) and not scene.has_walls:
            notes.append("At this size thin walls are too fine to draw.")
        return notes

    @property
    def rules(self) -> str:
        """How the search's options differ from the usual."""
        graph = self.results[0].space.graph
        rules = []
        if isinstance(graph, MazeGraph) and graph.may_knock:
            rules.append(f"knock {number_text(graph.knock)}: what breaking a wall adds to a step")
        if isinstance(graph, MazeGraph) and graph.diagonal:
            rules.append("diagonal steps cost √2")
        return "; ".join(rules)

    @property
    def order(self) -> list[Any]:
        """The rooms or states as the first search expanded them, for checking a trace by hand."""
        trace = self.traces[0]
        return self.results[0].space.states(trace.steps.current[trace.expansion_steps].tolist())

    def legend(self) -> Legend:
        labels = ["unseen", "frontier", "cut off", "expanded", "current", "way back", "path"]
        if not any(trace.rounds for trace in self.traces):
            labels.remove("cut off")
        if self.traces[0].steps.distance[0] is None:  # graph creation looks for no path
            labels = labels[:-2]
        legend = swatches(*labels)
        for lane in self.lanes:
            legend |= lane.scene.legend(lane.result.vertices)
            if lane.notes.key:
                legend[lane.notes.key] = patch(palette.PAPER, palette.PORTAL, 2)
        return legend

    def data(self) -> dict[str, Any]:
        scenes = list(dict.fromkeys(lane.scene for lane in self.lanes))
        lanes = [
            lane.data() | {"scene": scenes.index(lane.scene), "colour": race.colour_of(number)}
            for number, lane in enumerate(self.lanes)
        ]
        widths = race.WIDTHS if self.is_race else ()
        listing = self.listing
        return {
            "kind": "replay",
            "scenes": [scene.data() for scene in scenes],
            "lanes": lanes,
            "rows": STEPPER_ROWS if listing else ROWS,
            "rules": self.rules,
            "legend": list(self.legend().items()),
            "listing": listing and _as_json(listing),
            "charts": [race.RaceChart(self.traces, width).data() for width in widths],
        }

    # Stills

    def cover(self) -> Drawing:
        return self.drawing(self.last // 2 if self.listing else self.last)

    def drawing(self, step: int) -> Drawing:
        if self.is_race:
            each = 2 if len(self.lanes) == 4 else min(3, len(self.lanes))
            panels = [self._panel(lane, step, PAGE / each - 10, 420) for lane in self.lanes]
            rows = [*in_rows(panels, each), race.RaceChart(self.traces, PAGE).at(step)]
        elif self.listing:
            lane = self.lanes[0]
            right = stack(self._panel(lane, step, 360, 300), lane.frontier_drawing(step, 4))
            rows = [row(self._listing(step), right)]
        else:
            lane = self.lanes[0]
            rows = [row(self._panel(lane, step, PAGE - 140, 560), lane.frontier_drawing(step))]
        rows.append(legend_drawing(self.legend(), max(460, *(part.width for part in rows))))
        remarks = [self.rules, self.results[0].space.why_no_path, self.fault]
        return stack(*rows, *(paragraph(text, 13, palette.MUTED) for text in remarks if text))

    def _panel(self, lane: Lane, step: int, width: float, height: float) -> Drawing:
        trace = lane.trace
        step = min(step, lane.trace.last)
        size = f"{trace.entries.size[step]:,} {lane.heading.counter}"
        state = lane.outcome if step == trace.last else size
        figures = f"{trace.steps.expanded[step]:,} expanded, {state}"
        title = brief(lane.result.title, 40)
        if self.is_race:
            title = f"{self.lanes.index(lane) + 1}. {title}"
        scene = fitted(lane.drawing(step), width, height)
        steady = Drawing(
            min(width, 280), 0
        )  # so that the parts keep their places from step to step
        return stack(steady, words(title, 15, bold=True), words(figures), scene, gap=0)

    def _listing(self, step: int) -> Drawing:
        assert self.listing
        function, running, *variables = self.listing.lines[step]
        lines = self.listing.sources[function].splitlines()
        lines += ["", *(" = ".join(self.listing.variables[i]) for i in variables)]
        drawing = Drawing(540, 15 * len(lines))
        if running >= 0:
            drawing.box(270, 15 * running + 8, 540, 15, palette.LIT)
        for i, line in enumerate(lines):
            text = line if len(line) < 76 else line[:74] + "…"
            drawing.write(4, 15 * i + 8, text, 11.5, align="left", mono=True)
        return drawing


def _as_json(listing: Listing) -> str:
    """As one text, or ipywidgets would look into each of its many small lists."""
    return json.dumps(vars(listing) | {"sources": list(map(coloured, listing.sources))})
