"""An animation in a window of its own, for `mazerunner -v`."""

import time
from typing import Any

from matplotlib import pyplot

from mazelab.support.errors import UsageError
from mazelab.views.drawing.painting import paint
from mazelab.views.drawing.palette import MUTED
from mazelab.views.drawing.shapes import paragraph, stack, words
from mazelab.views.scenes.animation import Drawn

KEYS = "space: play or pause      ← →: step      home, end      + −: speed      q: close"
SECONDS = 15  # for the whole animation, at first


class Window:
    def __init__(self, animation: Drawn) -> None:
        self.animation = animation
        self.step = 0.0
        self.is_playing = True
        self.speed = max(4, animation.last / SECONDS)  # steps a second
        pyplot.rcParams.update({"toolbar": "none", "figure.raise_window": True})
        self.figure = pyplot.figure("mazerunner", figsize=(9, 6.2))
        if self.figure.canvas.required_interactive_framework is None:
            raise UsageError(
                "-v cannot open a window, as there is no display or Python has no Tk; "
                "use -final PICFILE to get a picture instead"
            )
        self.figure.canvas.mpl_connect("key_press_event", self.on_key)
        self.ticked = time.monotonic()
        self.timer = self.figure.canvas.new_timer(interval=30)
        self.timer.add_callback(self.tick)

    def run(self) -> None:
        """Play, and return when the window is closed."""
        self.go(0)
        self.timer.start()
        pyplot.show()

    def tick(self) -> None:
        before = self.ticked
        self.ticked = time.monotonic()
        if self.is_playing:
            self.go(self.step + self.speed * min(1, self.ticked - before))

    def on_key(self, event: Any) -> None:
        step = int(self.step)
        jumps = {"left": step - 1, "right": step + 1, "home": 0, "end": self.animation.last}
        self.speed *= {"+": 2, "=": 2, "-": 0.5}.get(event.key, 1)
        if event.key in jumps:
            self.is_playing = False
            self.go(jumps[event.key])
        elif event.key == " ":
            self.is_playing = not self.is_playing
            self.go(0 if step == self.animation.last else step)

    def go(self, step: float) -> None:
        self.step = min(max(step, 0), self.animation.last)
        self.is_playing &= self.step < self.animation.last
        remarks = paragraph(self.animation.note, 12, MUTED), words(KEYS, 12, MUTED)
        figure = paint(stack(self.animation.drawing(int(self.step)), *remarks), self.figure)
        if manager := figure.canvas.manager:
            state = "playing" if self.is_playing else "paused"
            manager.set_window_title(
                f"mazerunner: step {int(self.step)} of {self.animation.last}, {state}"
            )
        figure.canvas.draw_idle()
