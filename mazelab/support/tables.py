"""A table of vertices for a graph whose size is not known."""

from typing import Any


class SparseTable(dict[int, Any]):
    """Holds only what was written to it."""

    def __init__(self, fill: Any) -> None:
        self.fill = fill

    def __missing__(self, vertex: int) -> Any:
        return self.fill
