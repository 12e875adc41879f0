"""Painting a Drawing with matplotlib, as js/painter.js does in the browser, and making images."""

import io
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.colors import to_rgba, to_rgba_array
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.patches import BoxStyle
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D
from PIL import Image

from mazelab.views.drawing.palette import PAPER
from mazelab.views.drawing.shapes import MARGIN, Drawing, Shape

DPI = 96  # so that a drawing's pixel is a pixel of the page
SHARPNESS = 2  # an image has this many pixels for each one of the page

_rgba = lru_cache(to_rgba)


class Painting(Artist):
    """A drawing, fitted into a figure. One artist for all its shapes is many times quicker."""

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self.drawing = drawing

    def draw(self, renderer: Any) -> None:
        area = np.array(self.figure.bbox.size)
        size = np.array([self.drawing.width, self.drawing.height])
        scale = min(area / (size + 2 * MARGIN))
        left, top = (area - scale * size) / 2
        self._paint(renderer, self.drawing.shapes, left, area[1] - top, scale)

    def _paint(self, renderer: Any, shapes: list[Shape], x: float, y: float, scale: float) -> None:
        """(x, y) is where the shapes' origin lies in the figure, whose y runs upwards."""
        placing = Affine2D.from_values(scale, 0, 0, -scale, x, y)
        points = scale / renderer.points_to_pixels(1)  # in one of the shapes' pixels
        for shape in shapes:
            match shape["is"]:
                case "group":
                    inner_x, inner_y = x + scale * shape["x"], y - scale * shape["y"]
                    self._paint(renderer, shape["shapes"], inner_x, inner_y, scale * shape["scale"])
                case "box":
                    _paint_path(renderer, shape, _box(shape, np.zeros((1, 2))), placing, points)
                case "stamps":
                    for box in shape["shapes"] if len(shape["points"]) else ():
                        _paint_path(renderer, box, _box(box, shape["points"]), placing, points)
                case "line":
                    _paint_path(renderer, shape, _line(shape), placing, points)
                case "text":
                    _paint_text(renderer, shape, placing, points)
                case "cells":
                    self._paint_cells(renderer, shape, placing)

    def _paint_cells(self, renderer: Any, shape: Shape, placing: Affine2D) -> None:
        corners = [(shape["x"], shape["y"] + shape["h"]), (shape["x"] + shape["w"], shape["y"])]
        (left, bottom), (right, top) = placing.transform(corners)
        inks = (to_rgba_array(shape["colours"]) * 255).round().astype(np.uint8)
        values = inks[shape["values"][::-1]]
        if renderer.option_scale_image():  # a PDF holds every page's images until it is closed
            times = max(1, 200 // max(values.shape[:2]))  # some readers blur a tiny image
            values = values.repeat(times, axis=0).repeat(times, axis=1)
            stretch = Affine2D().scale(right - left, top - bottom)
            renderer.draw_image(renderer.new_gc(), left, bottom, values, stretch)
            return
        size = np.array([right - left, top - bottom]) * renderer.get_image_magnification()
        cells = Image.fromarray(values)
        enlarged = cells.resize(tuple(size.round().clip(1).astype(int)), Image.Resampling.NEAREST)
        renderer.draw_image(renderer.new_gc(), left, bottom, np.array(enlarged))


@lru_cache(maxsize=256)
def _rounded(w: float, h: float, r: float) -> Path:
    if w == h == 2 * r:
        return Path.circle((0, 0), r)
    r = max(r, 1e-6)  # matplotlib rounds a box by padding it
    return BoxStyle.Round(pad=r)(r - w / 2, r - h / 2, w - 2 * r, h - 2 * r, 1)


def _box(shape: Shape, offsets: Any) -> Path:
    one = _rounded(shape["w"], shape["h"], shape["r"])
    corners = one.vertices + (offsets + (shape["x"], shape["y"]))[:, None]
    return Path(corners.reshape(-1, 2), np.tile(np.asarray(one.codes), len(offsets)))


def _line(shape: Shape) -> Path:
    points = shape["points"]
    is_drawn = ~np.isnan(points[:, 0])
    begins = np.append(True, ~is_drawn[:-1])[: len(points)]
    return Path(points[is_drawn], np.where(begins, Path.MOVETO, Path.LINETO)[is_drawn])


def _paint_path(renderer: Any, shape: Shape, path: Path, placing: Affine2D, points: float) -> None:
    if not len(path) or not (shape.get("stroke") or shape.get("fill")):
        return
    pen = renderer.new_gc()
    width = shape.get("lw", 1) * points if shape.get("stroke") else 0
    pen.set_foreground(_rgba(shape.get("stroke") or "none"), isRGBA=True)
    pen.set_linewidth(width)
    pen.set_joinstyle("round")
    pen.set_capstyle("projecting" if shape.get("crisp") else "round")
    pen.set_snap(bool(shape.get("crisp")))
    if shape.get("dashed"):
        pen.set_dashes(0, [1.5 * width, 2.5 * width])
    renderer.draw_path(pen, path, placing, _rgba(shape["fill"]) if shape.get("fill") else None)
    pen.restore()


@lru_cache(maxsize=256)
def _font(size: float, bold: bool, mono: bool) -> FontProperties:
    family = "DejaVu Sans Mono" if mono else "DejaVu Sans"
    return FontProperties(family=[family], weight="bold" if bold else "normal", size=size)


@lru_cache(maxsize=4096)
def _outline(text: str, bold: bool, mono: bool) -> tuple[Path, float]:
    """The text's shape and its width, at a size of 1. Filling that is far quicker than typing."""
    font = _font(text_to_path.FONT_SCALE, bold, mono)
    points, codes = text_to_path.get_text_path(font, text)
    width = text_to_path.get_text_width_height_descent(text, font, ismath=False)[0]
    points = np.reshape(points, (-1, 2)) * (1, -1) / text_to_path.FONT_SCALE
    return Path(points, codes or None), width / text_to_path.FONT_SCALE


def _paint_text(renderer: Any, shape: Shape, placing: Affine2D, points: float) -> None:
    text = shape["text"]
    size = shape["size"]
    if not text.strip():
        return
    style = bool(shape.get("bold")), bool(shape.get("mono"))
    outline, width = _outline(text, *style)
    share = {"left": 0, "center": 0.5, "right": 1}[shape.get("align", "center")]
    x, y = shape["x"] - share * width * size, shape["y"] + 0.36 * size
    if isinstance(renderer, RendererAgg):
        letters = Affine2D(placing.get_matrix() @ [[size, 0, x], [0, size, y], [0, 0, 1]])
        _paint_path(renderer, {"fill": shape["fill"]}, outline, letters, points)
        return
    pen = renderer.new_gc()  # in a PDF, text stays text
    pen.set_foreground(shape["fill"])
    renderer.draw_text(pen, *placing.transform((x, y)), text, _font(size * points, *style), 0)
    pen.restore()


def paint(drawing: Drawing, figure: Figure | None = None) -> Figure:
    """A new figure of the drawing's own size, or the given figure filled with the drawing."""
    size = np.array([drawing.width, drawing.height]) + 2 * MARGIN
    figure = figure or Figure(figsize=tuple(size / DPI), dpi=DPI, facecolor=PAPER)
    figure.clear()
    figure.add_artist(Painting(drawing))
    return figure


def pixels(figure: Figure, sharpness: float = SHARPNESS) -> Image.Image:
    canvas = FigureCanvasAgg(figure)
    figure.set_dpi(DPI * sharpness)
    figure.set_facecolor(PAPER)
    with rc_context({"agg.path.chunksize": 20_000}):
        canvas.draw()
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")


def few_colours(image: Image.Image) -> Image.Image:
    """The image in at most 256 colours, which makes its file a third of the size."""
    return image.quantize(method=Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)


def image(figure: Figure, kind: str) -> bytes:
    """The bytes of a "png", "svg" or "pdf" file."""
    if kind == "png":
        return png(figure)[0]
    file = io.BytesIO()
    with rc_context({"savefig.bbox": None}):
        figure.savefig(file, format=kind, dpi=3 * DPI, facecolor=PAPER)
    return file.getvalue()


def png(figure: Figure, small: bool = True) -> tuple[bytes, dict[str, Any]]:
    """An image for a notebook, and the width at which to show it. It is either small or quick."""
    file = io.BytesIO()
    made = few_colours(pixels(figure)) if small else pixels(figure)
    made.save(file, "png", compress_level=6 if small else 1)
    return file.getvalue(), {"width": round(figure.get_figwidth() * DPI)}
