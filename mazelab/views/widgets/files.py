"""Loading a file from the reader's computer, and saving one to it, wherever the kernel runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets


class FileButtons(anywidget.AnyWidget):
    """`load` is given a file's name and bytes, and `offer` gives those to download."""

    _esm = (Path(__file__).parents[1] / "js/files.js").read_text("utf-8")

    limit = traitlets.Integer().tag(sync=True)  # bytes; the browser refuses a larger file

    def __init__(
        self,
        limit: int,
        load: Callable[[str, bytes], None],
        offer: Callable[[], tuple[str, bytes]],
    ) -> None:
        super().__init__(limit=limit)
        self._load = load
        self._offer = offer
        self.on_msg(self._answer)

    def _answer(self, _: Any, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if message["kind"] == "download":
            name, data = self._offer()
            self.send({"name": name}, [data])
        else:
            self._load(message["name"], b"".join(buffers))
