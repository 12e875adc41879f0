"""A Drawing as SVG. It needs no library, and its text stays text, in any script."""

import html
import re
from collections.abc import Iterator

import numpy as np

from mazelab.views.drawing.palette import PAPER
from mazelab.views.drawing.shapes import MARGIN, Drawing, Shape

ANCHORS = {"left": "start", "center": "middle", "right": "end"}
NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def svg(drawing: Drawing) -> str:
    width, height = drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN
    size = f'width="{width:.0f}" height="{height:.0f}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="{-MARGIN} {-MARGIN} {width:.0f} {height:.0f}" '
        'font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round">'
        f'<rect x="{-MARGIN}" y="{-MARGIN}" {size} fill="{PAPER}"/>'
        f"{''.join(_elements(drawing.shapes))}</svg>"
    )


def _elements(shapes: list[Shape]) -> Iterator[str]:
    for shape in shapes:
        match shape["is"]:
            case "group" if shape["shapes"]:
                placing = f"translate({shape['x']:g} {shape['y']:g}) scale({shape['scale']:g})"
                yield f'<g transform="{placing}">{"".join(_elements(shape["shapes"]))}</g>'
            case "box":
                yield _box(shape, 0, 0)
            case "stamps":
                for box in shape["shapes"]:
                    yield from (_box(box, x, y) for x, y in shape["points"].tolist())
            case "line":
                yield _line(shape)
            case "text":
                yield _text(shape)
            case "cells":
                yield from _cells(shape)


def _ink(role: str, colour: str | None) -> str:
    """Not every reader of SVG takes a colour with its opacity attached."""
    opacity = f' {role}-opacity="{int(colour[7:], 16) / 255:.2f}"' if colour and colour[7:] else ""
    return f'{role}="{colour[:7] if colour else "none"}"{opacity}'


def _looks(shape: Shape) -> str:
    inks = _ink("fill", shape.get("fill")), _ink("stroke", shape.get("stroke"))
    return f'{" ".join(inks)} stroke-width="{shape.get("lw", 1):g}"'


def _box(box: Shape, x: float, y: float) -> str:
    corner = f'x="{x + box["x"] - box["w"] / 2:g}" y="{y + box["y"] - box["h"] / 2:g}"'
    size = f'width="{box["w"]:g}" height="{box["h"]:g}" rx="{box["r"]:g}"'
    return f"<rect {corner} {size} {_looks(box)}/>"


def _line(line: Shape) -> str:
    steps = []
    verb = "M"
    for x, y in line["points"].tolist():
        if np.isnan(x):
            verb = "M"
        else:
            steps.append(f"{verb}{x:.1f} {y:.1f}")
            verb = "L"
    pen = f'stroke-linecap="{"square" if line.get("crisp") else "round"}"'
    if line.get("dashed"):
        pen += f' stroke-dasharray="{1.5 * line["lw"]:g} {2.5 * line["lw"]:g}"'
    return f'<path d="{"".join(steps)}" {pen} {_looks(line)}/>'


def _text(text: Shape) -> str:
    font = f'font-size="{text["size"]:g}" text-anchor="{ANCHORS[text.get("align", "center")]}"'
    if text.get("bold"):
        font += ' font-weight="bold"'
    if text.get("mono"):
        font += ' font-family="DejaVu Sans Mono, monospace"'
    place = f'x="{text["x"]:g}" y="{text["y"] + 0.36 * text["size"]:g}" xml:space="preserve"'
    words = html.escape(NOT_XML.sub(" ", text["text"]))
    return f"<text {place} {font} {_ink('fill', text['fill'])}>{words}</text>"


def _cells(grid: Shape) -> Iterator[str]:
    """A path for each colour, with a rectangle for each run of it along a row."""
    scale = f"scale({grid['w'] / grid['columns']:g} {grid['h'] / grid['rows']:g})"
    placing = f'transform="translate({grid["x"]:g} {grid["y"]:g}) {scale}"'
    for value in np.unique(grid["values"]).tolist():
        y, x = np.nonzero(np.diff(grid["values"] == value, axis=1, prepend=False, append=False))
        runs = zip(y[::2].tolist(), x[::2].tolist(), x[1::2].tolist(), strict=True)
        outline = "".join(f"M{left} {row}H{right}v1H{left}z" for row, left, right in runs)
        ink = _ink("fill", grid["colours"][value])
        yield f'<path d="{outline}" {placing} {ink} shape-rendering="crispEdges"/>'
