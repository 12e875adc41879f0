"""Taking an animation out of the notebook: as a web page, a GIF, a still, or pages for slides."""

import html
from base64 import b64encode
from pathlib import Path

from mazelab.support.errors import UsageError
from mazelab.support.files import AnyPath, write_file
from mazelab.views.drawing.images import file_of
from mazelab.views.scenes.animation import Animation
from mazelab.views.widgets.encoding import STYLE, as_script, encode, linked

SUFFIXES = ".html", ".htm", ".gif", ".png", ".svg", ".pdf"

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
    elif suffix == ".gif" or (suffix == ".pdf" and step is None):
        from mazelab.views.widgets.frames import gif, pages  # these load matplotlib

        data = gif(animation) if suffix == ".gif" else pages(animation)
    else:
        data = file_of(animation.still(None if step is None else steps[step]), suffix[1:])
    write_file(path, data, overwrite=overwrite)


def web_page(animation: Animation) -> bytes:
    page = PAGE.format(
        title=html.escape(animation.text.split("\n")[0]),
        style=STYLE,
        player=linked("player.js"),
        animation=as_script(encode(animation, lambda data: b64encode(data).decode())),
    )
    return page.encode(errors="replace")
