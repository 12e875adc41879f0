"""The still picture of anything that has one."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from mazelab.engine.tracing.trace import EXPANDED
from mazelab.maze.graph import MazeGraph
from mazelab.maze.maze import Maze
from mazelab.problems.farmer import Banks
from mazelab.problems.journey import Journey
from mazelab.problems.puzzle import Board
from mazelab.problems.states import StateGraph
from mazelab.solving import Result
from mazelab.support.arrays import Array
from mazelab.support.space import Space
from mazelab.support.text import brief
from mazelab.views.drawing import palette
from mazelab.views.drawing.painting import paint
from mazelab.views.drawing.shapes import Drawing, fitted, in_rows, stack, words
from mazelab.views.scenes import states as glyphs
from mazelab.views.scenes.graph import SMALL, GraphScene, TreeScene, is_small
from mazelab.views.scenes.maze import MazeScene
from mazelab.views.scenes.scene import Scene, legend_drawing, swatches

PAGE = 860  # pixels across a notebook's page


def figure(thing: Any) -> Figure:
    """A matplotlib figure of a maze, a result, a graph, a state, a drawing or a chart."""
    return thing.figure if hasattr(thing, "figure") else paint(drawing_of(thing))


def drawing_of(thing: Any) -> Drawing:
    match thing:
        case Drawing():
            return thing
        case Maze():
            scene = MazeScene(thing)
            parts = [scene.drawing(scene.cells([], 0)), legend_drawing(scene.legend(), PAGE)]
        case Result():
            parts = _result(thing)
        case StateGraph():
            parts = [words(brief(thing, 90), 15, bold=True), _graph(thing)]
        case Banks():
            parts = [glyphs.river(thing)]
        case Board():
            parts = [glyphs.board(thing)]
        case _:
            raise TypeError(f"there is no picture of {thing!r:.60}")
    return stack(*parts, text=repr(thing))


def scene_of(subject: Any, space: Space, offers: Array, path: Any, **looks: Any) -> Scene:
    """The maze; or the problem's graph, if it is small; or else the tree of these offers."""
    if isinstance(space.graph, MazeGraph):
        scene = MazeScene(subject, **looks)
        scene.graph = space.graph
        return scene
    assert isinstance(space.graph, Journey)
    if is_small(space.graph.graph):
        return GraphScene(space.graph, space.start)
    return TreeScene(space.graph, space.start, offers, path)


def side_by_side(*results: Result, columns: int = 3) -> Drawing:
    """The final pictures of several searches of mazes, in rows, under one legend."""
    width = PAGE / min(columns, len(results)) - 34
    panels, legend = [], swatches("expanded", "path")
    for result in results:
        scene = MazeScene(result.subject, (width, 300), axes=False)
        title, figures = repr(result).rsplit(": ", 1)
        panels.append(
            stack(words(title, bold=True), words(figures, 13), _final(scene, result), gap=0)
        )
        legend |= scene.legend(result)
    rows = in_rows(panels, columns)
    return stack(*rows, legend_drawing(legend, PAGE), text="\n".join(map(repr, results)))


def _final(scene: Scene, result: Result) -> Drawing:
    return scene.drawing(scene.cells(result.was_expanded, EXPANDED), scene.path(result))


def _result(result: Result) -> list[Drawing]:
    title, graph = words(repr(result), 15, bold=True), result.space.graph
    if isinstance(graph, Journey) and not is_small(graph.graph):
        return [title, _strip(result.path)]
    scene = scene_of(result.subject, result.space, np.empty((0, 2)), [])
    legend = swatches(*["expanded"] * bool(result.expanded), "path") | scene.legend(result)
    picture = fitted(_final(scene, result), PAGE, 620)
    return [title, picture, legend_drawing(legend, max(picture.width, 420))]


def _graph(graph: StateGraph) -> Drawing:
    if graph.vertex_count > SMALL:
        first = _strip([graph.state(v) for v in range(12)], numbered=False)
        return stack(first, words("Too many to draw: these are the first 12.", 13, palette.MUTED))
    journey = Journey(graph, graph.vertex(graph.problem.goal))
    scene = GraphScene(journey)
    return fitted(scene.drawing(scene.cells([], 0)), PAGE, 620)


def _strip(states: list[Any], numbered: bool = True) -> Drawing:
    """States in rows. Of a long path, only the two ends."""
    tiles = []
    for i in range(len(states)) if len(states) <= 36 else [*range(17), None, *range(-18, 0)]:
        label = "" if i is None or not numbered else f"{i % len(states):,}"
        picture = words("…", 24) if i is None else glyphs.glyph(states[i])
        tiles.append(stack(picture, words(label, 12, palette.MUTED), gap=0))
    if not tiles:
        return Drawing(1, 1)
    each = max(1, int(PAGE // (max(tile.width for tile in tiles) + 14)))
    return stack(*in_rows(tiles, each))
