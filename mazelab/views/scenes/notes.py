"""The figures under a graph's vertices: g, the cost so far; h, the estimate; and f, their sum."""

from typing import Any, Literal

from mazelab.engine.tracing.trace import CURRENT, FRONTIER, Trace
from mazelab.support.space import Space
from mazelab.support.text import number_text
from mazelab.views.scenes.nodes import NodeScene
from mazelab.views.scenes.scene import Scene

Measure = Literal["f", "g", "h", "other"]


def cost_via(trace: Trace, space: Space, step: int, v: int) -> Any:
    """The g that v has by way of the vertex which was expanded at this step."""
    if step < 0:
        return 0
    u = int(trace.steps.current[step])
    is_forward = v in space.graph.neighbors(u)
    return trace.steps.distance[step] + space.graph.cost(*((u, v) if is_forward else (v, u)))


def measure_of(trace: Trace, space: Space) -> Measure:
    """What the search's priorities prove to be. A frontier that has none goes with g."""
    entries = trace.entries
    if entries.kind != "heap":
        return "g"
    fitting: list[Measure] = ["g"]
    if "estimate" in trace.asked:
        fitting = ["f", "h", "g"] if "cost" in trace.asked else ["h", "f", "g"]
    for entry, priority in enumerate(entries.priority[:2000]):
        v = int(entries.vertex[entry])
        step = int(entries.from_step[entry])
        if priority is None or v < 0:
            return "other"
        if step >= 0:  # many a search gives the start a priority of 0
            g = cost_via(trace, space, step, v)
            h = space.graph.estimate(v)
            values = {"f": g + h, "g": g, "h": h}
            fitting = [measure for measure in fitting if values[measure] == priority]
    return fitting[0] if fitting else "other"


def estimate_notes(scene: Scene) -> dict[int, str]:
    """For each spot that has space, its estimate."""
    if not isinstance(scene, NodeScene):
        return {}
    estimates = {scene.spot_of[v]: scene.estimate(v) for v in _with_space(scene)}
    return {spot: f"h = {number_text(h)}" for spot, h in estimates.items() if h is not None}


class Notes:
    """`at_first` is by spot, and `of_event` has the note that an event brings, if it brings one."""

    def __init__(self, trace: Trace, scene: Scene) -> None:
        self.trace = trace
        self.at_first: dict[int, str] = {}
        self.of_event: dict[int, tuple[int, str]] = {}  # a spot, and its note
        self.key = ""  # what a note means
        if isinstance(scene, NodeScene) and trace.steps.distance[0] is not None:
            self._write(scene)

    def _write(self, scene: NodeScene) -> None:
        trace = self.trace
        events = self.trace.events
        noted = set(_with_space(scene))
        has_estimates = scene.estimate(scene.space.start) is not None
        measure = measure_of(trace, scene.space) if has_estimates else "g"
        if measure != "g":
            self.at_first = estimate_notes(scene)
        keys = {"g": "g: cost so far", "h": "h: estimate", "f": "f = g + h"}
        self.key = keys.get(measure, "g: cost so far, h: estimate") if noted else ""
        beginnings = set(events.starts.tolist())
        waiting: dict[int, Any] = {}  # the g of each vertex's entry that will leave first
        for event, v in enumerate(events.vertex.tolist() if measure != "h" else []):
            if event in beginnings:
                waiting.clear()
            if v not in noted:
                continue
            g = cost_via(trace, scene.space, int(events.from_step[event]), v)
            if events.state[event] == CURRENT:  # the goal, at the end
                g = trace.steps.distance[-1]
            before = waiting.pop(v, None)
            if events.state[event] == FRONTIER:
                g = waiting[v] = g if before is None else _first_out(trace, before, g)
            self.of_event[event] = scene.spot_of[v], _text(measure, g, scene.estimate(v))

    def at(self, step: int) -> dict[int, str]:
        known = range(self.trace.events.starts[step], self.trace.events.ends[step])
        return self.at_first | dict(note for event, note in self.of_event.items() if event in known)


def _with_space(scene: NodeScene) -> list[int]:
    assert scene.sizes is not None
    sized = zip(scene.vertices, scene.sizes.tolist(), strict=True)
    return [v for v, size in sized if scene.note_offsets[size] is not None]


def _first_out(trace: Trace, older: Any, newer: Any) -> Any:
    if trace.entries.kind == "queue":
        return older
    return newer if trace.entries.kind in ("stack", "calls") else min(older, newer)


def _text(measure: Measure, g: Any, h: Any) -> str:
    if measure == "g" or h is None:
        return f"g = {number_text(g)}"
    if measure == "f":
        return f"{number_text(g + h)}={number_text(g)}+{number_text(h)}"
    return f"g {number_text(g)}, h {number_text(h)}"
