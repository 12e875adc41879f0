"""A graph's creation, pop by pop."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from mazelab.problems.journey import Journey
from mazelab.problems.problem import Problem
from mazelab.problems.states import StateGraph, create_graph
from mazelab.support.errors import LimitError
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, badge, stack
from mazelab.views.scenes.animation import Slides
from mazelab.views.scenes.graph import SMALL, GraphScene
from mazelab.views.scenes.scene import SWATCH, legend_drawing, swatches
from mazelab.views.scenes.states import number_of
from mazelab.views.widgets.view import View, control


class Pop(NamedTuple):
    vertex: int
    new: list[int]
    reclaimed: list[int]
    waiting: list[int]  # afterwards, the oldest first


def pops(graph: StateGraph) -> Iterator[Pop]:
    """What happened at each pop. The graph tells: it keeps its edges in the order of making."""
    known, popped = 1, set()
    for u, edges in graph.edges.items():
        ends = list(dict.fromkeys(v for v in edges if v is not None))
        new, reclaimed = [v for v in ends if v >= known], [v for v in ends if v < known]
        known += len(new)
        popped.add(u)
        yield Pop(u, new, reclaimed, [v for v in range(known) if v not in popped])


def watch_creation(problem: Problem, *, limit: int = SMALL) -> View:
    """Play `create_graph`, with a stack or a queue, as far as `limit` vertices."""
    frontier = control("frontier", ["stack", "queue"])
    return View(
        lambda frontier: _slides(problem, frontier, min(limit, SMALL)), {"frontier": frontier}
    )


def _slides(problem: Problem, frontier: Any, limit: int) -> Slides:
    try:
        graph, note = create_graph(problem, frontier=frontier, limit=limit), ""
    except LimitError as error:
        graph, note = error.graph, f"Stopped after {limit} vertices, with more still to come."
    scene = GraphScene(Journey(graph, None))
    numbers = [number_of(state, v) for v, state in enumerate(graph.states)]
    history = [Pop(-1, [0], [], [0]), *pops(graph)]

    def listed(vertices: list[int]) -> str:
        return ", ".join(numbers[v] for v in vertices) or "none"

    slides = []
    for step, pop in enumerate(history):
        picture = _graph_so_far(scene, history[: step + 1], numbers)
        waiting = _waiting(frontier, [numbers[v] for v in pop.waiting], scene.width)
        caption = f"Vertex {numbers[0]}, the start, waits on the {frontier}."
        if step:
            caption = f"Pop {numbers[pop.vertex]}.   New: {listed(pop.new)}.   "
            caption += f"Reclaimed: {listed(pop.reclaimed)}."
        slides.append((stack(picture, waiting, _legend(scene.width)), caption))
    order = listed([pop.vertex for pop in history[1:]])
    return Slides(slides, f"{graph!r}\nPopped in the order {order}. {note}".strip(), note)


def _graph_so_far(scene: GraphScene, history: list[Pop], numbers: list[str]) -> Drawing:
    drawing, now = scene.blank(), history[-1]
    for pop in history[1:]:
        for v in pop.new + pop.reclaimed:
            pen = (palette.PATH, 3) if pop is now else (palette.MUTED, 1.5)
            scene.edge(drawing, pop.vertex, v, *pen)
    for v in (v for pop in history for v in pop.new):
        (x, y), (w, h) = scene.at(v), scene.box
        fill = palette.FRONTIER if v in now.waiting else palette.EXPANDED
        rim = {"stroke": palette.WAY, "lw": 4} if v == now.vertex else {"stroke": palette.MUTED}
        drawing.box(x, y, w, h, fill, 8, **rim)
        scene.label(drawing, v)
        badge(drawing, x - w / 2, y - h / 2 - 3, 13, palette.INK, numbers[v])
        if v in now.new + now.reclaimed:
            scene.tag(
                drawing, x, y + h / 2 + 12, "new" if v in now.new else "reclaimed", palette.PATH, 15
            )
    return drawing


def _waiting(frontier: str, numbers: list[str], width: float) -> Drawing:
    drawing = Drawing(max(width, 560), 38)
    heading = "Stack, top first:" if frontier == "stack" else "Queue, front first:"
    drawing.write(14, 19, heading, 17, align="left", bold=True)
    entries = numbers[::-1] if frontier == "stack" else numbers
    fitting = int((drawing.width - 230) // 42)
    for i, number in enumerate(entries[:fitting] + ["…"] * (len(entries) > fitting)):
        drawing.box(215 + 42 * i, 19, 36, 30, palette.FRONTIER, 6)
        drawing.write(215 + 42 * i, 19, number, 17, bold=True)
    if not numbers:
        drawing.write(197, 19, "empty", 17, palette.MUTED, align="left")
    return drawing


def _legend(width: float) -> Drawing:
    edge = Drawing(SWATCH, SWATCH)
    edge.arrow([(0, 8), (16, 8)], palette.PATH, 2.5)
    return legend_drawing(swatches("frontier", "expanded") | {"new edge": edge}, max(width, 560))
