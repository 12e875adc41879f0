"""Lets a thing show as a picture when it ends a cell, without loading matplotlib before then."""

from typing import Any


class Pictured:
    """Drawn by `mazelab.views.pictures.figure`."""

    __slots__ = ()

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        from mazelab.views.pictures import figure
        from mazelab.views.stills import png

        return png(figure(self))
