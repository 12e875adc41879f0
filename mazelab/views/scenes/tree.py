"""A search's tree: the states that it met, each under the one that it came from."""

from collections.abc import Mapping

import numpy as np

from mazelab.problems.problem import Problem
from mazelab.support.arrays import Array
from mazelab.support.space import Space
from mazelab.views.drawing import layout, palette
from mazelab.views.drawing.shapes import Drawing
from mazelab.views.scenes.graph import segments
from mazelab.views.scenes.nodes import NOTE, NodeScene, box_round
from mazelab.views.scenes.states import small_drawing

TREE = 6000  # the most vertices that are drawn
WIDTH, WIDEST = 700, 1000  # pixels across: as a rule, and if more is needed to show the states
TALLEST = 640  # pixels for the levels that show their states, if all of them can
SHARED = 330  # and if they cannot
DOTS = 220  # pixels for the levels of dots
GAP = NOTE + 14  # between two levels of boxes


class TreeScene(NodeScene):
    """A root's parent is -1. States are shown as far down as they fit."""

    def __init__(self, problem: Problem, space: Space, parents: Mapping[int, int]) -> None:
        vertices = sorted(parents)  # which is the order of meeting
        index = {v: i for i, v in enumerate(vertices)}
        above = np.array([index.get(u, -1) for u in map(parents.__getitem__, vertices)])
        depth, breadth = layout.tree(above.tolist()).T
        order = np.lexsort((breadth, depth))
        levels = np.split(order, np.flatnonzero(np.diff(depth[order])) + 1)
        drawings, box = _fitting_states(problem, space, vertices, levels)
        shown = sum(level[0] in drawings for level in levels)  # levels
        cell = max(box[0] + 8, 84 if problem.heuristic else 0)
        width = max([cell * len(level) for level in levels[:shown]], default=0)
        width = max(width, WIDTH if shown < len(levels) else min(WIDTH, cell * (breadth.max() + 1)))

        points = np.zeros((len(vertices), 2))
        points[:, 0] = (breadth + 0.5) / (breadth.max() + 1) * width
        top = shown * (box[1] + GAP) + 8
        rise = min(40, (DOTS if shown else DOTS + SHARED - 100) / max(1, len(levels) - shown))
        points[:, 1] = top + (depth - shown) * rise + 4
        boxes = np.full_like(points, np.clip(min(width / (breadth.max() + 1), rise), 3, 11))
        for number, level in enumerate(levels[:shown]):
            wanted = points[level, 0] - cell / 2
            points[level, 0] = layout.keep_apart(wanted, cell, width - cell) + cell / 2
            points[level, 1] = number * (box[1] + GAP) + box[1] / 2 + 8
            boxes[level] = box
        points[:, 0] += 10
        height = (points[:, 1] + boxes[:, 1] / 2).max() + NOTE + 4
        super().__init__(problem, space, vertices, points, boxes, (width + 20, height))

        # An edge from centre to centre could pass behind a third box.
        self.stems = np.maximum(0, boxes[:, 1] - self.lw)
        down = self.stems[:, None] * (0, 0.5)
        children = np.flatnonzero(above >= 0)
        lines = segments((points + down)[above[children]], (points - down)[children])
        self.under.line(lines, palette.FAINT, 1)
        self.under.line(lines[depth[children] < shown], palette.MUTED, 1)
        for spot, drawing in drawings.items():
            self.put(self.over, vertices[spot], drawing)


def _fitting_states(
    problem: Problem, space: Space, vertices: list[int], levels: list[Array]
) -> tuple[dict[int, Drawing], Array]:
    """A drawing of each state in the top levels that have space, and a box that fits them all."""
    fitting: list[tuple[dict[int, Drawing], Array]] = [({}, np.zeros(2))]
    widest = 0
    for number, level in enumerate(levels, 1):
        widest = max(widest, len(level))
        if 48 * widest > WIDEST:
            break
        states = space.states([vertices[spot] for spot in level])
        drawings = {
            spot: small_drawing(problem, state)
            for spot, state in zip(level.tolist(), states, strict=True)
        }
        box = np.maximum(fitting[-1][1], np.max(list(map(box_round, drawings.values())), axis=0))
        cell = max(box[0] + 8, 84 if problem.heuristic else 0)
        if widest * cell > WIDEST or number * (box[1] + GAP) > TALLEST:
            break
        fitting.append((fitting[-1][0] | drawings, box))
    else:
        return fitting[-1]
    within = [fit for count, fit in enumerate(fitting) if count * (fit[1][1] + GAP) <= SHARED + GAP]
    return within[-1]
