"""One or more recorded searches as a show."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from mazelab.engine.tracing.recorder import Recorder
from mazelab.engine.tracing.trace import EXPANDED, Trace
from mazelab.graph import Search
from mazelab.solving import search_for, space_of
from mazelab.support.space import Searchable
from mazelab.support.text import brief, number_text
from mazelab.views.drawing import palette
from mazelab.views.drawing.painting import paint
from mazelab.views.drawing.shapes import Drawing, fitted, in_rows, stack, words
from mazelab.views.drawing.source import coloured
from mazelab.views.scenes.animation import Show
from mazelab.views.scenes.maze import MazeScene
from mazelab.views.scenes.results import PAGE, scene_of
from mazelab.views.scenes.scene import Legend, Scene, legend_drawing, swatches

CHART = 860, 132  # the size of a race's chart
PLOT = 54, 22, 850, 100  # the left, top, right and bottom of its plot


def replay(
    subject: Searchable, *searches: str | Search, limit: int | None = None, **options: Any
) -> "Replay":
    """Record the searches, to play side by side. It takes the options of `solve`."""
    functions = [search_for(search) for search in searches or ["astar"]]
    return Replay(
        [Recorder(subject, space_of(subject, **options), limit).record(f) for f in functions]
    )


class Lane:
    """One search on its scene."""

    def __init__(self, trace: Trace, scene: Scene) -> None:
        self.trace, self.scene, result = trace, scene, trace.result
        self.path, self.final = scene.path(result), None
        if not trace.is_whole:
            self.final = scene.cells(result.was_expanded, EXPANDED)

    def drawing(self, step: int) -> Drawing:
        trace, scene, step = self.trace, self.scene, min(step, self.trace.last)
        cells = scene.cells(*trace.events(step))
        if step == trace.last:
            return scene.drawing(cells if self.final is None else self.final, self.path)
        way = scene.trail(trace.way_back(step), palette.WAY)
        return scene.drawing(cells, way, trace.current[step])

    @property
    def outcome(self) -> str:
        return "stopped" if self.trace.fault else self.trace.result.outcome

    def data(self) -> dict[str, Any]:
        trace = self.trace
        arrays = {
            name: value for name, value in vars(trace).items() if isinstance(value, np.ndarray)
        }
        del arrays["offers"]
        return arrays | {
            "title": trace.result.title,
            "outcome": self.outcome,
            "kind": trace.kind,
            "distance": _figures(trace.distance),
            "entry_priority": _figures(trace.entry_priority),
            "rounds": [[first, number_text(limit)] for first, limit in trace.rounds],
            "path": self.path,
            "final": None if self.final is None else self.final.ravel(),
        }


class Replay(Show):
    """Searches under one slider. A step is an expansion or, for the stepper, a line of code."""

    def __init__(self, traces: list[Trace]) -> None:
        self.traces, self.code, self.lanes = traces, traces[0].code, list[Lane]()
        looks: dict[str, Any] = {"bounds": (300, 230)} if self.code else {}
        if len(traces) > 1:
            looks = {"bounds": (400 if len(traces) in (2, 4) else 260, 230), "axes": False}
        for trace in traces:
            result = trace.result
            if self.lanes and isinstance(self.lanes[0].scene, MazeScene):
                scene: Scene = self.lanes[0].scene
            else:
                scene = scene_of(
                    result.subject, result.space, trace.offers, result.vertices, **looks
                )
            self.lanes.append(Lane(trace, scene))
        self.last = max(trace.last for trace in traces)
        self.cover = self.last // 2 if self.code else self.last
        self.fault = " ".join(trace.summary for trace in traces if trace.fault)
        self.note = " ".join(self._left_out(trace) for trace in traces if not trace.is_whole)
        self.text = "\n".join(trace.summary for trace in traces)
        if traces[0].result.space.why_no_path:
            self.note = "The goal cannot be reached from this start, so there is nothing to search."
        if not getattr(self.lanes[0].scene, "has_walls", True):
            self.note += " At this size the walls are too fine to draw."

    def _left_out(self, trace: Trace) -> str:
        played, total = int(trace.expanded[-2]) + (not self.code), trace.result.expanded
        return (
            f"{trace.result.title} is too long to replay whole: this plays the first {played:,} "
            f"of {total:,} expansions, leaves out {total - played:,}, and shows the end."
        )

    @property
    def order(self) -> list[Any]:
        """The rooms or states as the first search expanded them, for checking a trace by hand."""
        trace = self.traces[0]
        return trace.result.space.states(trace.current[:-1].tolist())

    def legend(self) -> Legend:
        cut_off = ["cut off"] * any(trace.rounds for trace in self.traces)
        legend = swatches("unseen", "frontier", *cut_off, "expanded", "current", "way back", "path")
        for lane in self.lanes:
            legend |= lane.scene.legend(lane.trace.result)
        return legend

    def data(self) -> dict[str, Any]:
        scenes = list(dict.fromkeys(lane.scene for lane in self.lanes))
        sources = [coloured(source) for source in self.code.get("sources", [])]
        return {
            "kind": "replay",
            "scenes": [s.data() | {"width": s.width, "height": s.height} for s in scenes],
            "lanes": [lane.data() | {"scene": scenes.index(lane.scene)} for lane in self.lanes],
            "legend": list(self.legend().items()),
            "code": self.code | {"sources": sources} if self.code else None,
            "chart": {"drawing": self.chart(), "plot": PLOT} if len(self.lanes) > 1 else None,
        }

    def chart(self) -> Drawing:
        """The size of each frontier as the searches go."""
        chart, (left, top, right, bottom) = Drawing(*CHART), PLOT
        most = max(1, *(int(trace.size.max()) for trace in self.traces))
        chart.line([(left, top), (left, bottom), (right, bottom)], palette.MUTED, 1, crisp=True)
        chart.write(left, 9, "entries in the frontier", 13, palette.MUTED, align="left")
        chart.write((left + right) / 2, bottom + 16, "expansions", 13, palette.MUTED)
        for value, level in (0, bottom), (most, top):
            chart.write(left - 6, level, f"{value:,}", 13, palette.MUTED, align="right")
        chart.write(left, bottom + 16, "0", 13, palette.MUTED)
        chart.write(right, bottom + 16, f"{self.last:,}", 13, palette.MUTED, align="right")
        for i, trace in enumerate(self.traces):
            sizes = trace.size if trace.is_whole else trace.size[:-1]
            steps = np.arange(0, len(sizes), 1 + self.last // 800)
            x = left + steps / max(1, self.last) * (right - left)
            y = bottom - np.maximum.reduceat(sizes, steps) / most * (bottom - top)
            colour = palette.SERIES[i % len(palette.SERIES)]
            chart.line(np.stack([x, y], axis=1), colour, 2)
            chart.disc(x[-1], y[-1], 8, colour)
            chart.write(x[-1], y[-1], str(i + 1), 11, palette.PAPER, bold=True)
        return chart

    def still(self, step: int, figure: Figure | None = None) -> Figure:
        panels, each = [], 2 if len(self.lanes) == 4 else 3
        for number, lane in enumerate(self.lanes, 1):
            trace, at = lane.trace, min(step, lane.trace.last)
            state = lane.outcome if at == trace.last else f"frontier {trace.size[at]:,}"
            title = f"{number}. " * (len(self.lanes) > 1) + brief(trace.result.title, 40)
            heading = (
                words(title, 15, bold=True),
                words(f"{trace.expanded[at]:,} expanded, {state}"),
            )
            bounds = (360, 300) if self.code else (PAGE / min(each, len(self.lanes)), 560)
            panels.append(stack(*heading, fitted(lane.drawing(at), *bounds), gap=0))
        if self.code:
            panels.insert(0, self._listing(step))
        rows = in_rows(panels, each)
        if len(self.lanes) > 1:
            rows.append(chart := self.chart())
            x = PLOT[0] + (PLOT[2] - PLOT[0]) * step / max(1, self.last)
            chart.line([(x, PLOT[1]), (x, PLOT[3])], palette.WAY, 2)
        legend = legend_drawing(self.legend(), max(460, *(part.width for part in rows)))
        return paint(stack(*rows, legend), figure)

    def _listing(self, step: int) -> Drawing:
        function, running, *variables = self.code["lines"][step]
        lines = self.code["sources"][function].splitlines()
        lines += ["", *(" = ".join(self.code["texts"][i]) for i in variables)]
        listing = Drawing(540, 15 * len(lines))
        if running >= 0:
            listing.box(270, 15 * running + 8, 540, 15, "#fde6b8")
        for i, line in enumerate(lines):
            text = line if len(line) < 76 else line[:74] + "…"
            listing.write(4, 15 * i + 8, text, 11.5, align="left", mono=True)
        return listing


def _figures(numbers: list[Any]) -> Any:
    """Small whole numbers as an array, any others as texts, and no numbers at all as None."""
    kinds = set(map(type, numbers))
    if kinds <= {type(None)}:
        return None
    if kinds == {int} and min(numbers) >= 0 and max(numbers) < 2**31:
        return np.array(numbers)
    return list(map(number_text, numbers))
