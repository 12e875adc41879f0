"""What stands in for a view in a notebook that is not running: its picture, and a hint.

A notebook stores a widget only as a name, which means nothing once its kernel has gone. So a view
is two outputs, the widget and then this one. This one hides the widget, with the error that it
would show. A player that does come alive undoes that, and hides this one instead.
"""

import secrets
from typing import Any

from mazelab.views.drawing.images import image_tag
from mazelab.views.scenes.animation import Animation

HINT = "This is only a picture. Run the cell, or Run ▸ Run All Cells, to bring it to life."


class StoredPicture:
    def __init__(self) -> None:
        self.name = f"mz-stored-{secrets.token_hex(6)}"
        output = ".jp-OutputArea-child"
        self._own_output = f"{output}:has(> * > .{self.name})"
        self._widget = f"{output}:has(+ * > * > .{self.name}):has(> .lm-Panel)"

    @property
    def live_style(self) -> str:
        hidden = f".{self.name}, {self._own_output} {{ display: none !important }}"
        looks = "position: static !important; visibility: visible !important"
        return f"{hidden} {self._widget} {{ {looks} }}"

    def output(self, animation: Animation) -> dict[str, Any]:
        page = (
            f'<div class="{self.name} mathjax_ignore">'
            f"<style>{self._widget} {{ position: absolute; visibility: hidden }}</style>"
            f"{image_tag(animation.still(), animation.text)}<p><i>{HINT}</i></p></div>"
        )
        return {"text/plain": animation.text, "text/html": page}
