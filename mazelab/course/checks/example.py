"""The picture in a verdict: what the search did on the trial that it fails, beside a right path."""

from typing import Any

from mazelab.course.checks.attempt import Attempt
from mazelab.course.checks.rules import exact
from mazelab.engine.tracing.trace import EXPANDED, FRONTIER
from mazelab.support.text import counted

WIDTH = 400  # pixels, for each of two panels


class Example:
    """`subject` is the maze or graph, which `watch` and `step_through` take too.

    `returned` and `right` are paths, as rooms or as the names of vertices.
    """

    def __init__(self, attempt: Attempt, step: int | None, shows_right_path: bool) -> None:
        self._attempt = attempt
        self._step = step  # the expansion to show, rather than the end
        self._shows_right_path = shows_right_path and bool(attempt.trial.right_path)
        self.subject = attempt.trial.subject
        self._space = self.subject.space()
        self.returned = self._space.states(attempt.path)
        self.right = self._space.states(attempt.measured.right_path)

    def __repr__(self) -> str:
        trial = self._attempt.trial
        if trial.maze:
            return str(trial.maze)
        names = trial.names
        goals = " or ".join(names[u] for u in sorted(trial.goals))
        lines = [f"From {names[trial.start]} to {goals}"]
        lines += [f"{names[u]} → {names[v]} costs {exact(cost)}" for u, v, cost in trial.steps]
        if any(trial.estimates):
            lines += [f"h({names[u]}) = {exact(h)}" for u, h in enumerate(trial.estimates)]
        return "\n".join(lines)

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]] | None:
        return self.drawing()._repr_png_()

    def drawing(self) -> Any:
        """A check that passes should not pay for importing what draws."""
        from mazelab.views.drawing.shapes import fitted, in_rows, stack, words
        from mazelab.views.scenes.choosing import whole_scene
        from mazelab.views.scenes.legend import legend_drawing, swatches
        from mazelab.views.scenes.notes import estimate_notes

        attempt = self._attempt
        width = 2 * WIDTH if attempt.trial.size > 20 else WIDTH
        scene = whole_scene(self.subject, self._space, bounds=(width - 40, 240))
        if scene is None:
            return words(f"A graph of {attempt.trial.size} vertices, too large to draw.")
        notes = estimate_notes(scene)
        shown = ["expanded"]
        pictures = {}
        if self._step is not None:
            current = attempt.order[self._step]
            picture = scene.drawing(self._states_at(scene, self._step), None, current, notes)
            pictures[f"Your search, at expansion {self._step + 1}"] = picture
            shown += ["frontier", "current"]
        if self._step is None or attempt.path:
            states = scene.states(attempt.order + attempt.backward_order, EXPANDED)
            picture = scene.drawing(states, scene.path(attempt.path), notes=notes)
            pictures[self._title("Your search", attempt.path)] = picture
        if self._shows_right_path:
            right = attempt.measured.right_path
            picture = scene.drawing(trail=scene.path(right), notes=notes)
            pictures[self._title("A right path", right)] = picture
        if attempt.path or self._shows_right_path:
            shown.append("path")
        panels = [
            stack(words(title, bold=True), fitted(picture, width, 420), gap=0)
            for title, picture in pictures.items()
        ]
        each = max(1, int((2 * WIDTH + 40) // max(panel.width for panel in panels)))
        legend = legend_drawing(swatches(*shown) | scene.legend(), 2 * WIDTH)
        return stack(*in_rows(panels, each), legend)

    def _states_at(self, scene: Any, step: int) -> Any:
        expanded = self._attempt.order[:step]
        met = [v for u in expanded for v in self._attempt.trial.edges[u]]
        return scene.states(met + expanded, [FRONTIER] * len(met) + [EXPANDED] * len(expanded))

    def _title(self, whose: str, path: list[int]) -> str:
        attempt = self._attempt
        if not path:
            return f"{whose}, as far as it got" if attempt.error else f"{whose}: no path"
        if attempt.kind.weighs:
            return f"{whose}: cost {exact(attempt.trial.length(path))}"
        return f"{whose}: {counted(len(path) - 1, 'step')}"
