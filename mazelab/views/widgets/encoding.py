"""An animation as the browser gets it, and the script that plays it there."""

import hashlib
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from mazelab.support.arrays import Array
from mazelab.views.drawing.shapes import Drawing
from mazelab.views.scenes.animation import Animation

FOLDER = Path(__file__).parents[1] / "js"
STYLE = "\n".join(file.read_text("utf-8") for file in sorted(FOLDER.glob("*.css")))


@cache
def linked(name: str) -> str:
    """An expression in JavaScript for the module of this name, to be awaited.

    A widget or a saved page is one text, with no server to fetch other modules from. So they
    travel with it, and link.js joins them up.
    """
    sources = {file.name: file.read_text("utf-8") for file in sorted(FOLDER.glob("*.js"))}
    link = sources.pop("link.js").replace("export default ", "").rstrip(";\n")
    text = as_script(sources)
    return f'({link})("{name}", {text}, "{hashlib.sha256(text.encode()).hexdigest()[:16]}")'


def as_script(value: Any) -> str:
    """JSON that is safe inside a script element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def encode(animation: Animation, carry: Callable[[bytes], Any] = memoryview) -> dict[str, Any]:
    """JSON, except that long arrays are bytes, in whatever form `carry` gives them."""

    def plain(value: Any) -> Any:
        if type(value) in (str, int, float, bool, type(None)):
            return value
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

    about = {
        "last": animation.last,
        "text": animation.text,
        "note": animation.note,
        "fault": animation.fault,
        "stays_at_end": animation.stays_at_end,
        "is_preview": animation.is_preview,
    }
    return plain(animation.data() | about)


def _array(array: Array, carry: Callable[[bytes], Any]) -> Any:
    if len(array) <= 64:
        return [None if number != number else round(number, 5) for number in array.tolist()]
    if array.dtype.kind != "f":
        least, most = int(array.min()), int(array.max())
        kinds = (
            kind
            for kind in (np.uint8, np.int16)
            if np.iinfo(kind).min <= least <= most <= np.iinfo(kind).max
        )
        array = array.astype(next(kinds, np.int32))
    return {"dtype": array.dtype.name, "bytes": carry(array.tobytes())}
