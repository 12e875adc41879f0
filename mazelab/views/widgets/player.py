"""The one widget that paints in the browser. A show is sent to it once, and then plays there."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import numpy as np
import traitlets

from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing
from mazelab.views.scenes.animation import Show

FOLDER = Path(__file__).parents[1] / "js"
PARTS = "page", "painter", "transport", "scenes", "lane", "panels", "strokes", "stages", "main"
SCRIPT = "\n".join((FOLDER / f"{part}.js").read_text("utf-8") for part in PARTS)  # one module
STYLE = (FOLDER / "player.css").read_text("utf-8")
COLOURS = {name: value for name, value in vars(palette).items() if name.isupper()}


class Canvas(anywidget.AnyWidget):
    _esm, _css = SCRIPT, STYLE

    show = traitlets.Dict().tag(sync=True)
    seek = traitlets.List([0, 0]).tag(sync=True)  # [step, a count so that a repeat is noticed]
    error = traitlets.Unicode().tag(sync=True)  # why a control could not make a new show
    clickable = traitlets.Bool().tag(sync=True)
    editable = traitlets.Bool().tag(sync=True)
    strokes: Any = traitlets.List().tag(sync=True)  # from the browser: the latest drags on a maze


def encode(show: Show, carry: Callable[[bytes], Any] = memoryview) -> dict[str, Any]:
    """The show as JSON, except that long arrays are bytes, in whatever form `carry` gives them."""

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        if isinstance(value, Drawing):
            return plain({"width": value.width, "height": value.height, "shapes": value.shapes})
        if isinstance(value, bytes):
            return {"dtype": "uint8", "bytes": carry(value)}
        if isinstance(value, np.ndarray):
            return _array(value.ravel(), carry)
        return value.item() if isinstance(value, np.generic) else value

    about = {"last": show.last, "text": show.text, "note": show.note, "fault": show.fault}
    return plain(show.data() | about | {"colours": COLOURS})


def _array(array: Any, carry: Callable[[bytes], Any]) -> Any:
    if len(array) <= 64:
        return [None if number != number else round(number, 2) for number in array.tolist()]
    if array.dtype.kind != "f":
        array = array.astype(np.int16 if max(array.max(), -int(array.min())) < 2**15 else np.int32)
    return {"dtype": array.dtype.name, "bytes": carry(array.tobytes())}
