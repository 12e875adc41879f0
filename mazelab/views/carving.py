"""The backtracker, Prim's and Wilson's at work, watched from outside as they run."""

import inspect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mazelab.engine.tracing.trace import EXPANDED, FRONTIER
from mazelab.maze.carving.floor import Floor
from mazelab.maze.generator import CARVERS, new_rng, wall_between
from mazelab.maze.maze import Maze
from mazelab.support.text import counted
from mazelab.views.drawing.shapes import Drawing, stack, words
from mazelab.views.scenes.animation import Slides
from mazelab.views.scenes.legend import legend_drawing, swatches
from mazelab.views.scenes.maze import MazeScene

WANDERINGS = 600  # the most slides of Wilson's walks


class Step(NamedTuple):
    caption: str  # {0} and {1} stand for the rooms
    rooms: tuple[int, ...]  # the last is the current one
    frontier: Sequence[int] = ()  # or Wilson's walk
    falls: bool = False  # does the wall between the two rooms fall?


class WatchedFloor(Floor):
    """Keeps the choices that an algorithm makes."""

    def __init__(self, width: int, height: int, rng: np.random.RandomState) -> None:
        super().__init__(width, height, rng)
        self.chosen: list[int] = []

    def choose(self, choices: Sequence[int]) -> int:
        self.chosen.append(super().choose(choices))
        return self.chosen[-1]


def play_carving(maze: Maze, seed: int, algorithm: str) -> Slides:
    """How this algorithm made the maze from this seed."""
    floor = WatchedFloor(maze.width, maze.height, new_rng(seed))
    steps = list(STEPS[algorithm](floor))
    every = 1 + sum(not step.falls for step in steps) // WANDERINGS
    steps = [step for i, step in enumerate(steps) if step.falls or i % every == 0]
    steps.insert(0, Step("Every wall stands. The maze is one room, {0}.", (floor.middle,)))
    steps.append(Step("Every room is joined, by exactly one way.", ()))

    standing = np.ones((*maze.marks.shape, 2), bool)
    joined = {floor.middle}
    slides = []
    for step in steps:
        if step.falls:
            standing.ravel()[wall_between(step.rooms[0], step.rooms[1], maze.height)] = False
            joined.update(step.rooms)
        so_far = Maze(standing[..., 0], standing[..., 1], maze.marks)
        count = words(f"Walls fallen: {len(joined) - 1}", 15, bold=True)
        rooms = (f"({x},{y})" for x, y in maze.rooms(step.rooms))
        picture = _picture(so_far, list(joined), step, algorithm)
        slides.append((stack(count, picture), step.caption.format(*rooms)))
    inner = 2 * maze.size - maze.width - maze.height
    note = f"Of the steps that knock no wall down, 1 in {every} is shown." if every > 1 else ""
    return Slides(slides, f"{len(joined) - 1} of {inner} walls fall", note, len(slides) // 2)


def _picture(maze: Maze, joined: list[int], step: Step, algorithm: str) -> Drawing:
    scene = MazeScene(maze, (620, 340))
    if step.rooms:  # the marks are put in last
        scene.over = Drawing(0, 0)
    states = np.zeros(maze.size, np.uint8)
    states[joined] = EXPANDED
    states[list(step.frontier)] = FRONTIER
    is_line = algorithm != "prim" and len(step.frontier) > 1
    trail = scene.way(step.frontier) if is_line else None
    current = step.rooms[-1] if step.rooms else -1
    picture = scene.drawing(scene.states(np.arange(maze.size), states), trail, current)
    labels = "not joined", FRONTIERS[algorithm], "joined", "current"
    signs = swatches("unseen", "frontier", "expanded", "current").values()
    legend = legend_drawing(dict(zip(labels, signs, strict=True)), 620)
    return stack(Drawing(620, 0), picture, legend, gap=2)


def _backtracker(floor: WatchedFloor) -> Iterator[Step]:
    walls = CARVERS["backtracker"](floor, floor.middle)
    depth = 1
    for u, v in walls:
        frontier = list(inspect.getgeneratorlocals(walls)["frontier"])
        if back := depth + 1 - len(frontier):
            caption = f"A dead end. Back up {counted(back, 'room')}, to {{0}}."
            yield Step(caption, (u,), frontier[:-1])
        yield Step("Dig from {0} into {1}.", (u, v), frontier, falls=True)
        depth = len(frontier)


def _prim(floor: WatchedFloor) -> Iterator[Step]:
    walls = CARVERS["prim"](floor, floor.middle)
    for wall in walls:
        frontier = list(inspect.getgeneratorlocals(walls)["frontier"])
        yield Step("Take {1} from the frontier, and join it to {0}.", wall, frontier, falls=True)


def _wilson(floor: WatchedFloor) -> Iterator[Step]:
    walk: list[int] = []
    for wall in CARVERS["wilson"](floor, floor.middle):
        if floor.chosen:  # a whole walk came before this wall
            walk = [wall[0]]
            yield Step("Start a walk at {0}, the first room not joined.", (wall[0],), walk)
            for v in floor.chosen[:-1]:
                if v in walk:
                    walk = walk[: walk.index(v) + 1]
                    yield Step("Back at {0}, so the loop is erased.", (v,), walk)
                else:
                    walk = [*walk, v]
                    yield Step("Wander to {0}.", (v,), walk)
            yield Step("The walk meets the maze at {0}.", (floor.chosen[-1],), walk)
            floor.chosen.clear()
        walk = walk[1:]
        yield Step("Dig along the walk, from {0} into {1}.", wall, walk, falls=True)


STEPS = {"backtracker": _backtracker, "prim": _prim, "wilson": _wilson}
FRONTIERS = {"backtracker": "frontier (a stack)", "prim": "frontier", "wilson": "the walk"}
