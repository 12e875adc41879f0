"""An animation is what a player plays: some steps, each of which can also be painted still."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from mazelab.support.display import Playable
from mazelab.views.drawing.images import Still, png_of
from mazelab.views.drawing.shapes import Drawing, stack, words
from mazelab.views.scenes.results import drawing_of

SLIDES = 400  # the most in one animation


class Animation(ABC, Playable):
    last = 0  # the steps are 0 to `last`
    text: str  # what it shows, with its figures
    note = ""  # what it leaves out
    fault = ""  # what went wrong
    stays_at_end = True  # does a player that is at the end of another begin at the end of this?
    is_preview = False  # does it leave steps for `finished` to add?

    @abstractmethod
    def data(self) -> dict[str, Any]:
        """What the browser needs to play it."""

    @abstractmethod
    def still(self, step: int | None = None) -> Still:
        """The still at this step or, with none, the one that stands for them all."""

    def finished(self) -> "Animation":
        return self

    def __repr__(self) -> str:
        return self.text


class Drawn(Animation):
    """An animation whose stills are drawings."""

    @abstractmethod
    def drawing(self, step: int) -> Drawing: ...

    def cover(self) -> Drawing:
        return self.drawing(self.last)

    def still(self, step: int | None = None) -> Still:
        return self.cover() if step is None else self.drawing(step)


class Slides(Drawn):
    """Drawings, each with a caption. The cover is one of them, by its number, or another."""

    def __init__(
        self,
        slides: Sequence[tuple[Drawing, str]],
        text: str,
        note: str = "",
        cover: int | Drawing = -1,
    ) -> None:
        self.slides = slides
        self.text = text
        self.note = note
        self.last = len(slides) - 1
        self.width = max(drawing.width for drawing, _ in slides)
        self.height = max(drawing.height for drawing, _ in slides)
        self._cover = cover

    def data(self) -> dict[str, Any]:
        slides = [{"drawing": self._centred(d), "caption": caption} for d, caption in self.slides]
        return {"kind": "slides", "slides": slides, "width": self.width, "height": self.height}

    def drawing(self, step: int) -> Drawing:
        drawing, caption = self.slides[step]
        return stack(self._centred(drawing), words(caption)) if caption else self._centred(drawing)

    def cover(self) -> Drawing:
        return self._cover if isinstance(self._cover, Drawing) else self.drawing(self._cover)

    def _centred(self, drawing: Drawing) -> Drawing:
        whole = Drawing(self.width, self.height)
        whole.place(drawing, (self.width - drawing.width) / 2)
        return whole


class Plot(Animation):
    """One chart."""

    def __init__(self, chart: Any) -> None:
        self.chart = chart
        self.text = repr(chart)

    def data(self) -> dict[str, Any]:
        image, size = png_of(self.chart, small=False)
        return {"kind": "image", "png": image, "width": size["width"]}

    def still(self, step: int | None = None) -> Still:
        return self.chart


def animation_of(thing: Any) -> Animation:
    """An animation of anything that can end a cell as a picture."""
    if isinstance(thing, Animation):
        return thing
    if hasattr(thing, "figure"):
        return Plot(thing)
    drawing = drawing_of(thing)
    return Slides([(drawing, "")], drawing.text)
