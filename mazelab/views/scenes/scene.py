"""What a maze and a graph have in common when a search is drawn on them.

A scene decides every colour and size. `drawing` puts its parts together for one step, and
js/scene.js puts the same parts together in the same order.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mazelab.engine.tracing.trace import CURRENT, CUT_OFF, FRONTIER
from mazelab.support.arrays import Array
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing

Legend = dict[str, Drawing]  # a swatch for each label
Area = tuple[float, float, float, float]  # left, top, width, height


class Scene(ABC):
    """Each vertex that is drawn has a spot. Vertices too small to see may share one."""

    def __init__(self, width: float, height: float, spots: int) -> None:
        self.width = width
        self.height = height
        self.spots = spots
        self.least_scale = 0.0  # below which its text cannot be read
        self.grids: list[Area] = []  # areas that are coloured spot by spot, row after row
        self.grid_shape = 0, 0  # the rows and columns of each
        self.under = self.blank()
        self.over = self.blank()
        self.stamps: list[list[Drawing]] = []  # [size][state]: boxes round a spot's centre
        self.rings: list[Drawing] = []  # [size]: marks the current vertex
        self.sizes: Array | None = None  # of each spot, if there is more than one size
        self.way_pen: dict[str, Any] = {"stroke": palette.WAY, "lw": 3}
        self.is_way_filled = False  # is the way back shown by colouring its spots, not by a line?
        self.reach: float | None = None  # a longer step is a jump, and is dashed
        self.stems: Array | None = None  # in a tree: a way enters and leaves each spot so far apart
        self.note_offsets: list[float | None] = [None]  # [size]: how far below a spot its note is

    @abstractmethod
    def spots_of(self, vertices: Any) -> Array:
        """The spot of each vertex, or -1 if it is not drawn."""

    @abstractmethod
    def centres_of_spots(self, spots: Array) -> Array: ...

    @abstractmethod
    def places(self) -> dict[str, Any]:
        """What js/places.js needs to find and name a vertex."""

    @abstractmethod
    def path(self, vertices: Sequence[int]) -> Drawing: ...

    def legend(self, path: Sequence[int] = ()) -> Legend:
        """Whatever the scene adds to the states."""
        return {}

    def blank(self) -> Drawing:
        return Drawing(self.width, self.height)

    def centres(self, vertices: Any) -> Array:
        """Of those vertices that are drawn."""
        spots = self.spots_of(vertices)
        return self.centres_of_spots(spots[spots >= 0])

    def line_through(self, vertices: Any) -> Array:
        """Their centres or, in a tree, the top and then the foot of each one's stem."""
        centres = self.centres(vertices)
        if self.stems is None:
            return centres
        spots = self.spots_of(vertices)
        down = self.stems[spots[spots >= 0], None] * (0, 0.5)
        return np.stack([centres - down, centres + down], axis=1).reshape(-1, 2)

    def states(self, vertices: Any = (), states: Any = 0) -> Array:
        """The state of each spot: the last that is given for any of its vertices."""
        found = np.zeros(self.spots + 1, np.uint8)  # the last is for those not drawn
        found[self.spots_of(vertices)] = states
        return found[:-1]

    @property
    def jump_pen(self) -> dict[str, Any]:
        return {"stroke": palette.WAY, "lw": 1.6, "dashed": True}

    def way(self, vertices: Sequence[int]) -> Drawing:
        """The way back from the current vertex."""
        drawing = self.blank()
        if self.is_way_filled:
            self._fill(drawing, self.states(vertices, 1), (palette.CLEAR, palette.WAY))
            return drawing
        points = self.line_through(vertices)
        jumps = jumps_in(points, self.reach or np.inf)
        drawing.line(np.insert(points, jumps + 1, np.nan, axis=0), **self.way_pen)
        for i in jumps.tolist():
            drawing.line(points[i : i + 2], **self.jump_pen)
        return drawing

    def drawing(
        self,
        states: Array | None = None,
        trail: Drawing | None = None,
        current: int = -1,
        notes: Mapping[int, str] | None = None,
        ringed: bool = True,
    ) -> Drawing:
        """`states` and `notes` are by spot. The trail is a `way` or a `path`."""
        drawing = self.blank()
        states = self.states() if states is None else states.copy()
        here = [spot for spot in self.spots_of([current] if current >= 0 else []) if spot >= 0]
        states[here] = CURRENT
        sizes = np.zeros(self.spots, np.uint8) if self.sizes is None else self.sizes
        self._fill(drawing, states, palette.STATES)
        drawing.place(self.under)
        drawing.place(trail or self.blank())
        for size, stamps in enumerate(self.stamps):
            for state, stamp in enumerate(stamps):
                if stamp.shapes:
                    spots = np.flatnonzero((states == state) & (sizes == size))
                    drawing.stamp(stamp, self.centres_of_spots(spots))
        drawing.place(self.over)
        for spot, text in (notes or {}).items():
            if note := self.note(text, sizes[spot]):
                drawing.place(note, *self.centres_of_spots(np.array([spot]))[0])
        for spot in here if ringed else ():
            drawing.stamp(self.rings[sizes[spot]], self.centres_of_spots(np.array([spot])))
        return drawing

    def _fill(self, drawing: Drawing, values: Array, colours: Sequence[str]) -> None:
        for area, grid in zip(self.grids, np.split(values, len(self.grids) or 1), strict=False):
            if grid.any():
                drawing.cells(area, grid.reshape(self.grid_shape), colours)

    def note(self, text: str, size: int) -> Drawing | None:
        """A vertex's figures, placed about the centre of its spot, if there is space for them."""
        offset = self.note_offsets[size]
        if offset is None or not text:
            return None
        note = Drawing(0, 0)
        note.tag(0, offset, text, 13, palette.PORTAL)
        return note

    def data(self) -> dict[str, Any]:
        return {
            "width": self.width,
            "height": self.height,
            "least_scale": self.least_scale,
            "spots": self.spots,
            "places": self.places(),
            "grids": self.grids,
            "grid_shape": self.grid_shape,
            "fills": palette.STATES,
            "under": self.under,
            "over": self.over,
            "stamps": self.stamps,
            "rings": self.rings,
            "sizes": self.sizes,
            "way_pen": self.way_pen,
            "jump_pen": self.jump_pen,
            "is_way_filled": self.is_way_filled,
            "reach": self.reach,
            "stems": self.stems,
        }


def jumps_in(points: Array, reach: float) -> Array:
    """Each i for which points i and i + 1 lie further apart than this."""
    return np.flatnonzero(np.hypot(*np.diff(points, axis=0).T) > reach)


def sign(state: int, size: float, x: float = 0, y: float = 0) -> Drawing:
    """What tells a state apart without its colour: a dot, or a dash."""
    drawing = Drawing(0, 0)
    if state == FRONTIER:
        drawing.disc(x, y, 0.11 * size, palette.INK)
    elif state == CUT_OFF:
        drawing.box(x, y, 0.44 * size, 0.1 * size, palette.INK)
    return drawing
