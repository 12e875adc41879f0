"""A view is ipywidgets controls above a canvas, and a function from their values to a show."""

from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets

from mazelab.engine.faults import explain
from mazelab.support.errors import MazeError
from mazelab.support.files import AnyPath
from mazelab.views.drawing.painting import png
from mazelab.views.scenes.animation import Slides, show_of
from mazelab.views.widgets.export import export
from mazelab.views.widgets.lifetime import belongs_to_this_cell, close_parts
from mazelab.views.widgets.player import Canvas, encode


class View(widgets.VBox):
    """Calls `build` with the controls' values, at first and whenever one changes."""

    def __init__(
        self,
        build: Callable[..., Any],
        controls: dict[str, Any] | None = None,
        buttons: Sequence[Any] = (),
        at_end: bool = False,
        **canvas: bool,
    ) -> None:
        self.build, self.controls = build, controls or {}
        self.show = show_of(self._build())
        step = -1 if at_end and not isinstance(self.show, Slides) else 0
        self.canvas = Canvas(show=encode(self.show), seek=[step, 0], **canvas)
        self.printed = widgets.Output()  # for progress bars, and whatever a student's search prints
        self.bar = widgets.Box([*self.controls.values(), *buttons]).add_class("mz-controls")
        super().__init__([self.bar, self.printed, self.canvas])
        for old in belongs_to_this_cell(self):
            self.take_over_from(old)
        for control in self.controls.values():
            control.observe(self.refresh, "value")

    def take_over_from(self, old: Any) -> None:
        """Keep whatever is worth keeping of a view that this cell made when it was last run."""

    def refresh(self, *_: Any) -> None:
        """Build the show again. If that fails, the old one stays and the cause is shown."""
        failure: Exception | None = None
        self.printed.outputs = ()
        with self.printed:
            try:
                self.show = show_of(self._build())
            except Exception as error:
                failure = error
            except KeyboardInterrupt:
                failure = MazeError("Stopped, so this picture is still of the earlier settings")
        with self.canvas.hold_sync():
            self.canvas.error = explain(failure) if failure else ""
            if not failure:
                self.canvas.show = encode(self.show)
        if failure and not isinstance(failure, MazeError):
            raise failure

    def _build(self) -> Any:
        return self.build(**{name: control.value for name, control in self.controls.items()})

    def seek(self, step: int) -> None:
        """Move the slider to this step. -1 is the last."""
        self.canvas.seek = [step, self.canvas.seek[1] + 1]

    def save(self, path: AnyPath, *, overwrite: bool = False) -> None:
        """Write what is showing as a .html page that plays offline, or as a .gif."""
        export(self.show, path, overwrite)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            close_parts(self)
        super().close()

    def __repr__(self) -> str:
        return self.show.text if hasattr(self, "show") else "View"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The widget, and for a notebook that is not running a picture and its figures."""
        image, size = png(self.show.still(self.show.cover))
        bundle = super()._repr_mimebundle_(**options) or {}
        return bundle | {"text/plain": repr(self), "image/png": image}, {"image/png": size}


def control(name: str, choice: Any) -> Any:
    """A slider for (least, most[, step[, first]]), a box to tick for a bool, or else a menu."""
    label = {"description": name.replace("_", " ")}
    if isinstance(choice, widgets.Widget):
        return choice
    if isinstance(choice, bool):
        return widgets.Checkbox(choice, indent=False, **label)
    if not isinstance(choice, tuple):
        return widgets.Dropdown(
            options=list(choice.items() if isinstance(choice, dict) else choice), **label
        )
    is_whole = all(isinstance(number, int) for number in choice)
    settings = {"step": 1 if is_whole else (choice[1] - choice[0]) / 20, "value": choice[0]}
    settings |= dict(zip(("min", "max", "step", "value"), choice, strict=False))
    return (widgets.IntSlider if is_whole else widgets.FloatSlider)(**settings, **label)


def button(label: str, action: Callable[[], object]) -> Any:
    made = widgets.Button(description=label)
    made.on_click(lambda _: action())
    return made


def explore(build: Callable[..., Any], *, on_release: bool = False, **choices: Any) -> View:
    """Controls for the arguments of `build`, above whatever it returns.

    That may be a maze, a result, a graph, a chart, or a `replay` of searches.
    With `on_release`, a slider calls it only when let go, which suits slow work.
    """
    controls = {name: control(name, choice) for name, choice in choices.items()}
    for made in controls.values() if on_release else ():
        made.continuous_update = False
    return View(build, controls, at_end=True)
