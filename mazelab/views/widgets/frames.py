"""An animation's stills in one file: a GIF, or a PDF with a page for each step."""

import io
from collections.abc import Iterator

import numpy as np
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import Image

from mazelab.support.errors import UsageError
from mazelab.support.progress import Progress
from mazelab.views.drawing.images import figure_of
from mazelab.views.drawing.painting import few_colours, pixels
from mazelab.views.drawing.shapes import Drawing
from mazelab.views.scenes.animation import Animation

FRAMES = 60  # the most in a GIF
SECONDS = 9  # that it takes to play, besides a pause at the end
PAGES = 1000  # the most in a PDF


def gif(animation: Animation) -> bytes:
    count = min(FRAMES, animation.last + 1)
    steps = np.linspace(0, animation.last, count).round().astype(int).tolist()
    frames = [pixels(figure, sharpness=1) for figure in _figures(animation, steps)]
    samples = frames[:: max(1, count // 3)] + frames[-1:]
    colours = few_colours(Image.fromarray(np.concatenate([np.asarray(f) for f in samples])))
    inks = np.reshape(colours.getpalette() or [], (-1, 3))
    inks[inks.min(axis=1) > 246] = 255  # Pillow matches colours roughly, and paper must stay white
    colours.putpalette(inks.ravel().tolist())
    first, *rest = (f.quantize(palette=colours, dither=Image.Dither.NONE) for f in frames)
    delays = [min(1000, 1000 * SECONDS // count)] * len(rest) + [2500]
    file = io.BytesIO()
    first.save(
        file, "gif", save_all=True, append_images=rest, duration=delays, loop=0, optimize=False
    )
    return file.getvalue()


def pages(animation: Animation) -> bytes:
    if animation.last >= PAGES:
        raise UsageError(
            f"that would be {animation.last + 1:,} pages, and the limit is {PAGES:,}; pick a step="
        )
    file = io.BytesIO()
    steps = list(range(animation.last + 1))
    with PdfPages(file) as pdf, Progress("Drawing", "pages", len(steps)) as progress:
        for done, figure in enumerate(_figures(animation, steps)):
            pdf.savefig(figure, dpi=200, bbox_inches=figure.bbox_inches)
            progress.update(done)
    return file.getvalue()


def _figures(animation: Animation, steps: list[int]) -> Iterator[Figure]:
    """All of one size."""
    stills = [animation.still(step) for step in steps]
    if isinstance(stills[0], Drawing):
        width, height = np.max([(still.width, still.height) for still in stills], axis=0)
        stills = [Drawing(width, height, shapes=still.shapes) for still in stills]
    return map(figure_of, stills)
