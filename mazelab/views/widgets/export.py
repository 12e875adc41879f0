"""Taking a show out of the notebook, as a web page or as a GIF."""

import html
import io
import json
from base64 import b64encode
from pathlib import Path

import numpy as np

from mazelab.support.files import AnyPath, write_file
from mazelab.views.drawing.painting import few_colours, pixels
from mazelab.views.scenes.animation import Show
from mazelab.views.widgets.player import SCRIPT, STYLE, encode

FRAMES = 60  # the most in a GIF
SECONDS = 9  # that it takes to play, besides a pause at the end

PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>body {{ max-width: 1200px; margin: 16px auto; padding: 0 12px }}
{style}</style>
<div id="player"></div>
<script type="application/json" id="show">{show}</script>
<script type="module">{script}
const element = (id) => document.getElementById(id);
mount(element("player")).load(JSON.parse(element("show").textContent));
</script>
</html>
"""


def export(show: Show, path: AnyPath, overwrite: bool) -> None:
    suffix = Path(path).suffix.lower()
    if suffix not in FORMATS:
        raise ValueError(f"{path}: a player is saved as .html or as .gif")
    write_file(path, FORMATS[suffix](show), overwrite=overwrite)


def web_page(show: Show) -> bytes:
    data = json.dumps(encode(show, lambda data: b64encode(data).decode()), separators=(",", ":"))
    title = html.escape(show.text.split("\n")[0])
    page = PAGE.format(title=title, style=STYLE, script=SCRIPT, show=data.replace("<", "\\u003c"))
    return page.encode(errors="replace")


def gif(show: Show) -> bytes:
    steps = np.linspace(0, show.last, min(FRAMES, show.last + 1)).round().astype(int).tolist()
    figure = show.still(show.cover)  # every frame is fitted into this one's size
    first, *rest = (few_colours(pixels(show.still(step, figure), 1.5)) for step in steps)
    delays = [min(1000, 1000 * SECONDS // len(steps))] * len(rest) + [2500]
    file = io.BytesIO()
    first.save(file, "gif", save_all=True, append_images=rest, duration=delays, loop=0)
    return file.getvalue()


FORMATS = {".html": web_page, ".htm": web_page, ".gif": gif}
