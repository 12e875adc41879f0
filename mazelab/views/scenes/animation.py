"""A show is what a canvas plays: some steps, each of which also has a still picture."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from matplotlib.figure import Figure

from mazelab.views.drawing import palette
from mazelab.views.drawing.painting import paint, png
from mazelab.views.drawing.shapes import Drawing, stack, words
from mazelab.views.scenes.results import drawing_of

SLIDES = 400  # the most in one show


class Show(ABC):
    last: int = 0  # the steps are 0 to `last`
    cover: int = 0  # the step that stands for them all in a notebook that is not running
    text: str  # what it shows, with its figures
    note: str = ""  # what it leaves out
    fault: str = ""  # what went wrong

    @abstractmethod
    def data(self) -> dict[str, Any]:
        """What the browser needs to play it."""

    @abstractmethod
    def still(self, step: int, figure: Figure | None = None) -> Figure:
        """The picture at this step, in a new figure or in the one given."""

    def __repr__(self) -> str:
        return self.text

    def _repr_mimebundle_(self, **options: Any) -> Any:
        from mazelab.views.widgets.view import View

        return View(lambda: self)._repr_mimebundle_(**options)


class Slides(Show):
    """Drawings, each with a caption."""

    def __init__(
        self, slides: Sequence[tuple[Drawing, str]], text: str, note: str = "", cover: int = -1
    ) -> None:
        self.slides, self.text, self.note, self.last = slides, text, note, len(slides) - 1
        self.cover = cover % len(slides)
        self.width = max(drawing.width for drawing, _ in slides)
        self.height = max(drawing.height for drawing, _ in slides)

    def data(self) -> dict[str, Any]:
        slides = [{"drawing": drawing, "caption": caption} for drawing, caption in self.slides]
        return {"kind": "slides", "slides": slides, "width": self.width, "height": self.height}

    def still(self, step: int, figure: Figure | None = None) -> Figure:
        drawing, caption = self.slides[step]
        whole = Drawing(self.width, self.height, shapes=drawing.shapes)
        return paint(stack(whole, words(caption, 14, palette.INK)) if caption else whole, figure)


class Plot(Show):
    """One matplotlib figure."""

    def __init__(self, chart: Any) -> None:
        self.figure, self.text = chart.figure, repr(chart)

    def data(self) -> dict[str, Any]:
        image, size = png(self.figure, small=False)
        return {"kind": "image", "png": image, "width": size["width"]}

    def still(self, step: int, figure: Figure | None = None) -> Figure:
        return self.figure


def show_of(thing: Any) -> Show:
    """A show of anything that has a picture."""
    if isinstance(thing, Show):
        return thing
    if hasattr(thing, "figure"):
        return Plot(thing)
    drawing = drawing_of(thing)
    return Slides([(drawing, "")], drawing.text)
