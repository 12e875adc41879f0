"""The generator at work: walls falling on the left, and up-trees merging on the right."""

import numpy as np

from mazelab.engine.tracing.trace import EXPANDED, FRONTIER, UNSEEN
from mazelab.maze.generator import generate, new_rng, rooms_beside, shuffled_walls
from mazelab.maze.maze import Maze
from mazelab.maze.uptrees import Forest, find, knock_down
from mazelab.support.arrays import Array
from mazelab.support.errors import UsageError, whole_number
from mazelab.views.carving import play_carving
from mazelab.views.drawing import layout, palette
from mazelab.views.drawing.shapes import Drawing, row, stack, words
from mazelab.views.scenes.animation import Slides
from mazelab.views.scenes.maze import MazeScene

ROOMS = 64  # the most whose trees can be drawn
CARVED_ROOMS = 400  # the most in which the other algorithms are played
RISE = 36  # pixels from a room up to its parent, at the least


def tree_height(up: Forest) -> int:
    """The most links from any room up to its root."""
    return int(layout.tree([max(parent, -1) for parent in up])[:, 0].max())


def final_forest(width: int, height: int, seed: int = 0, **options: bool) -> Forest:
    """The up-tree after generating a maze. The options are `weighted` and `compress`."""
    here, there = rooms_beside(shuffled_walls((1, width, height), new_rng(seed)), height)
    up = [-1] * (width * height)
    knock_down(up, here.tolist(), there.tolist(), **options)
    return up


def play_generation(
    width: int, height: int, seed: int = 0, *, algorithm: str = "uptrees", **options: bool
) -> Slides:
    """How `generate` makes its maze, a wall at a time. Up-trees take `final_forest`'s options."""
    rooms = whole_number("width", width, 1) * whole_number("height", height, 1)
    if algorithm == "uptrees" and rooms > ROOMS:
        raise UsageError(f"the up-trees can be drawn for up to {ROOMS} rooms")
    if rooms > CARVED_ROOMS:
        raise UsageError(f"a generator can be played for up to {CARVED_ROOMS} rooms")
    maze = generate(width, height, seed=seed, algorithm=algorithm)
    if algorithm == "uptrees":
        return _play_uptrees(maze.marks, seed, options)
    if options:
        raise UsageError(f"{algorithm} has no up-trees, so it takes no {' or '.join(options)}")
    return play_carving(maze, seed, algorithm)


def _play_uptrees(marks: Array, seed: int, options: dict[str, bool]) -> Slides:
    walls = shuffled_walls(marks.shape, new_rng(seed))
    standing = np.ones((*marks.shape, 2), bool)
    up = [-1] * marks.size

    def slide(tried: int, pair: tuple[int, ...], trees: list[int]) -> Drawing:
        maze = Maze(standing[..., 0], standing[..., 1], marks)
        counts = f"Walls tried: {tried} of {len(walls)}     Walls fallen: {(~standing).sum()}"
        counts += f"     Height: {tree_height(up)}"
        pictures = row(_rooms(maze, pair, trees), _trees(up, trees), gap=4)
        return stack(words(counts, 15, bold=True), pictures)

    caption = "Every wall stands, and every room is a tree of its own."
    slides = [(slide(0, (), [UNSEEN] * len(up)), caption)]
    here, there = (side.tolist() for side in rooms_beside(walls, marks.shape[-1]))
    for tried, (wall, a, b) in enumerate(zip(walls, here, there, strict=True), 1):
        roots = [find(up, v, compress=False) for v in range(len(up))]
        colours = {roots[b]: FRONTIER, roots[a]: EXPANDED}
        (falls,) = knock_down(up, [a], [b], **options)
        standing.ravel()[wall] = not falls
        if falls:
            root = find(up, a, compress=False)
            hung = roots[a] if root == roots[b] else roots[b]
            caption = (
                f"Rooms {a} and {b} were in different trees, so their wall has fallen. "
                f"The old root {hung} now hangs from {root}."
            )
        else:
            caption = f"Rooms {a} and {b} have the same root, {roots[a]}. Their wall stays."
        trees = [colours.get(root, UNSEEN) for root in roots]
        slides.append((slide(tried, (a, b), trees), caption))
    fallen = f"{(~standing).sum()} of {len(walls)} walls fall"
    return Slides(
        slides, f"{fallen}; the tree's height ends at {tree_height(up)}", cover=len(walls) // 2
    )


def _rooms(maze: Maze, pair: tuple[int, ...], trees: list[int]) -> Drawing:
    scene = MazeScene(maze, (290, 290), axes=False)
    scene.over, scene.stamps = scene.blank(), []  # the rooms hold their numbers instead
    for v, (x, y) in enumerate(scene.centres(range(maze.size)).tolist()):
        scene.over.write(x, y, str(v), 15, bold=v in pair)
    if pair:
        a, b = scene.centres(pair)
        ends = (a + b) / 2 + np.outer((-0.45, 0.45), (b - a)[::-1])
        scene.over.line(ends, palette.PATH, 4, dashed=trees[pair[0]] != trees[pair[1]])
    return scene.drawing(scene.states(np.arange(maze.size), np.array(trees, np.uint8)))


def _trees(up: Forest, trees: list[int]) -> Drawing:
    """The forest. A tall tree makes the picture taller, so that every arrow keeps its room."""
    parents = [max(parent, -1) for parent in up]
    depth, breadth = layout.tree(parents).T
    gap = min(64, 540 / (breadth.max() + 1))
    rise = np.clip(240 / max(1, depth.max()), RISE, 58)
    x = 280 + (breadth - breadth.max() / 2) * gap
    y = 24 + depth * rise
    r = min(13, gap / 2 - 1.5, 0.31 * rise)
    drawing = Drawing(560, y.max() + 16)
    for v, parent in enumerate(parents):
        if parent >= 0:
            tail = np.array([x[v], y[v] - r])
            way = (x[parent], y[parent]) - tail
            drawing.arrow([tail, tail + way * (1 - r / np.hypot(*way))], palette.MUTED, 1.2)
    for v, parent in enumerate(parents):
        drawing.disc(
            x[v], y[v], r, palette.STATES[trees[v]], stroke=palette.INK, lw=1 + (parent < 0)
        )
        drawing.write(x[v], y[v], str(v), 1.05 * r)
    return drawing
