"""The generator at work: walls falling on the left, and up-trees merging on the right."""

import numpy as np

from mazelab.engine.tracing.trace import EXPANDED, FRONTIER
from mazelab.maze.generator import generate, new_rng, rooms_beside, shuffled_walls
from mazelab.maze.maze import Maze
from mazelab.maze.uptrees import Forest, find, knock_down
from mazelab.support.errors import UsageError
from mazelab.views.drawing import layout, palette
from mazelab.views.drawing.shapes import Drawing, row
from mazelab.views.scenes.animation import Slides
from mazelab.views.scenes.maze import MazeScene

ROOMS = 64  # the most whose trees can be drawn


def tree_height(up: Forest) -> int:
    """The most links from any room up to its root."""
    return int(layout.tree([max(parent, -1) for parent in up])[:, 0].max())


def final_forest(width: int, height: int, seed: int = 0, **options: bool) -> Forest:
    """The up-tree after generating a maze. The options are `weighted` and `compress`."""
    here, there = rooms_beside(shuffled_walls((1, width, height), new_rng(seed)), height)
    up = [-1] * (width * height)
    knock_down(up, here.tolist(), there.tolist(), **options)
    return up


def play_generation(width: int, height: int, seed: int = 0, **options: bool) -> Slides:
    """How `generate` makes its maze, a wall at a time. The options are those of `final_forest`."""
    marks = generate(width, height, seed=seed).marks
    if marks.size > ROOMS:
        raise UsageError(f"the up-trees can be drawn for up to {ROOMS} rooms")
    walls = shuffled_walls(marks.shape, new_rng(seed))
    standing, up = np.ones((*marks.shape, 2), bool), [-1] * marks.size

    def slide(pair: tuple[int, ...], trees: list[int]) -> Drawing:
        maze = Maze(standing[..., 0], standing[..., 1], marks)
        return row(_rooms(maze, pair, trees), _trees(up, trees), gap=4)

    slides = [(slide((), [0] * len(up)), "Every wall stands, and every room is a tree of its own.")]
    for wall, a, b in zip(
        walls, *(side.tolist() for side in rooms_beside(walls, height)), strict=True
    ):
        roots = [find(up, v, compress=False) for v in range(len(up))]
        trees = [EXPANDED if root == roots[a] else FRONTIER * (root == roots[b]) for root in roots]
        (falls,) = knock_down(up, [a], [b], **options)
        standing.ravel()[wall] = not falls
        caption = f"Rooms {a} and {b} have the same root, {roots[a]}. Their wall stays."
        if falls:
            caption = f"Room {a} has root {roots[a]} and room {b} has root {roots[b]}. "
            caption += "Their wall falls, and the trees merge."
        slides.append((slide((a, b), trees), caption))
    fallen = f"{(~standing).sum()} of {len(walls)} walls fall"
    return Slides(
        slides, f"{fallen}; the tree's height ends at {tree_height(up)}", cover=len(walls) // 2
    )


def _rooms(maze: Maze, pair: tuple[int, ...], trees: list[int]) -> Drawing:
    scene = MazeScene(maze, (290, 290), axes=False)
    scene.over, scene.has_signs = Drawing(0, 0), False  # the rooms hold their numbers instead
    for v, (x, y) in enumerate(scene.centres(range(maze.size)).tolist()):
        scene.over.write(x, y, str(v), 15, bold=v in pair)
    if pair:
        a, b = scene.centres(pair)
        ends = (a + b) / 2 + np.outer((-0.45, 0.45), (b - a)[::-1])
        scene.over.line(ends, palette.PATH, 4, dashed=trees[pair[0]] != trees[pair[1]])
    return scene.drawing(scene.cells(np.arange(maze.size), np.array(trees, np.uint8)))


def _trees(up: Forest, trees: list[int]) -> Drawing:
    drawing, parents = Drawing(560, 240), [max(parent, -1) for parent in up]
    depth, breadth = layout.tree(parents).T
    gap = min(38, 540 / (breadth.max() + 1))
    x = 280 + (breadth - breadth.max() / 2) * gap
    y = 26 + depth * min(58, 196 / max(1, depth.max()))
    r = min(13, gap / 2 - 0.5)
    for v, parent in enumerate(parents):
        if parent >= 0:
            way = np.array([x[parent] - x[v], y[parent] - y[v]])
            tip = (x[v], y[v]) + way * (1 - r / np.hypot(*way))
            drawing.arrow([(x[v], y[v]), tip], palette.MUTED, 1.2)
    for v, parent in enumerate(parents):
        drawing.disc(
            x[v], y[v], r, palette.STATES[trees[v]], stroke=palette.INK, lw=1 + (parent < 0)
        )
        drawing.write(x[v], y[v], str(v), 1.05 * r)
    return drawing
