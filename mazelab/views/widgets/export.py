"""Taking an animation out of the notebook: as a web page, a GIF, a still, or pages for slides."""

import html
import io
from base64 import b64encode
from pathlib import Path

import numpy as np
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import Image

from mazelab.support.errors import UsageError
from mazelab.support.files import AnyPath, write_file
from mazelab.support.progress import Progress
from mazelab.views.drawing.painting import few_colours, image, paint, pixels
from mazelab.views.drawing.shapes import Drawing
from mazelab.views.scenes.animation import Animation, Drawn
from mazelab.views.widgets.encoding import STYLE, as_script, encode, linked

SUFFIXES = ".html", ".htm", ".gif", ".png", ".svg", ".pdf"
FRAMES = 60  # the most in a GIF
SECONDS = 9  # that it takes to play, besides a pause at the end
PAGES = 1000  # the most in a PDF

PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>body {{ max-width: 1200px; margin: 16px auto; padding: 0 12px }}
{style}</style>
<div id="player"></div>
<script type="application/json" id="animation">{animation}</script>
<script type="module">
const {{ mount }} = await {player};
const element = (id) => document.getElementById(id);
mount(element("player")).load(JSON.parse(element("animation").textContent));
</script>
</html>
"""


def export(animation: Animation, path: AnyPath, step: int | None, overwrite: bool) -> None:
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise UsageError(f"{path}: a view is saved as .html, .gif, .png, .svg or .pdf")
    if step is not None and suffix not in (".png", ".svg", ".pdf"):
        raise UsageError(f"{path}: one step is saved as .png, .svg or .pdf")
    steps = range(animation.last + 1)
    if step is not None and not (isinstance(step, int) and -len(steps) <= step < len(steps)):
        raise UsageError(f"there is no step {step!r}; the steps are 0 to {animation.last:,}")
    if suffix in (".html", ".htm"):
        data = web_page(animation)
    elif suffix == ".gif":
        data = gif(animation)
    elif suffix == ".pdf" and step is None:
        data = pages(animation)
    else:
        data = image(animation.figure_at(None if step is None else steps[step]), suffix[1:])
    write_file(path, data, overwrite=overwrite)


def web_page(animation: Animation) -> bytes:
    page = PAGE.format(
        title=html.escape(animation.text.split("\n")[0]),
        style=STYLE,
        player=linked("player.js"),
        animation=as_script(encode(animation, lambda data: b64encode(data).decode())),
    )
    return page.encode(errors="replace")


def gif(animation: Animation) -> bytes:
    count = min(FRAMES, animation.last + 1)
    steps = np.linspace(0, animation.last, count).round().astype(int).tolist()
    frames = [pixels(figure, sharpness=1.25) for figure in _figures(animation, steps)]
    samples = frames[:: max(1, count // 3)] + frames[-1:]
    colours = few_colours(Image.fromarray(np.concatenate([np.asarray(f) for f in samples])))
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
    file, steps = io.BytesIO(), list(range(animation.last + 1))
    with PdfPages(file) as pdf, Progress("Drawing", "pages", len(steps)) as progress:
        for done, figure in enumerate(_figures(animation, steps)):
            pdf.savefig(figure, dpi=200, bbox_inches=figure.bbox_inches)
            progress.update(done)
    return file.getvalue()


def _figures(animation: Animation, steps: list[int]) -> list[Figure]:
    """All of one size."""
    if not isinstance(animation, Drawn):
        return [animation.figure_at(step) for step in steps]
    drawings = [animation.drawing(step) for step in steps]
    width, height = np.max([(drawing.width, drawing.height) for drawing in drawings], axis=0)
    return [paint(Drawing(width, height, shapes=drawing.shapes)) for drawing in drawings]
