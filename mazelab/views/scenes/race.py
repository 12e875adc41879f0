"""The chart under a race: the size of each frontier as the searches go."""

import numpy as np

from mazelab.engine.tracing.trace import Trace
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing

WIDTHS = 860, 340  # of a wide chart, and of one for a phone
HEIGHT = 132
LEFT, TOP, BOTTOM = 54, 22, 100  # of its plot


def colour_of(lane: int) -> str:
    return palette.SERIES[lane % len(palette.SERIES)]


class RaceChart:
    def __init__(self, traces: list[Trace], width: float) -> None:
        self.last = max(1, *(trace.last for trace in traces))
        self.right = width - 10
        self.drawing = chart = Drawing(width, HEIGHT)
        self.cursor = Drawing(0, 0)  # at step 0
        self.cursor.line([(LEFT, TOP - 4), (LEFT, BOTTOM)], palette.WAY, 2)
        most = max(1, *(trace.entries.peak for trace in traces))
        chart.line([(LEFT, TOP), (LEFT, BOTTOM), (self.right, BOTTOM)], palette.MUTED, crisp=True)
        chart.write(LEFT, 9, "entries in the frontier", 13, palette.MUTED, align="left")
        chart.write((LEFT + self.right) / 2, BOTTOM + 16, "expansions", 13, palette.MUTED)
        for value, level in (0, BOTTOM), (most, TOP):
            chart.write(LEFT - 6, level, f"{value:,}", 13, palette.MUTED, align="right")
        chart.write(LEFT, BOTTOM + 16, "0", 13, palette.MUTED)
        chart.write(self.right, BOTTOM + 16, f"{self.last:,}", 13, palette.MUTED, align="right")
        for lane, trace in enumerate(traces):
            sizes = trace.entries.size if trace.is_whole else trace.entries.size[:-1]
            steps = np.arange(0, len(sizes), 1 + self.last // 800)
            x = LEFT + steps * self.step_width
            y = BOTTOM - np.maximum.reduceat(sizes, steps) / most * (BOTTOM - TOP)
            chart.line(np.stack([x, y], axis=1), colour_of(lane), 2)
            chart.disc(x[-1], y[-1], 8, colour_of(lane))
            chart.write(x[-1], y[-1], str(lane + 1), 11, palette.PAPER, bold=True)

    @property
    def step_width(self) -> float:
        return (self.right - LEFT) / self.last

    def at(self, step: int) -> Drawing:
        drawing = Drawing(self.drawing.width, HEIGHT)
        drawing.place(self.cursor, step * self.step_width)
        drawing.place(self.drawing)
        return drawing

    def data(self) -> dict[str, object]:
        return {"drawing": self.drawing, "cursor": self.cursor, "step_width": self.step_width}
