"""What a maze and a graph have in common when a search is drawn on them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from mazelab.engine.tracing.trace import CUT_OFF, EXPANDED, FRONTIER, UNSEEN
from mazelab.solving import Result
from mazelab.support.arrays import Array
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, text_width

Legend = dict[str, Drawing]  # a swatch for each label
SWATCH = 16


class Scene(ABC):
    """A place for each vertex. Vertices too small to see may share a cell."""

    width: float
    height: float

    @abstractmethod
    def cells(self, vertices: Any, states: Any) -> Array:
        """The highest state given for each cell's vertices."""

    @abstractmethod
    def trail(self, vertices: Sequence[int], colour: str) -> Drawing:
        """A line through these vertices."""

    @abstractmethod
    def drawing(self, cells: Array, trail: Drawing | None = None, current: int = -1) -> Drawing:
        """The whole picture, with its cells in these states."""

    @abstractmethod
    def data(self) -> dict[str, Any]:
        """What the browser needs to paint the same."""

    def path(self, result: Result) -> Drawing:
        return self.trail(result.vertices, palette.PATH)

    def legend(self, result: Result | None = None) -> Legend:
        """Whatever the scene adds to the states."""
        return {}


def state_mark(drawing: Drawing, x: float, y: float, size: float, state: int) -> None:
    """The sign that tells a state apart without its colour: a dot, or a dash."""
    if state == FRONTIER:
        drawing.disc(x, y, 0.11 * size, palette.INK)
    elif state == CUT_OFF:
        drawing.box(x, y, 0.44 * size, 0.1 * size, palette.INK)


def current_mark(drawing: Drawing, x: float, y: float, r: float) -> None:
    drawing.disc(x, y, r, palette.PAPER, stroke=palette.WAY, lw=0.6 * r)


def swatches(*labels: str) -> Legend:
    """A legend of states and lines."""
    states = {"unseen": UNSEEN, "frontier": FRONTIER, "cut off": CUT_OFF, "expanded": EXPANDED}
    legend, middle = {label: Drawing(SWATCH, SWATCH) for label in labels}, SWATCH / 2
    for label, swatch in legend.items():
        if label in states:
            fill = palette.STATES[states[label]]
            swatch.box(middle, middle, 14, 14, fill, 3, stroke=palette.FAINT)
            state_mark(swatch, middle, middle, SWATCH, states[label])
        elif label == "current":
            current_mark(swatch, middle, middle, 5)
        else:
            colour = palette.PATH if label == "path" else palette.WAY
            swatch.line([(2, middle), (14, middle)], colour, 4 if label == "path" else 2.5)
    return legend


def legend_drawing(legend: Legend, width: float) -> Drawing:
    """The legend in as many rows as this width needs."""
    drawing, x, y = Drawing(0, 0), 0.0, 0.0
    for label, swatch in legend.items():
        needed = SWATCH + 5 + text_width(label, 13)
        if x and x + needed > width:
            x, y = 0, y + 22
        drawing.place(swatch, x, y + 2)
        drawing.write(x + SWATCH + 5, y + 10, label, 13, palette.MUTED, align="left")
        drawing.width, drawing.height = max(drawing.width, x + needed), y + 20
        x += needed + 12
    return drawing
