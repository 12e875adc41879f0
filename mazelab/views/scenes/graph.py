"""A problem's whole graph: every vertex with its state or, if there are very many, as a map."""

from collections.abc import Iterable

import numpy as np

from mazelab.problems.graph import ProblemGraph
from mazelab.problems.places import GraphProblem
from mazelab.problems.problem import Problem
from mazelab.support.arrays import Array
from mazelab.support.errors import LimitError, ProblemError
from mazelab.support.space import Space
from mazelab.support.text import number_text
from mazelab.views.drawing import layout, palette
from mazelab.views.drawing.shapes import Drawing, badge, text_width
from mazelab.views.scenes.nodes import NOTE, NodeScene, box_round
from mazelab.views.scenes.states import name_of, small_drawing

SMALL = 60  # vertices in a graph that is drawn with its states
LEGIBLE = 1400, 900  # pixels; a larger drawing would be shrunk past reading
ROOMY = 540, 260  # the least that a graph with positions is spread over
MAP = 760, 470
LABEL = 27, 9  # half the size of the figures under a box, or of the word above it
HEAD = 13  # the length of an arrowhead
NUDGES = 0, 0.12, -0.12, 0.22, -0.22  # along an edge, where its cost would cover other figures


def is_small(space: Space) -> bool:
    """Grow the graph until it is whole, unless it proves too large to draw."""
    assert isinstance(space.graph, ProblemGraph)
    try:
        return space.size() <= SMALL and space.graph.grow_within(SMALL)
    except (ProblemError, LimitError):
        return False


def positions_of(problem: Problem, space: Space, vertices: list[int]) -> Array | None:
    """With y downwards, as on the page."""
    if not isinstance(problem, GraphProblem) or problem.positions is None:
        return None
    given = [problem.positions[problem.vertex_of[place]] for place in space.states(vertices)]
    points = np.array(given) * (1, -1)
    return points - points.min(axis=0)


class GraphScene(NodeScene):
    """Every vertex and edge of a small graph, with its costs. `bare` leaves the edges out."""

    def __init__(self, problem: Problem, space: Space, bare: bool = False) -> None:
        assert isinstance(space.graph, ProblemGraph)
        ends = {u: set(edges.values()) for u, edges in space.graph.met.edges.items()}
        vertices = _by_distance(space.graph, [space.start, *range(space.size())])
        self.edges = {(u, v) for u in ends for v in ends[u]}
        self.goals = [v for v in vertices if _is_goal(space, v)]
        states = zip(vertices, space.states(vertices), strict=True)
        self.drawings = {v: small_drawing(problem, state) for v, state in states}
        boxes = np.array([box_round(drawing) for drawing in self.drawings.values()], float)
        has_figures = problem.cost is not None or problem.heuristic is not None
        points = self._points(problem, space, vertices, boxes, has_figures)
        half = np.maximum(boxes, (100 if has_figures else 0, 0)) / 2
        points = points - (points - half).min(axis=0) + (10, 26)
        size = (points + half).max(axis=0) + (22, NOTE + 4)
        super().__init__(problem, space, vertices, points, boxes, size)
        self.is_legible = bool((size <= LEGIBLE).all())
        if not bare:
            self._draw_edges()
            for v in vertices:
                self.put(self.over, v, self.drawings[v])
                self._draw_role(v)

    def _points(
        self, problem: Problem, space: Space, vertices: list[int], boxes: Array, has_figures: bool
    ) -> Array:
        given = positions_of(problem, space, vertices)
        gap = np.array((44, NOTE + 18) if has_figures else (30, NOTE + 26))
        if given is not None:
            return given * _scale_for(given, boxes, gap)
        order = {v: i for i, v in enumerate(vertices)}
        pairs = sorted({tuple(sorted((order[u], order[v]))) for u, v in self.edges if u != v})
        goal = order[self.goals[0]] if self.goals else 0
        for_figures = (44, 30) if problem.cost else (0, 16) if has_figures else (0, 0)
        cell = boxes.max(axis=0) + gap + for_figures
        points = layout.spread_out(len(vertices), tuple(pairs), goal)
        return layout.folded(points, LEGIBLE[0] / cell[0] - 1.2) * cell

    def rim(self, u: int, v: int, aside: float = 0) -> tuple[Array, Array]:
        """Where the edge from u to v leaves u's box and meets v's, moved so far to its right."""
        a, b = self.at(u), self.at(v)
        along = b - a if (a != b).any() else np.array([1.0, 0.0])
        shift = aside * along[::-1] * (-1, 1) / np.hypot(*along)
        leaving, meeting = (along / np.abs(along / (self.box(w) / 2 + 1)).max() for w in (u, v))
        return a + leaving + shift, b - meeting + shift

    def arrow(self, drawing: Drawing, u: int, v: int, colour: str, lw: float = 1.5) -> None:
        if u != v:
            drawing.arrow(self.rim(u, v), colour, lw)
            return
        turns = np.linspace(0.9 * np.pi, -0.6 * np.pi, 12)
        loop = 9 * np.stack([np.cos(turns), -np.sin(turns)], axis=1)
        drawing.arrow(self.at(u) + self.box(u) * (0.5, -0.5) + (2, -2) + loop, colour, 1)

    def _draw_edges(self) -> None:
        """Heads are drawn over the path, so that they stay. With every edge two-way, none are."""
        cost = self.space.graph.cost
        is_even = {(u, v): (v, u) in self.edges and cost(u, v) == cost(v, u) for u, v in self.edges}
        has_heads = not (isinstance(self.problem, GraphProblem) and all(is_even.values()))
        prices = []
        for u, v in sorted(self.edges):
            if u == v:
                self.arrow(self.under, u, v, palette.MUTED)
                continue
            is_paired = (v, u) in self.edges and not is_even[u, v]
            tail, tip = self.rim(u, v, aside=7 if is_paired else 0)
            neck = tip  # the cost goes between the tail and this, clear of the head
            if has_heads:
                head = self._short_of_labels(v, tail, tip)
                self.over.arrowhead(head, tip - tail, HEAD, palette.INK)
                if not is_even[u, v]:
                    neck = head - HEAD * (tip - tail) / (np.hypot(*(tip - tail)) or 1)
            if u < v or not is_even[u, v]:
                self.under.line([tail, tip], palette.MUTED, 1.5)
                prices.append((u, v, tail, neck, 0.68 if is_paired else 0.5))
        taken = [self.at(v) + (0, self.box(v)[1] / 2 + 11) for v in self.vertices]
        for u, v, tail, tip, share in prices if self.problem.cost else ():
            taken.append(_clear_of(taken, [tail + (tip - tail) * (share + s) for s in NUDGES]))
            x, y = taken[-1]
            self.over.tag(x, y, number_text(cost(u, v)), 15)

    def _short_of_labels(self, v: int, tail: Array, tip: Array) -> Array:
        """The point nearest to the tip at which no label of v's would hide an arrowhead."""
        has_role = v == self.space.start or v in self.goals
        reach = self.box(v)[1] / 2 + 11
        labels = self.at(v) + np.array([(0, reach), (0, -reach)] if has_role else [(0, reach)])
        along = (tip - tail) / (np.hypot(*(tip - tail)) or 1)
        heads = tip - np.arange(0, 40, 2)[:, None] * along
        is_hidden = (np.abs(heads[:, None] - labels) < LABEL).all(axis=2).any(axis=1)
        hidden = np.flatnonzero(is_hidden)
        return heads[min(hidden[-1] + 1, len(heads) - 1)] if is_hidden[:7].any() else tip

    def _draw_role(self, v: int) -> None:
        roles = {"start": v == self.space.start, "goal": v in self.goals}
        if role := " and ".join(name for name, holds in roles.items() if holds):
            x, y = self.at(v)
            _, h = self.box(v)
            colour = palette.ENTRANCE if v == self.space.start else palette.PATH
            self.over.tag(x, y - h / 2 - 11, role, 13, colour)


class MapScene(NodeScene):
    """A network at its positions, too large or too crowded to show its names and costs."""

    def __init__(self, problem: Problem, space: Space) -> None:
        vertices = list(range(space.size()))
        given = positions_of(problem, space, vertices)
        assert given is not None
        points = given * min(MAP / np.maximum(given.max(axis=0), 1e-300)) + (50, 28)
        dot = float(np.clip(330 / np.sqrt(len(vertices)), 2, 12))
        boxes = np.full((len(vertices), 2), dot)
        super().__init__(problem, space, vertices, points, boxes, points.max(axis=0) + (50, 28))
        edges = np.array([(u, v) for u in vertices for v in space.graph.neighbors(u)], int)
        pairs = np.unique(np.sort(edges.reshape(-1, 2), axis=1), axis=0)
        self.under.line(segments(points[pairs[:, 0]], points[pairs[:, 1]]), "#9aa6b2", 0.8)
        goals = [v for v in vertices if _is_goal(space, v)]
        for v in goals[:100]:
            self._draw_end(v, "X", palette.INK, is_named=len(goals) < 6)
        self._draw_end(space.start, "★", palette.ENTRANCE, is_named=True)

    def _draw_end(self, v: int, letter: str, colour: str, is_named: bool) -> None:
        x, y = self.at(v)
        badge(self.over, x, y, 9, colour, letter)
        if is_named:
            name = name_of(self.problem, self.space.states([v])[0], 20)
            half = text_width(name, 13) / 2 + 6
            self.over.tag(float(np.clip(x, half, self.width - half)), y - 19, name, 13, colour)


def segments(tails: Array, tips: Array) -> Array:
    """Separate strokes as one line."""
    return np.stack([tails, tips, np.full_like(tips, np.nan)], axis=1)


def _is_goal(space: Space, v: int) -> bool:
    try:
        return space.graph.is_goal(v)
    except ProblemError:  # reported by any search that gets this far
        return False


def _by_distance(graph: ProblemGraph, roots: Iterable[int]) -> list[int]:
    """The vertices in an order that depends on the moves alone, not on how they were numbered."""
    order: dict[int, None] = {}
    for root in roots:
        waiting = [root]
        for u in waiting:
            if u not in order:
                order[u] = None
                waiting += graph.met.edges.get(u, {}).values()
    return list(order)


def _scale_for(points: Array, boxes: Array, gap: Array) -> float:
    """The least that keeps every two boxes this far apart, across or down."""
    a, b = np.triu_indices(len(points), 1)
    apart = np.maximum(np.abs(points[a] - points[b]), 1e-9 * (points.max() or 1))
    needed = (((boxes[a] + boxes[b]) / 2 + gap) / apart).min(axis=1)
    return max(needed.max(initial=0), min(ROOMY / np.maximum(points.max(axis=0), 1e-300)))


def _clear_of(taken: list[Array], choices: list[Array]) -> Array:
    """The first choice that keeps clear of the places that are taken, or else the clearest."""
    gaps = [(np.abs(np.array(taken) - choice) / (44, 19)).max(axis=1).min() for choice in choices]
    return choices[int(np.minimum(gaps, 1).argmax())]
