"""Loading a file from the reader's computer, and saving one to it, wherever the kernel runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets


class FileButtons(anywidget.AnyWidget):
    """`load` is given a file's name and bytes, and `refuse` the reason why one was not sent.

    `offer` gives the name and bytes to download.
    """

    _esm = (Path(__file__).parents[1] / "js/files.js").read_text("utf-8")

    limit = traitlets.Integer().tag(sync=True)  # bytes

    def __init__(
        self,
        limit: int,
        load: Callable[[str, bytes], None],
        refuse: Callable[[str], None],
        offer: Callable[[], tuple[str, bytes]],
    ) -> None:
        super().__init__(limit=limit)
        self._load = load
        self._refuse = refuse
        self._offer = offer
        self.on_msg(self._answer)

    def _answer(self, _: Any, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if message["kind"] == "download":
            name, data = self._offer()
            self.send({"name": name}, [data])
        elif message["size"] > self.limit:
            limit = f"{self.limit / 10**6:g} MB"
            self._refuse(f"{message['name']}: it is larger than this page's limit of {limit}")
        elif message["size"] and not buffers:
            self._refuse(f"{message['name']}: the browser could not read it")
        else:
            self._load(message["name"], b"".join(buffers))
