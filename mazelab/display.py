"""How things show when they end a cell. Matplotlib is not loaded before then."""

import math
from typing import Any


class Pictured:
    """Drawn by `mazelab.views.pictures.figure`."""

    __slots__ = ()

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]]:
        from mazelab.views.pictures import figure
        from mazelab.views.stills import png

        return png(figure(self))


def figure_text(number: Any) -> str:
    """A cost or a priority in a few characters, however large it is."""
    if number is None:
        return ""
    if isinstance(number, int) and number >= 10**21:
        power = int(math.log10(number))
        return f"≈{number / 10**power:.3f}e{power}"
    return f"{number:,}" if isinstance(number, int) else f"{float(number):.6g}"
