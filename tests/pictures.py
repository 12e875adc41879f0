"""Comparing a notebook's stored pictures with new ones, as builds of matplotlib differ a little."""

import io
import re
from base64 import b64decode

import numpy as np
from PIL import Image

BLOCK = 16  # pixels, which are averaged
TOLERANCE = 40  # of 255, in any colour of any block


def pictures_in(cell):
    found = []
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        found += [data["image/png"]] if "image/png" in data else []
        found += re.findall(r"image/png;base64,([\w+/=]+)", data.get("text/html", ""))
    return [Image.open(io.BytesIO(b64decode(text))).convert("RGB") for text in found]


def look_alike(one, other):
    if one.size != other.size:
        return False
    a, b = (np.asarray(image.reduce(BLOCK), int) for image in (one, other))
    return np.abs(a - b).max() <= TOLERANCE


def stale_cells(stored, fresh):
    """The source of each stored cell whose pictures differ from those of a fresh run."""
    new = {cell.id: pictures_in(cell) for cell in fresh.cells}
    old = ((cell, pictures_in(cell)) for cell in stored.cells)
    return [cell.source for cell, had in old if not all(map(look_alike, had, new[cell.id]))]
