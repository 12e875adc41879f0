"""A graph's creation, pop by pop."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mazelab.creation import StateGraph
from mazelab.engine.creating import create_graph
from mazelab.problems.problem import Problem
from mazelab.support.errors import LimitError
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, badge, stack
from mazelab.views.scenes.animation import Slides
from mazelab.views.scenes.graph import GraphScene
from mazelab.views.scenes.legend import SWATCH, legend_drawing, patch
from mazelab.views.scenes.states import number_of

BADGE = 13  # the radius of the disc round a vertex's number
RIMS = {"new": palette.PATH, "reclaimed": palette.ENTRANCE}


class Pop(NamedTuple):
    vertex: int
    new: list[int]
    reclaimed: list[int]
    waiting: list[int]  # afterwards, the oldest first


def pops(graph: StateGraph) -> Iterator[Pop]:
    """What happened at each pop. The graph tells: it keeps its edges in the order of making."""
    known = 1
    popped = set()
    for u, edges in graph.edges.items():
        ends = list(dict.fromkeys(edges.values()))
        new = [v for v in ends if v >= known]
        reclaimed = [v for v in ends if v < known]
        known += len(new)
        popped.add(u)
        yield Pop(u, new, reclaimed, [v for v in range(known) if v not in popped])


def creation_slides(problem: Problem, frontier: Literal["stack", "queue"], limit: int) -> Slides:
    note = ""
    try:
        graph = create_graph(problem, frontier=frontier, limit=limit)
    except LimitError as error:
        graph = error.graph
        note = f"Stopped after {limit} vertices, with more still to come."
    scene = GraphScene(problem, graph.as_created(), bare=True)
    numbers = [number_of(state, v) for v, state in enumerate(graph.states)]
    history = [Pop(-1, [0], [], [0]), *pops(graph.packed)]

    def listed(vertices: list[int]) -> str:
        return ", ".join(numbers[v] for v in vertices) or "none"

    slides = []
    for step, pop in enumerate(history):
        so_far = _graph_so_far(scene, history[: step + 1], numbers)
        waiting = _waiting(frontier, [numbers[v] for v in pop.waiting], scene.width)
        caption = f"Vertex {numbers[0]}, the start, waits on the {frontier}."
        if step:
            caption = f"Pop {numbers[pop.vertex]}.   New: {listed(pop.new)}.   "
            caption += f"Reclaimed: {listed(pop.reclaimed)}."
        slides.append((stack(so_far, waiting, _legend(scene.width)), caption))
    order = listed([pop.vertex for pop in history[1:]])
    return Slides(slides, f"{graph!r}\nPopped in the order {order}. {note}".strip(), note)


def _graph_so_far(scene: GraphScene, history: list[Pop], numbers: list[str]) -> Drawing:
    """The edges come last, so that nothing hides one."""
    drawing = scene.blank()
    now = history[-1]
    rims = dict.fromkeys(now.new, RIMS["new"]) | dict.fromkeys(now.reclaimed, RIMS["reclaimed"])
    rims[now.vertex] = palette.WAY
    for v in (v for pop in history for v in pop.new):
        x, y = scene.at(v)
        w, h = scene.box(v)
        fill = palette.FRONTIER if v in now.waiting else palette.EXPANDED
        drawing.box(
            x, y, w, h, fill, 8, stroke=rims.get(v, palette.MUTED), lw=4 if v in rims else 1
        )
        scene.put(drawing, v, scene.drawings[v])
        corner = max(x - w / 2, BADGE + 2), y - h / 2 - 3
        badge(drawing, *corner, BADGE, rims.get(v, palette.INK), numbers[v])
    for pop in history[1:]:
        colour, lw = (palette.PATH, 3) if pop is now else (palette.MUTED, 1.5)
        for v in pop.new + pop.reclaimed:
            scene.arrow(drawing, pop.vertex, v, colour, lw)
    return drawing


def _waiting(frontier: str, numbers: list[str], width: float) -> Drawing:
    drawing = Drawing(max(width, 560), 38)
    heading = "Stack, top first:" if frontier == "stack" else "Queue, front first:"
    drawing.write(14, 19, heading, 17, align="left", bold=True)
    entries = numbers[::-1] if frontier == "stack" else numbers
    fitting = int((drawing.width - 230) // 42)
    if len(entries) > fitting:
        entries = [*entries[:fitting], "…"]
    for i, number in enumerate(entries):
        drawing.box(215 + 42 * i, 19, 36, 30, palette.FRONTIER, 6)
        drawing.write(215 + 42 * i, 19, number, 17, bold=True)
    if not numbers:
        drawing.write(197, 19, "empty", 17, palette.MUTED, align="left")
    return drawing


def _legend(width: float) -> Drawing:
    edge = Drawing(SWATCH, SWATCH)
    edge.arrow([(0, 8), (16, 8)], palette.PATH, 2.5)
    legend = {"waiting": patch(palette.FRONTIER), "done": patch(palette.EXPANDED)}
    rims = {"popped": palette.WAY} | RIMS
    legend |= {label: patch(palette.PAPER, colour, 2.5) for label, colour in rims.items()}
    return legend_drawing(legend | {"new edge": edge}, max(width, 560))
