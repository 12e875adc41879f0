"""How things show when they end a cell. Matplotlib is not loaded before then."""

from typing import Any


class Pictured:
    """Drawn by `mazelab.views.scenes.results.figure`."""

    __slots__ = ()

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        from mazelab.views.drawing.painting import png
        from mazelab.views.scenes.results import figure

        return png(figure(self))
