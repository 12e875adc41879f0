"""Images of a drawing or a chart. Where there is no matplotlib, a drawing is SVG."""

import html
from base64 import b64encode
from importlib.util import find_spec
from typing import Any

from mazelab.views.drawing.shapes import Drawing
from mazelab.views.drawing.svg import svg

Still = Any  # a Drawing, or a chart, which has a matplotlib `figure`


def can_paint() -> bool:
    try:
        return bool(find_spec("matplotlib") and find_spec("PIL"))
    except ImportError:
        return False


def figure_of(still: Still) -> Any:
    from mazelab.views.drawing.painting import paint

    return paint(still) if isinstance(still, Drawing) else still.figure


def png_of(still: Still, small: bool = True) -> tuple[bytes, dict[str, Any]]:
    """An image for a notebook, and the width at which to show it."""
    from mazelab.views.drawing.painting import png

    return png(figure_of(still), small)


def file_of(still: Still, kind: str) -> bytes:
    """The bytes of a "png", "svg" or "pdf" file."""
    if kind == "svg" and isinstance(still, Drawing):
        return svg(still).encode()
    from mazelab.views.drawing.painting import image

    return image(figure_of(still), kind)


def image_tag(still: Still, description: str) -> str:
    """An HTML element that holds the image."""
    if can_paint():
        data, size = png_of(still)
        source = f'width="{size["width"]}" src="data:image/png;base64,{b64encode(data).decode()}"'
    else:
        source = f'src="data:image/svg+xml;base64,{b64encode(file_of(still, "svg")).decode()}"'
    return f'<img alt="{html.escape(description)}" {source}>'
