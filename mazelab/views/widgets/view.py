"""A view is controls above a player, and a function from their values to an animation."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets
from IPython.display import display

from mazelab.engine.faults import explain
from mazelab.support.files import AnyPath
from mazelab.views.scenes.animation import Animation, Slides, animation_of
from mazelab.views.widgets.controls import control
from mazelab.views.widgets.encoding import encode
from mazelab.views.widgets.export import export
from mazelab.views.widgets.lifetime import close_at_next_run, close_parts
from mazelab.views.widgets.player import Player
from mazelab.views.widgets.stored import StoredPicture

STOPPED = "Stopped, so this picture is still of the earlier settings."
AFTER_STOP = 0.5  # seconds in which a change is one that was already waiting, and is stopped too


class View(widgets.VBox):
    """Calls `build` with the controls' values, at first and whenever one changes."""

    def __init__(
        self,
        build: Callable[..., Any],
        controls: dict[str, Any] | None = None,
        buttons: Sequence[Any] = (),
        at_end: bool = False,
        **player: bool,
    ) -> None:
        self.build = build
        self.controls = controls or {}
        self._showing = animation_of(self._build()).finished()
        self.stored = StoredPicture()
        step = -1 if at_end and not isinstance(self.animation, Slides) else 0
        self.player = Player(
            animation=encode(self.animation),
            seek=[step, 0],
            live_style=self.stored.live_style,
            **player,
        )
        self.printed = widgets.Output()  # for progress bars, and whatever a student's search prints
        self.bar = widgets.Box([*self.controls.values(), *buttons]).add_class("mz-controls")
        super().__init__([self.bar, self.printed, self.player])
        self.add_class("mz-view")
        self._stored_outputs: list[Any] = []
        self._stopped_at = -AFTER_STOP
        close_at_next_run(self)
        self.player.on_msg(lambda _, message, __: self.on_message(message))
        for made in self.controls.values():
            made.observe(self._on_change, "value")

    @property
    def animation(self) -> Animation:
        """What is showing, in full."""
        self._finish()
        return self._showing

    def on_message(self, message: dict[str, Any]) -> None:
        """The browser pings whenever a control is used, and later has any preview finished."""
        if "ping" in message:
            self.player.send({"pong": True})
        elif "finish" in message:
            self._finish()

    def _finish(self) -> None:
        if self._showing.is_preview:
            self._load_player(self._showing.finished(), is_sequel=True)

    def _on_change(self, change: Any) -> None:
        if time.monotonic() > self._stopped_at + AFTER_STOP:
            self.refresh()

    def refresh(self) -> None:
        """Build the animation again. If that fails, the old one stays and the cause is shown."""
        self.printed.outputs = ()
        with self.printed, self.player.hold_sync():
            try:
                self._load_player(animation_of(self._build()))
                self.player.error = ""
            except Exception as failure:
                self.player.error = explain(failure)
            except KeyboardInterrupt:
                self.player.error = STOPPED
                self._stopped_at = time.monotonic()

    def _load_player(self, animation: Animation, is_sequel: bool = False) -> None:
        """The sequel to a preview is shown from the same step."""
        self.player.animation = encode(animation) | ({"is_sequel": True} if is_sequel else {})
        self._showing = animation

    def _build(self) -> Any:
        return self.build(**{name: made.value for name, made in self.controls.items()})

    def seek(self, step: int) -> None:
        """Move the slider to this step. -1 is the last."""
        self._finish()
        self.player.seek = [step, self.player.seek[1] + 1]

    def save(self, path: AnyPath, *, step: int | None = None, overwrite: bool = False) -> None:
        """Write a .html page that plays offline, a .gif, or a still: .png, .svg or .pdf.

        A still is of this `step`. Without one it is of the end, or as a PDF a page for each step.
        """
        export(self.animation, path, step, overwrite)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            close_parts(self)
        super().close()

    def __repr__(self) -> str:
        return self._showing.text if hasattr(self, "_showing") else "View"

    def stored_output(self) -> dict[str, Any]:
        return self.stored.output(self.animation)

    def update_stored_outputs(self) -> None:
        """Let the notebook keep what is showing now."""
        for handle in self._stored_outputs:
            handle.update(self.stored_output(), raw=True)

    def _ipython_display_(self) -> None:
        live = self._repr_mimebundle_()
        del live["text/plain"]  # which the stored output has
        display(live, raw=True)
        if handle := display(self.stored_output(), raw=True, display_id=True):
            self._stored_outputs.append(handle)


def explore(build: Callable[..., Any], *, on_release: bool = False, **choices: Any) -> View:
    """Controls for the arguments of `build`, above whatever it returns.

    That may be a maze, a result, a graph, a chart, or a `replay` of searches.
    With `on_release`, a slider calls it only when let go, which suits slow work.
    """
    controls = {name: control(name, choice) for name, choice in choices.items()}
    if on_release:
        for made in controls.values():
            made.continuous_update = False
    return View(build, controls, at_end=True)
