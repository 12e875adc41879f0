"""Where everything goes in a drawing of a maze."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from mazelab.maze import marks as mark
from mazelab.maze.edges import BREAK, FALL, PORTAL
from mazelab.maze.graph import MazeGraph
from mazelab.maze.maze import Maze
from mazelab.support.arrays import Array
from mazelab.support.space import Space
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing
from mazelab.views.scenes import marks
from mazelab.views.scenes.scene import Legend, Scene, jumps_in, sign

WALLED = 400  # rooms across a drawing, beyond which walls are too fine to draw
SPOTS = 800  # across a drawing, beyond which rooms share them
POINTS = 40_000  # in a line
LARGEST_ROOM = 52  # pixels


class MazeScene(Scene):
    """The floors side by side, within `bounds`, with their coordinates along the edges.

    With a `space`, the entrance and the exits that are drawn are those of that search.
    """

    def __init__(
        self,
        maze: Maze,
        bounds: tuple[float, float] = (680, 440),
        axes: bool = True,
        space: Space | None = None,
    ) -> None:
        self.maze = maze
        self.graph = space.graph if space and isinstance(space.graph, MazeGraph) else None
        self.marks = marks.marks_to_draw(maze, space)
        self._lay_out(bounds, axes)
        rows, columns = (math.ceil(side / self.stride) for side in (maze.height, maze.width))
        width, height = self.origins.max(axis=0) + self.floor_size + 10
        super().__init__(width, height, maze.floors * rows * columns)
        self.grids = [(*origin, *self.floor_size) for origin in self.origins.tolist()]
        self.grid_shape = rows, columns
        for z, origin in enumerate(self.origins):
            self._draw_ground(z)
            self._draw_walls(z, origin)
            self._draw_labels(z, origin, axes)
        self._draw_marks()
        self._choose_looks()

    def _lay_out(self, bounds: tuple[float, float], axes: bool) -> None:
        w, h, floors = self.maze.width, self.maze.height, self.maze.floors

        def pitch(columns: int) -> float:
            rows = math.ceil(floors / columns)
            return min(LARGEST_ROOM, bounds[0] / (columns * w), bounds[1] / (rows * h))

        columns = max(range(1, floors + 1), key=lambda n: (pitch(n), n))
        self.pitch = pitch(columns)  # pixels across a room
        across = max(columns * w, math.ceil(floors / columns) * h)
        self.has_walls = across <= WALLED
        self.stride = math.ceil(across / SPOTS)  # rooms across a spot
        self.floor_size = np.array([w, h]) * self.pitch
        corner = np.array([36, 22] if axes else [10, 10]) + (0, 18 if floors > 1 else 0)
        gap = np.ceil(corner / self.pitch) * self.pitch
        row, column = np.divmod(np.arange(floors), columns)
        self.origins = corner + np.stack([column, row], axis=1) * (self.floor_size + gap)

    def _choose_looks(self) -> None:
        pitch = self.pitch
        if pitch >= 9:
            self.stamps = [[sign(state, pitch) for state in range(len(palette.STATES))]]
        self.rings = [Drawing(0, 0)]
        self.rings[0].disc(
            0, 0, max(5, 0.4 * pitch), None, stroke=palette.WAY, lw=max(2, pitch / 11)
        )
        self.way_pen["lw"] = float(np.clip(0.15 * pitch, 1.6, 4.2))
        self.is_way_filled = pitch < 5  # which is also much quicker
        self.reach = pitch * (1.5 if self.graph and self.graph.diagonal else 1.01)

    # Places

    def spots_of(self, vertices: Any) -> Array:
        z, x, y = np.unravel_index(np.asarray(vertices, np.intp), self.maze.marks.shape)
        rows, columns = self.grid_shape
        return (z * rows + y // self.stride) * columns + x // self.stride

    def centres_of_spots(self, spots: Array) -> Array:
        z, row, column = np.unravel_index(spots, (self.maze.floors, *self.grid_shape))
        return self.origins[z] + (np.stack([column, row], -1) + 0.5) * self.pitch * self.stride

    def centres(self, vertices: Any) -> Array:
        z, x, y = np.unravel_index(np.asarray(vertices, np.intp), self.maze.marks.shape)
        return self.origins[z] + (np.stack([x, y], axis=-1) + 0.5) * self.pitch

    def states(self, vertices: Any = (), states: Any = 0) -> Array:
        """The vertices may also be given as a flag for each room."""
        if not isinstance(vertices, np.ndarray) or vertices.dtype != np.bool_:
            return super().states(vertices, states)
        flags = vertices.reshape(self.maze.marks.shape)
        for axis in 1, 2:
            flags = np.logical_or.reduceat(flags, range(0, flags.shape[axis], self.stride), axis)
        return flags.mT.ravel() * np.uint8(states)

    def places(self) -> dict[str, Any]:
        has_estimates = self.graph is not None and self.has_walls
        return {
            "kind": "maze",
            "size": [self.maze.width, self.maze.height, self.maze.floors],
            "pitch": self.pitch,
            "stride": self.stride,
            "origins": self.origins.tolist(),
            "ends": [u for u, character in self.marks if character in "*X"],
            "estimates": np.asarray(self.graph.estimates) if self.graph and has_estimates else None,
        }

    # What does not change

    def _draw_ground(self, z: int) -> None:
        """Solid cells and mud, which lets a room's state show through."""
        floor = self.maze.marks[z, :: self.stride, :: self.stride].T
        ground = marks.GROUND[floor]
        if ground.any():
            self.under.cells(self.grids[z], ground, marks.GROUND_COLOURS)
        if self.pitch >= 20:
            for y, x in np.argwhere(np.isin(floor, list(mark.TERRAIN))).tolist():
                left, top = self.origins[z] + np.array([x + 0.2, y + 0.25]) * self.pitch
                self.over.write(left, top, chr(floor[y, x]), max(9, 0.3 * self.pitch), bold=True)

    def _draw_walls(self, z: int, origin: Array) -> None:
        maze = self.maze
        pitch = self.pitch
        lw = float(np.clip(pitch / 9, 0.45, 3))
        if pitch >= 12:  # so that rooms can be counted, and walls aimed at, on an open floor
            everywhere = np.ones((maze.width, maze.height), bool)
            self.under.line(
                _walls(everywhere, everywhere) * pitch + origin, palette.GRID, crisp=True
            )
        if self.has_walls:
            walls = _walls(maze.east[z], maze.south[z]) * pitch + origin
            self.under.line(walls, palette.INK if pitch >= 4 else palette.MUTED, lw, crisp=True)
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
        self.under.line(corners * self.floor_size + origin, palette.INK, max(lw, 1.5), crisp=True)

    def _draw_labels(self, z: int, origin: Array, axes: bool) -> None:
        maze = self.maze
        left, top = origin
        if maze.floors > 1 and z < 100:
            y = top - (30 if axes else 13)
            self.under.write(left, y, f"floor z = {z}", 13, align="left", bold=True)
        if not axes or z >= 12:
            return
        needed = 12 + 8 * len(str(max(maze.width, maze.height) - 1))
        rounded = (n * 10**power for power in range(10) for n in (1, 2, 5))
        every = next(n for n in rounded if n * self.pitch >= needed)
        for x in range(0, maze.width, every):
            middle = left + (x + 0.5) * self.pitch - (0 if x else 9)
            self.under.write(middle, top - 12, str(x or "x=0"), 12, palette.MUTED)
        for y in range(0, maze.height, every):
            middle = top + (y + 0.5) * self.pitch
            self.under.write(left - 7, middle, str(y or "y=0"), 12, palette.MUTED, align="right")

    def _draw_marks(self) -> None:
        r = max(0.36 * self.pitch, 7 if len(self.marks) < 30 else 2)
        centres = self.centres([u for u, _ in self.marks]).tolist()
        for (_, character), (x, y) in zip(self.marks, centres, strict=True):
            marks.draw_mark(self.over, x, y, r, character)

    # A result

    def path(self, vertices: Sequence[int]) -> Drawing:
        drawing = self.blank()
        points = self.centres(vertices).reshape(-1, 2)
        lw = float(np.clip(0.24 * self.pitch, 1.6, 7))
        jumps = self._jumps(vertices, points)
        keep = np.arange(len(points)) % (1 + len(points) // POINTS) == 0
        keep[-1:] = keep[jumps] = keep[jumps + 1] = True
        line = np.insert(points[keep], keep.cumsum()[jumps], np.nan, axis=0)
        drawing.line(line, palette.PATH, lw)
        for i in jumps[: marks.MOST]:
            arc = _arc(points[i], points[i + 1], 0.36 * self.pitch)
            drawing.arrow(arc, palette.PATH, max(1.5, lw / 2.5), dashed=True)
        for step in self._steps(BREAK, vertices)[: marks.MOST]:
            x, y = self.centres(step).mean(axis=0)
            marks.draw_break(drawing, x, y, float(np.clip(0.42 * self.pitch, 5, 12)))
        return drawing

    def _steps(self, kind: int, path: Sequence[int]) -> list[tuple[int, int]]:
        return self.graph.steps_of_kind(kind, path) if self.graph else []

    def _jumps(self, path: Sequence[int], points: Array) -> Array:
        """A portal or a fall is a jump, even to the room next door."""
        beginnings = [u for kind in (PORTAL, FALL) for u, _ in self._steps(kind, path)]
        near = np.flatnonzero(np.isin(np.asarray(path)[:-1], beginnings))
        return np.union1d(jumps_in(points, self.reach or 0), near).astype(int)

    def legend(self, path: Sequence[int] = ()) -> Legend:
        return marks.legend(self.maze, self.marks, bool(self._steps(BREAK, path)))


def _arc(a: Array, b: Array, short_by: float) -> Array:
    share = np.linspace(0, 1, 17)[:, None]
    length = np.hypot(*(b - a))
    along = (b - a) / length
    bow = along[::-1] * (1, -1) * min(18, length / 6)
    return a + share * (b - a - short_by * along) + 4 * share * (1 - share) * bow


def _walls(east: Array, south: Array) -> Array:
    """A floor's inner walls as one line, measured in rooms."""
    return np.concatenate([_runs(east[:-1]), _runs(south[:, :-1].T)[:, ::-1]])


def _runs(walls: Array) -> Array:
    """The ends of each unbroken run, with NaN between runs. walls[i] lies on line i + 1."""
    line, place = np.nonzero(np.diff(walls, axis=1, prepend=False, append=False))
    ends = np.stack([line + 1.0, place], axis=1).reshape(-1, 2, 2)
    return np.concatenate([ends, np.full((len(ends), 1, 2), np.nan)], axis=1).reshape(-1, 2)
