"""A drawing is a list of shapes, which matplotlib and the browser's canvas can both paint."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from unicodedata import east_asian_width

import numpy as np

from mazelab.support.display import Pictured
from mazelab.views.drawing.palette import INK, PAPER

Shape = dict[str, Any]
MARGIN = 8  # pixels round a drawing in an image


@dataclass(repr=False)
class Drawing(Pictured):
    """Lengths are in pixels, with y downwards. Later shapes cover earlier ones."""

    width: float
    height: float
    text: str = ""  # what it shows, in words
    shapes: list[Shape] = field(default_factory=list)

    def box(
        self, x: float, y: float, w: float, h: float, fill: str | None, r: float = 0, **more: Any
    ) -> None:
        """A rectangle centred on (x, y) with corners of radius r. `more`: stroke, lw, click."""
        self.shapes.append(
            {"is": "box", "x": x, "y": y, "w": w, "h": h, "r": r, "fill": fill} | more
        )

    def disc(self, x: float, y: float, r: float, fill: str | None, **more: Any) -> None:
        self.box(x, y, 2 * r, 2 * r, fill, r, **more)

    def line(self, points: Any, stroke: str | None, lw: float = 1, **more: Any) -> None:
        """A line that lifts its pen at each NaN. `more`: fill, dashed, crisp."""
        points = np.asarray(points, np.float32).reshape(-1, 2)
        self.shapes.append({"is": "line", "points": points, "stroke": stroke, "lw": lw} | more)

    def arrow(self, points: Any, stroke: str, lw: float = 1.5, **more: Any) -> None:
        """A line with a head at its last point."""
        points = np.array(points, float)
        size = 4 + 2.6 * lw
        along = points[-1] - points[-2]
        self.line([*points[:-1], points[-1] - 0.7 * size * _unit(along)], stroke, lw, **more)
        self.arrowhead(points[-1], along, size, stroke)

    def arrowhead(self, tip: Any, direction: Any, size: float, fill: str) -> None:
        along = size * _unit(direction)
        across = 0.45 * along[::-1] * (1, -1)
        self.line([tip, tip - along + across, tip - along - across], None, fill=fill)

    def star(self, x: float, y: float, r: float, spikes: int, fill: str, **more: Any) -> None:
        turns = np.linspace(0, 2 * np.pi, 2 * spikes + 1)
        reach = np.resize([r, 0.45 * r], len(turns))
        points = np.stack([x + reach * np.sin(turns), y - reach * np.cos(turns)], axis=1)
        self.line(points, more.pop("stroke", None), fill=fill, **more)

    def write(
        self, x: float, y: float, text: str, size: float = 14, fill: str = INK, **more: Any
    ) -> None:
        """One line of plain text, centred on (x, y). `more`: align, bold, mono."""
        shape = {"is": "text", "x": x, "y": y, "text": text, "size": size, "fill": fill}
        self.shapes.append(shape | more)

    def cells(self, area: Sequence[float], values: Any, colours: Sequence[str]) -> None:
        """A grid in the area (left, top, width, height). values[row, column] picks each colour."""
        x, y, w, h = area
        rows, columns = values.shape
        place = {"x": x, "y": y, "w": w, "h": h, "rows": rows, "columns": columns}
        self.shapes.append({"is": "cells", "values": values, "colours": colours} | place)

    def stamp(self, boxes: "Drawing", points: Any) -> None:
        """A drawing of boxes round its origin, repeated at each point."""
        points = np.asarray(points, np.float32).reshape(-1, 2)
        self.shapes.append({"is": "stamps", "shapes": boxes.shapes, "points": points})

    def tag(self, x: float, y: float, text: str, size: float = 13, fill: str = INK) -> None:
        """A word on a patch of paper, so that it can be read where it covers a line."""
        self.box(x, y, 1.05 * text_width(text, size) + 4, size + 3, PAPER, 5)
        self.write(x, y, text, size, fill, bold=True)

    def place(self, other: "Drawing", x: float = 0, y: float = 0, scale: float = 1) -> None:
        """Add another drawing, with its top left at (x, y)."""
        self.shapes.append({"is": "group", "x": x, "y": y, "scale": scale, "shapes": other.shapes})

    def __repr__(self) -> str:
        return self.text


def _unit(direction: Any) -> Any:
    return np.asarray(direction, float) / (np.hypot(*direction) or 1)


def text_width(text: str, size: float) -> float:
    """Enough space for the text in any common font."""
    return size * sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter in " .,:;'()il|":
        return 0.36
    if letter in "WMmw=+":
        return 0.9
    return 1 if east_asian_width(letter) in "WF" else 0.63


def words(
    text: str, size: float = 14, fill: str = INK, bold: bool = False, spacing: float = 1.4
) -> Drawing:
    """Lines of text, centred, as a drawing."""
    lines = text.split("\n")
    width = max(text_width(line, size) for line in lines) * (1.1 if bold else 1)
    drawing = Drawing(width, spacing * size * len(lines), text)
    for i, line in enumerate(lines):
        drawing.write(width / 2, spacing * size * (i + 0.5), line, size, fill, bold=bold)
    return drawing


def paragraph(text: str, size: float = 14, fill: str = INK) -> Drawing:
    return words(textwrap.fill(text, 90), size, fill)


def stack(*parts: Drawing, gap: float = 6, text: str = "") -> Drawing:
    """The parts one above another, centred."""
    whole = Drawing(max(part.width for part in parts), -gap, text)
    for part in parts:
        whole.place(part, (whole.width - part.width) / 2, whole.height + gap)
        whole.height += gap + part.height
    return whole


def row(*parts: Drawing, gap: float = 14, text: str = "") -> Drawing:
    """The parts side by side, level at the top."""
    whole = Drawing(-gap, max(part.height for part in parts), text)
    for part in parts:
        whole.place(part, whole.width + gap, 0)
        whole.width += gap + part.width
    return whole


def in_rows(parts: list[Drawing], each: int) -> list[Drawing]:
    return [row(*parts[i : i + each]) for i in range(0, len(parts), each)]


def fitted(drawing: Drawing, width: float, height: float) -> Drawing:
    """The drawing, shrunk if it is larger than this."""
    return scaled(drawing, min(1, width / drawing.width, height / drawing.height))


def scaled(drawing: Drawing, scale: float) -> Drawing:
    resized = Drawing(drawing.width * scale, drawing.height * scale, drawing.text)
    resized.place(drawing, scale=scale)
    return resized


def badge(drawing: Drawing, x: float, y: float, r: float, fill: str, letter: str) -> None:
    """A coloured disc with a letter on it."""
    drawing.disc(x, y, r, fill, stroke=PAPER, lw=r / 7)
    if r >= 4:
        drawing.write(x, y, letter, (1.3 if len(letter) < 2 else 1) * r, PAPER, bold=True)
