"""Where everything goes in a picture of a problem: its whole graph, or the tree of a search."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from mazelab.engine.tracing.trace import CUT_OFF, FRONTIER
from mazelab.problems.journey import Journey
from mazelab.problems.states import StateGraph
from mazelab.support.arrays import Array
from mazelab.support.errors import LimitError, ProblemError
from mazelab.views.drawing import layout, palette
from mazelab.views.drawing.shapes import Drawing, text_width
from mazelab.views.scenes.scene import Scene, state_mark
from mazelab.views.scenes.states import glyph, name_of

SMALL = 60  # vertices in a graph that is drawn whole
TREE = 6000  # vertices of a search's tree that are drawn


class NodeScene(Scene):
    """A box for each of some vertices."""

    def __init__(self, journey: Journey, vertices: list[int], points: Array, box: Any) -> None:
        self.journey, self.vertices, self.points, self.box = (
            journey,
            vertices,
            points,
            np.array(box),
        )
        self.index = {v: i for i, v in enumerate(vertices)}
        self.width, self.height = points.max(axis=0) + points.min(axis=0)
        self.under, self.over = self.blank(), self.blank()

    def blank(self) -> Drawing:
        return Drawing(self.width, self.height)

    def at(self, vertex: int) -> Array:
        return self.points[self.index[vertex]]

    def cells(self, vertices: Any, states: Any) -> Array:
        cells = np.zeros(len(self.vertices) + 1, np.uint8)  # the last is for those not drawn
        np.maximum.at(cells, np.array([self.index.get(v, -1) for v in vertices], int), states)
        return cells[:-1]

    def trail(self, vertices: Sequence[int], colour: str) -> Drawing:
        drawing, lw = self.blank(), 7 if self.box[1] > 20 else 3
        points = [self.at(v) for v in vertices if v in self.index]
        drawing.line(points, colour, lw * (1 if colour == palette.PATH else 0.7))
        return drawing

    def drawing(self, cells: Array, trail: Drawing | None = None, current: int = -1) -> Drawing:
        drawing, (w, h) = self.blank(), self.box
        drawing.place(self.under)
        drawing.place(trail or self.blank())
        for v, (x, y), state in zip(self.vertices, self.points.tolist(), cells, strict=True):
            edge = palette.MUTED if h > 20 else None
            pen = {"stroke": palette.WAY, "lw": 4} if v == current else {"stroke": edge}
            if h > 20 or (state and len(cells) < 1500):
                drawing.box(x, y, w, h, palette.STATES[state], min(8, h / 2), **pen)
            if h > 20 and state in (FRONTIER, CUT_OFF):
                state_mark(drawing, x + w / 2 - 6, y - h / 2 + 6, 22, state)
        drawing.place(self.over)
        return drawing

    def data(self) -> dict[str, Any]:
        has_estimates = self.journey.graph.problem.heuristic is not None
        return {
            "vertices": np.array(self.vertices),
            "points": self.points.ravel().tolist(),
            "box": self.box.tolist(),
            "names": [name_of(state) for state in self.journey.states(self.vertices)],
            "estimates": [self._estimate(v) for v in self.vertices] if has_estimates else None,
            "under": self.under,
            "over": self.over,
        }

    def _estimate(self, vertex: int) -> str:
        try:
            return f"{self.journey.estimate(vertex):g}"
        except ProblemError:  # reported by any search that needs it
            return "?"


class GraphScene(NodeScene):
    """Every vertex and edge of a small graph."""

    def __init__(self, journey: Journey, start: int = 0) -> None:
        graph = journey.graph
        vertices = reachable(graph, [0, start, *range(graph.vertex_count)])
        self.glyphs = {v: glyph(graph.state(v)) for v in vertices}
        box = np.max([(g.width, g.height) for g in self.glyphs.values()], axis=0) + (16, 14)
        box = np.maximum(box, 44)
        order = {v: i for i, v in enumerate(vertices)}
        self.edges = {(u, v) for u, ends in graph.edges.items() for v in ends if v is not None}
        pairs = {tuple(sorted((order[u], order[v]))) for u, v in self.edges if u != v}
        gap = (70, 62) if graph.problem.cost else (26, 40)
        points = layout.spread_out(len(vertices), tuple(sorted(pairs))) * (box + gap)
        super().__init__(journey, vertices, points + box / 2 + (14, 24), box)
        for u, v in sorted(self.edges):
            if u <= v or (v, u) not in self.edges:
                self.edge(self.under, u, v, palette.MUTED, both=(v, u) in self.edges)
        for v in vertices:
            self.label(self.over, v)
            self._annotate(v, start)
        for u, v in sorted(self.edges) if graph.problem.cost else ():
            self._price(u, v)

    def edge(
        self, drawing: Drawing, u: int, v: int, colour: str, lw: float = 1.5, both: bool = False
    ) -> None:
        """An arrow between the rims of two boxes, with a head at each end if `both`."""
        a, b = self.at(u), self.at(v)
        if u == v:
            turns = np.linspace(0.9 * np.pi, -0.6 * np.pi, 12)
            loop = 9 * np.stack([np.cos(turns), -np.sin(turns)], axis=1)
            drawing.arrow(a + self.box * (0.5, -0.5) + (2, -2) + loop, colour, 1)
            return
        rim = (b - a) / np.abs((b - a) / (self.box / 2 + 2)).max()
        middle = (a + b) / 2
        drawing.arrow([middle if both else a + rim, b - rim], colour, lw)
        if both:
            drawing.arrow([middle, a + rim], colour, lw)

    def label(self, drawing: Drawing, v: int) -> None:
        (x, y), picture = self.at(v), self.glyphs[v]
        drawing.place(picture, x - picture.width / 2, y - picture.height / 2)

    def tag(
        self, drawing: Drawing, x: float, y: float, text: str, colour: str, size: float = 13
    ) -> None:
        """A word on a patch of paper, so that it can be read where it covers an edge."""
        drawing.box(x, y, text_width(text, size) + 8, size + 4, palette.PAPER, 5)
        drawing.write(x, y, text, size, colour, bold=True)

    def _annotate(self, v: int, start: int) -> None:
        (x, y), reach = self.at(v), self.box[1] / 2 + 11
        role = "start" if v == start else "goal" if v == self.journey.goal else ""
        if role:
            self.tag(
                self.over, x, y - reach, role, palette.ENTRANCE if v == start else palette.PATH
            )
        if self.journey.graph.problem.heuristic is not None:
            self.tag(self.over, x, y + reach, f"h = {self._estimate(v)}", palette.PORTAL)

    def _price(self, u: int, v: int) -> None:
        cost = self.journey.cost(u, v)
        is_even = (v, u) in self.edges and self.journey.cost(v, u) == cost
        if u < v or (u > v and not is_even):
            x, y = self.at(u) + (self.at(v) - self.at(u)) * (0.5 if is_even else 0.62)
            self.tag(self.over, x, y, f"{cost:g}", palette.INK, 15)


class TreeScene(NodeScene):
    """The states that a search met, each joined to the one that it was first met from."""

    def __init__(self, journey: Journey, start: int, offers: Array, path: Sequence[int]) -> None:
        parents = {start: -1}
        for u, v in offers.tolist():
            if u in parents and len(parents) < TREE:
                parents.setdefault(v, u)
        for u, v in pairwise(path[:TREE]):
            parents.setdefault(v, u)
        index = {v: i for i, v in enumerate(parents)}
        above = [index.get(u, -1) for u in parents.values()]
        points = layout.tree(above)
        depth, breadth = np.maximum(points.max(axis=0), 1)
        points = points / (depth, breadth) * (620, 380) + (24, 32)
        size = float(np.clip(min(380 / breadth, 620 / depth), 3, 13))
        super().__init__(journey, list(parents), points, (size, size))
        self.width, self.height = 668, 436
        self.under, self.over = self.blank(), self.blank()
        lines = np.stack([points[above[1:]], points[1:], np.full_like(points[1:], np.nan)], axis=1)
        self.under.line(lines, palette.FAINT, 0.8)
        words = "The search's tree: the start is on the left, and each move goes one to the right"
        self.under.write(12, 12, words, 13, palette.MUTED, align="left")


def reachable(graph: StateGraph, roots: Iterable[int]) -> list[int]:
    """The vertices in an order that depends on the moves alone, not on how they were numbered."""
    order: dict[int, None] = {}
    for root in roots:
        waiting = [root]
        for u in waiting:
            if u not in order:
                order[u] = None
                waiting += [v for v in graph.edges.get(u, ()) if v is not None]
    return list(order)


def is_small(graph: StateGraph) -> bool:
    """Grow the graph until it is whole, unless it proves too large to draw."""
    u = 0
    try:
        while u < graph.vertex_count <= SMALL:
            if u not in graph.edges:
                graph.expand(u)
            u += 1
    except (ProblemError, LimitError):
        return False
    return graph.vertex_count <= SMALL
