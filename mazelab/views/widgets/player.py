"""The one widget that paints in the browser. An animation is sent to it once, and plays there."""

from typing import Any

import anywidget
import traitlets

from mazelab.views.widgets.encoding import STYLE, linked


class Player(anywidget.AnyWidget):
    # anywidget gives up on a module that takes two seconds to load, as it may during Run All.
    # So the others are imported only when there is something to render.
    _esm = f"""export default {{
        render: async (context) => (await {linked("widget.js")}).default.render(context),
    }};"""
    _css = STYLE

    animation = traitlets.Dict().tag(sync=True)
    seek = traitlets.List([0, 0]).tag(sync=True)  # [step, a count so that a repeat is noticed]
    error = traitlets.Unicode().tag(sync=True)  # why a control could not make a new animation
    live_style = traitlets.Unicode().tag(sync=True)  # holds for as long as the player is showing
    clickable = traitlets.Bool().tag(sync=True)
    editable = traitlets.Bool().tag(sync=True)
    strokes: Any = traitlets.List().tag(sync=True)  # from the browser: the latest drags on a maze
