"""The key to a scene's colours and lines."""

from mazelab.engine.tracing.trace import CURRENT, CUT_OFF, EXPANDED, FRONTIER, UNSEEN
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, text_width
from mazelab.views.scenes.scene import Legend, sign

SWATCH = 16
MIDDLE = SWATCH / 2
STATES = {
    "unseen": UNSEEN,
    "frontier": FRONTIER,
    "cut off": CUT_OFF,
    "expanded": EXPANDED,
    "current": CURRENT,
}
LINES = {"way back": (palette.WAY, 2.5), "path": (palette.PATH, 4)}


def patch(fill: str, stroke: str = palette.FAINT, lw: float = 1) -> Drawing:
    swatch = Drawing(SWATCH, SWATCH)
    swatch.box(MIDDLE, MIDDLE, 14, 14, fill, 3, stroke=stroke, lw=lw)
    return swatch


def swatches(*labels: str) -> Legend:
    """A legend of these states and lines."""
    legend = {}
    for label in labels:
        if label in LINES:
            swatch = Drawing(SWATCH, SWATCH)
            swatch.line([(2, MIDDLE), (14, MIDDLE)], *LINES[label])
        elif label == "current":
            swatch = patch(palette.CURRENT, palette.WAY, 2)
        else:
            swatch = patch(palette.STATES[STATES[label]])
            swatch.place(sign(STATES[label], SWATCH), MIDDLE, MIDDLE)
        legend[label] = swatch
    return legend


def legend_drawing(legend: Legend, width: float) -> Drawing:
    """The legend in as many rows as this width needs."""
    drawing = Drawing(0, 0)
    x = y = 0.0
    for label, swatch in legend.items():
        needed = swatch.width + 5 + text_width(label, 13)
        if x and x + needed > width:
            x = 0
            y += 22
        drawing.place(swatch, x, y + 2)
        drawing.write(x + swatch.width + 5, y + 10, label, 13, palette.MUTED, align="left")
        drawing.width = max(drawing.width, x + needed)
        drawing.height = y + 20
        x += needed + 12
    return drawing
