"""A maze's vertices and edges, drawn over its walls."""

from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import Any

from mazelab.maze.maze import Maze
from mazelab.support.errors import LimitError
from mazelab.support.text import brief
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, stack, text_width
from mazelab.views.scenes.legend import legend_drawing, patch
from mazelab.views.scenes.maze import MazeScene

SMALLEST_ROOM = 24  # pixels, below which a label cannot be read
GROUP_COLOURS = palette.EXPANDED, palette.FRONTIER, palette.CUT_OFF, palette.GRASS, palette.FAINT


def graph_over(
    maze: Maze, labels: Mapping[Any, Any] | None = None, groups: Iterable[Iterable[Any]] = ()
) -> Drawing:
    """A disc for each room and a line for each edge.

    `labels` gives rooms a few characters each, in place of their vertices' numbers.
    `groups` are collections of rooms, which take five colours in turn.
    """
    scene = MazeScene(maze)
    if scene.pitch < SMALLEST_ROOM:
        raise LimitError(f"{maze!r} is too large to label; one floor of 28×18 rooms is the most")
    graph = maze.graph()
    edges = [(u, v) for u in range(maze.size) for v in graph.neighbors(u)]
    texts = {u: str(u) for u in range(maze.size)}
    if labels is not None:
        texts = {maze.vertex(room): brief(label, 6) for room, label in labels.items()}
    fills = {
        maze.vertex(room): colour
        for group, colour in zip(groups, cycle(GROUP_COLOURS))
        for room in group
    }
    rims = {maze.vertex(room): palette.PATH for room in maze.exits}
    if maze.entrance is not None:
        rims[maze.vertex(maze.entrance)] = palette.ENTRANCE

    drawing = scene.blank()
    drawing.place(scene.under)
    radius = 0.33 * scene.pitch
    for u, v in edges:
        a, b = scene.centres([u, v])
        if u not in graph.neighbors(v):
            tip = b + (a - b) * radius / abs(complex(*(a - b)))
            drawing.arrow([a, tip], palette.PORTAL)
        elif u < v:
            drawing.line([a, b], palette.PORTAL, 3)
    for u, (x, y) in enumerate(scene.centres(range(maze.size)).tolist()):
        rim = {"stroke": rims[u], "lw": 4} if u in rims else {"stroke": palette.PORTAL, "lw": 1.5}
        drawing.disc(x, y, radius, fills.get(u, palette.PAPER), **rim)
        if text := texts.get(u):
            size = min(radius, 1.4 * radius / text_width(text, 1))
            drawing.write(x, y, text, size, bold=True)
    legend = {
        "entrance": patch(palette.PAPER, palette.ENTRANCE, 3),
        "exit": patch(palette.PAPER, palette.PATH, 3),
    }
    return stack(drawing, legend_drawing(legend, 420), text=f"The graph of {maze!r}")
