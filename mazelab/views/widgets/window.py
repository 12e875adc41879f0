"""A show in a window of its own, for `mazerunner -v`."""

import time
from typing import Any

from matplotlib import pyplot

from mazelab.support.errors import UsageError
from mazelab.views.drawing.palette import MUTED
from mazelab.views.scenes.animation import Show

KEYS = "space: play or pause      ← →: step      home, end      + −: speed      q: close"
SECONDS = 15  # for the whole show, at first


class Window:
    def __init__(self, show: Show) -> None:
        self.show, self.step, self.is_playing = show, 0.0, True
        self.speed = max(4, show.last / SECONDS)  # steps a second
        pyplot.rcParams.update({"toolbar": "none", "figure.raise_window": True})
        self.figure = pyplot.figure("mazerunner", figsize=(9, 6.2))
        if self.figure.canvas.required_interactive_framework is None:
            raise UsageError(
                "-v cannot open a window, as there is no display or Python has no Tk; "
                "use -final PICFILE to get a picture instead"
            )
        self.figure.canvas.mpl_connect("key_press_event", self.on_key)
        self.timer, self.ticked = self.figure.canvas.new_timer(interval=30), time.monotonic()
        self.timer.add_callback(self.tick)

    def run(self) -> None:
        """Play, and return when the window is closed."""
        self.go(0)
        self.timer.start()
        pyplot.show()

    def tick(self) -> None:
        before, self.ticked = self.ticked, time.monotonic()
        if self.is_playing:
            self.go(self.step + self.speed * min(1, self.ticked - before))

    def on_key(self, event: Any) -> None:
        step = int(self.step)
        jumps = {"left": step - 1, "right": step + 1, "home": 0, "end": self.show.last}
        self.speed *= {"+": 2, "=": 2, "-": 0.5}.get(event.key, 1)
        if event.key in jumps:
            self.is_playing = False
            self.go(jumps[event.key])
        elif event.key == " ":
            self.is_playing = not self.is_playing
            self.go(step % self.show.last)

    def go(self, step: float) -> None:
        self.step = min(max(step, 0), self.show.last)
        self.is_playing &= self.step < self.show.last
        figure = self.show.still(int(self.step), self.figure)
        figure.axes[0].set_position((0, 0.07, 1, 0.93))
        figure.axes[0].set_aspect(1)
        words = f"{self.show.note}\n{KEYS}".strip()
        figure.text(0.5, 0.02, words, ha="center", color=MUTED, size=9, wrap=True)
        if manager := figure.canvas.manager:
            state = "playing" if self.is_playing else "paused"
            manager.set_window_title(
                f"mazerunner: step {int(self.step)} of {self.show.last}, {state}"
            )
        figure.canvas.draw_idle()
