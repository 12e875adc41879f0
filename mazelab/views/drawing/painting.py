"""Painting a Drawing with matplotlib, and turning a figure into an image."""

import io
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyBboxPatch, Polygon
from matplotlib.transforms import Affine2D, Transform
from PIL import Image

from mazelab.views.drawing.palette import PAPER, STATES
from mazelab.views.drawing.shapes import Drawing, Shape

DPI = 96  # so that a drawing's pixel is a pixel of the page
SHARPNESS = 2  # an image has this many pixels for each one of the page
MARGIN = 8


def paint(drawing: Drawing, figure: Figure | None = None) -> Figure:
    """A new figure of the drawing's own size, or the given figure filled with the drawing."""
    size = np.array([drawing.width, drawing.height]) + 2 * MARGIN
    figure = figure or Figure(figsize=tuple(size / DPI), dpi=DPI, facecolor=PAPER)
    figure.clear()
    room = figure.get_size_inches() * DPI
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, room[0]), ylim=(room[1], 0), autoscale_on=False)
    axes.set_axis_off()
    scale = min(room / size)
    x, y = (room - scale * size) / 2 + scale * MARGIN
    _paint(axes, drawing.shapes, Affine2D().scale(scale).translate(x, y), scale)
    return figure


def _paint(axes: Any, shapes: list[Shape], placing: Transform, scale: float) -> None:
    points = scale * 72 / DPI  # in a pixel
    common: dict[str, Any] = {"transform": placing + axes.transData, "zorder": 1, "clip_on": False}
    for s in shapes:
        lw = s.get("lw", 1) * points
        colours = {"facecolor": s.get("fill") or "none", "edgecolor": s.get("stroke") or "none"}
        if s["is"] == "group":
            inner = Affine2D().scale(s["scale"]).translate(s["x"], s["y"]) + placing
            _paint(axes, s["shapes"], inner, scale * s["scale"])
        elif s["is"] == "box" and s["w"] == s["h"] == 2 * s["r"]:
            axes.add_artist(Circle((s["x"], s["y"]), s["r"], lw=lw, **colours, **common))
        elif s["is"] == "box":
            r = max(s["r"], 1e-6)  # matplotlib rounds a box by padding it
            corner = s["x"] - s["w"] / 2 + r, s["y"] - s["h"] / 2 + r
            box = FancyBboxPatch(corner, s["w"] - 2 * r, s["h"] - 2 * r, f"round,pad={r}")
            axes.add_artist(box).set(lw=lw, **colours, **common)
        elif s["is"] == "line" and s.get("fill"):
            axes.add_artist(Polygon(s["points"])).set(lw=lw, **colours, **common)
        elif s["is"] == "line":
            pen = {"color": s["stroke"], "lw": lw, "solid_joinstyle": "round"}
            pen["solid_capstyle"] = "projecting" if s.get("crisp") else "round"
            pen["ls"] = (0, (2, 2)) if s.get("dashed") else "-"
            axes.plot(*s["points"].T, snap=bool(s.get("crisp")), **pen, **common)
        elif s["is"] == "text":
            font = {"size": s["size"] * points, "weight": "bold" if s.get("bold") else "normal"}
            font["family"] = "DejaVu Sans Mono" if s.get("mono") else "DejaVu Sans"
            place = {"ha": s.get("align", "center"), "va": "baseline", "parse_math": False}
            y = s["y"] + 0.36 * s["size"]
            axes.text(s["x"], y, s["text"], color=s["fill"], **font, **place, **common)
        else:
            pixels = (to_rgba_array(STATES) * 255).astype(np.uint8)[s["states"]]
            extent = s["x"], s["x"] + s["w"], s["y"] + s["h"], s["y"]
            axes.imshow(pixels, extent=extent, aspect="auto", interpolation="nearest", **common)


def pixels(figure: Figure, sharpness: float = SHARPNESS) -> Image.Image:
    raw = io.BytesIO()
    with rc_context({"agg.path.chunksize": 20_000, "savefig.bbox": None}):
        figure.savefig(raw, format="tiff", dpi=DPI * sharpness, facecolor=PAPER)
    return Image.open(raw).convert("RGB")


def few_colours(picture: Image.Image) -> Image.Image:
    """The picture in at most 256 colours, which makes its file a third of the size."""
    return picture.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def image(figure: Figure, kind: str) -> bytes:
    """The bytes of a "png", "svg" or "pdf" file."""
    if kind == "png":
        return png(figure)[0]
    file = io.BytesIO()
    figure.savefig(file, format=kind, facecolor=PAPER)
    return file.getvalue()


def png(figure: Figure, small: bool = True) -> tuple[bytes, dict[str, Any]]:
    """An image for a notebook, and the width at which to show it. It is either small or quick."""
    file = io.BytesIO()
    picture = few_colours(pixels(figure)) if small else pixels(figure)
    picture.save(file, "png", compress_level=6 if small else 1)
    return file.getvalue(), {"width": round(figure.get_figwidth() * DPI)}
