"""A scene in which each vertex of a problem is a box round its state, or a dot."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from mazelab.engine.tracing.trace import EXPANDED, UNSEEN
from mazelab.problems.problem import Problem
from mazelab.support.arrays import Array
from mazelab.support.errors import ProblemError
from mazelab.support.space import Space
from mazelab.support.text import number_text
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing
from mazelab.views.scenes.scene import Scene, sign
from mazelab.views.scenes.states import name_of

DOT = 14  # pixels; a box no taller than this is a plain dot, with no state and no note
NOTE = 20  # the height of the figures under a box


def box_round(drawing: Drawing) -> tuple[float, float]:
    """Widths are rounded up, so that there are few sizes."""
    return max(40, 8 * np.ceil((drawing.width + 16) / 8)), max(32, np.ceil(drawing.height + 12))


class NodeScene(Scene):
    """`points` and `boxes` give the centre and the size of each of these vertices."""

    def __init__(
        self,
        problem: Problem,
        space: Space,
        vertices: list[int],
        points: Array,
        boxes: Array,
        size: Sequence[float],
    ) -> None:
        super().__init__(size[0], size[1], len(vertices))
        self.problem = problem
        self.space = space
        self.vertices = vertices
        self.points = points
        self.boxes = boxes
        self.spot_of = {v: spot for spot, v in enumerate(vertices)}
        kinds, sizes = np.unique(boxes, axis=0, return_inverse=True)
        self.sizes = sizes.ravel()  # NumPy 2.0.0 makes it a column
        self.stamps = [_stamps(w, h) for w, h in kinds.tolist()]
        self.rings = [_ring(w, h) for w, h in kinds.tolist()]
        self.note_offsets = [h / 2 + 11 if h > DOT else None for _, h in kinds.tolist()]
        self.least_scale = 0.72 if kinds[:, 1].max() > DOT else 0
        self.lw = 7 if kinds[:, 1].min() > DOT else 3  # of a path
        self.way_pen["lw"] = 0.7 * self.lw

    def spots_of(self, vertices: Any) -> Array:
        return np.array([self.spot_of.get(v, -1) for v in np.asarray(vertices).tolist()], int)

    def centres_of_spots(self, spots: Array) -> Array:
        return self.points[spots]

    def at(self, vertex: int) -> Array:
        return self.points[self.spot_of[vertex]]

    def box(self, vertex: int) -> Array:
        return self.boxes[self.spot_of[vertex]]

    def path(self, vertices: Sequence[int]) -> Drawing:
        drawing = self.blank()
        drawing.line(self.line_through(vertices), palette.PATH, self.lw)
        return drawing

    def put(self, drawing: Drawing, vertex: int, state: Drawing) -> None:
        """Draw a vertex's state in its box."""
        x, y = self.at(vertex)
        drawing.place(state, x - state.width / 2, y - state.height / 2)

    def estimate(self, vertex: int) -> Any:
        """None if there is none. A heuristic's fault is reported by any search that needs it."""
        try:
            has_one = getattr(self.space.graph, "heuristic", None) is not None
            return self.space.graph.estimate(vertex) if has_one else None
        except ProblemError:
            return None

    def places(self) -> dict[str, Any]:
        return {
            "kind": "nodes",
            "vertices": np.array(self.vertices),
            "points": self.points.astype(np.float32),
            "boxes": self.boxes.astype(np.float32),
            "names": [name_of(self.problem, state) for state in self.space.states(self.vertices)],
            "estimates": [number_text(self.estimate(v)) or None for v in self.vertices],
        }


def _stamps(w: float, h: float) -> list[Drawing]:
    stamps = [Drawing(0, 0) for _ in palette.STATES]
    for state, stamp in enumerate(stamps):
        if h > DOT:
            stamp.box(0, 0, w, h, palette.STATES[state], 8, stroke=palette.MUTED)
            stamp.shapes += sign(state, 22, w / 2 - 5, 5 - h / 2).shapes
        elif state != UNSEEN:  # so small a patch needs a stronger blue
            stamp.box(0, 0, w, h, palette.WATER if state == EXPANDED else palette.STATES[state])
    return stamps


def _ring(w: float, h: float) -> Drawing:
    ring = Drawing(0, 0)
    ring.box(0, 0, max(w, 10), max(h, 10), None, min(8, max(h, 10) / 2), stroke=palette.WAY, lw=3.5)
    return ring
