"""Reading a black-and-white image as a grid: each pixel is a cell, and a dark one is solid."""

import io
import warnings
from typing import Any

import numpy as np

from mazelab.maze.marks import BLANK, SOLID
from mazelab.support.arrays import Array
from mazelab.support.errors import MazeError

SIGNATURES = {
    "PNG": (b"\x89PNG",),
    "GIF": (b"GIF87a", b"GIF89a"),
    "BMP": (b"BM",),
    "JPEG": (b"\xff\xd8\xff",),
    "TIFF": (b"II*\0", b"MM\0*"),
}
PIXEL_LIMIT = 25_000_000
COLOURS = 2**16  # more than these is a photograph
NEAR = 64  # how far a pixel's red, green and blue may be from the wall's or the floor's
BLURRED = 0.1  # the share of pixels that may be a grey between the two, as along an edge


def is_image(data: bytes) -> bool:
    """Does the file begin as an image does? Text may too, but text has no zero byte."""
    return any(map(data.startswith, SIGNATURES.values())) and b"\0" in data


def read_image(data: bytes) -> Array:
    """The marks that the image shows, indexed [z, x, y]."""
    image = _opened(data)
    _check_two_colours(image)
    is_dark = np.asarray(image.convert("L")) < 128
    return np.where(is_dark.T[None], np.uint8(SOLID), np.uint8(BLANK)).copy()


def _opened(data: bytes) -> Any:
    """The image in red, green and blue, upright and on white paper."""
    from PIL import Image, ImageOps

    too_large = MazeError(f"the image has more than the limit of {PIXEL_LIMIT:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):  # of its size, which is checked here
            image: Any = Image.open(io.BytesIO(data), formats=list(SIGNATURES))
            is_too_large = image.width * image.height > PIXEL_LIMIT
            if not is_too_large:
                image = ImageOps.exif_transpose(image)
                if image.mode.startswith("I;16"):
                    image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
                paper = Image.new("RGBA", image.size, "white")
                return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError, EOFError, TypeError):  # Pillow raises all of these
        raise MazeError("the image is damaged or cut short") from None
    raise too_large


def _check_two_colours(image: Any) -> None:
    """Refuse an image that is more than dark walls on a light floor."""
    photograph = MazeError(
        "this is a photograph or a shaded drawing; a maze's image is black and white, "
        "with a pixel for each cell"
    )
    histogram = image.getcolors(COLOURS)
    if histogram is None:
        raise photograph
    counts, colours = (np.array(column) for column in zip(*histogram, strict=True))
    is_dark = colours @ (0.299, 0.587, 0.114) < 127.5
    if is_dark.all() or not is_dark.any():
        raise MazeError("the image has no dark walls on a light floor: it is all dark or all light")
    wall, floor = (colours[side][counts[side].argmax()] for side in (is_dark, ~is_dark))
    is_odd = abs(colours - np.where(is_dark[:, None], wall, floor)).max(axis=1) > NEAR
    if counts[is_odd].sum() > BLURRED * counts.sum() or abs(wall - floor).max() < 2 * NEAR:
        raise photograph
    for colour in colours[is_odd & (np.ptp(colours, axis=1) > NEAR)][:1]:
        y, x = np.argwhere((np.asarray(image) == colour).all(axis=2))[0]
        raise MazeError(
            f"pixel ({x},{y}) is coloured, so it could be wall or floor; "
            "a maze's image is black and white"
        )
