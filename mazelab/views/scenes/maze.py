"""Where everything goes in a picture of a maze."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from mazelab.engine.tracing.trace import CUT_OFF, FRONTIER
from mazelab.maze import marks as mark
from mazelab.maze.graph import MazeGraph
from mazelab.maze.maze import Maze
from mazelab.solving import Result
from mazelab.support.arrays import Array
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, badge
from mazelab.views.scenes.scene import SWATCH, Legend, Scene, current_mark, state_mark

WALLED = 400  # rooms across a picture, beyond which walls are too fine to draw
CELLS = 800  # cells across a picture, beyond which rooms share them
BADGES = 1500  # marks, broken walls or jumps drawn, at the most
POINTS = 40_000  # in a line
MARK_NAMES = {"*": "entrance", "X": "exit", "?": "trapdoor", ">": "stairs", "<": "stairs"}


class MazeScene(Scene):
    """The floors side by side, within `bounds`, with their coordinates along the edges."""

    def __init__(self, maze: Maze, bounds: tuple[float, float] = (680, 440), axes: bool = True):
        self.maze, self.axes, self.has_signs = maze, axes, True
        self.graph: MazeGraph | None = None  # for estimates under the pointer
        w, h, floors = maze.width, maze.height, maze.floors

        def room_size(columns: int) -> float:
            return min(52, bounds[0] / (columns * w), bounds[1] / (-(-floors // columns) * h))

        columns = max(range(1, floors + 1), key=lambda n: (room_size(n), n))
        self.room = room = room_size(columns)  # pixels across a room
        across = max(columns * w, -(-floors // columns) * h)
        self.has_walls, self.stride = across <= WALLED, -(-across // CELLS)
        self.shape = floors, -(-h // self.stride), -(-w // self.stride)  # of the cells
        left, top = (36 if axes else 10), (22 if axes else 10) + 18 * (floors > 1)
        gap_x, gap_y = math.ceil(left / room) * room, math.ceil(top / room) * room
        z = np.arange(floors)
        self.origins = np.stack(
            [left + z % columns * (w * room + gap_x), top + z // columns * (h * room + gap_y)], 1
        )
        self.width, self.height = self.origins.max(axis=0) + (w * room + 10, h * room + 10)

    def centres(self, vertices: Any) -> Array:
        z, x, y = np.unravel_index(np.asarray(vertices, np.intp), self.maze.marks.shape)
        return self.origins[z] + (np.stack([x, y], axis=-1) + 0.5) * self.room

    def cells(self, vertices: Any, states: Any) -> Array:
        rooms = np.zeros(self.maze.size, np.uint8)
        if np.ndim(states):
            np.maximum.at(rooms, vertices, states)
        else:
            rooms[vertices] = states
        cells = rooms.reshape(self.maze.marks.shape)
        for axis in (1, 2) if self.stride > 1 else ():
            cells = np.maximum.reduceat(cells, range(0, cells.shape[axis], self.stride), axis)
        return cells.mT

    def _blank(self) -> Drawing:
        return Drawing(self.width, self.height, repr(self.maze))

    @cached_property
    def under(self) -> Drawing:
        """The walls and the coordinates."""
        maze, drawing, room = self.maze, self._blank(), self.room
        lw = min(3, max(0.45, room / 9))
        for z, (left, top) in enumerate(self.origins.tolist()):
            if room >= 12:  # so that rooms can be counted, and walls aimed at, on an open floor
                everywhere = np.ones((maze.width, maze.height), bool)
                lines = _walls(everywhere, everywhere) * room + (left, top)
                drawing.line(lines, palette.GRID, 1, crisp=True)
            if self.has_walls:
                walls = _walls(maze.east[z], maze.south[z]) * room + (left, top)
                drawing.line(walls, palette.INK if room >= 4 else palette.MUTED, lw, crisp=True)
            corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])
            outer = corners * (maze.width * room, maze.height * room) + (left, top)
            drawing.line(outer, palette.INK, max(lw, 1.5), crisp=True)
            if maze.floors > 1 and z < 100:
                y = top - (30 if self.axes else 13)
                drawing.write(left, y, f"floor z = {z}", 13, align="left", bold=True)
            if self.axes and z < 12:
                self._coordinates(drawing, left, top)
        return drawing

    def _coordinates(self, drawing: Drawing, left: float, top: float) -> None:
        needed = 12 + 8 * len(str(max(self.maze.width, self.maze.height) - 1))
        rounded = (n * 10**power for power in range(10) for n in (1, 2, 5))
        every = next(n for n in rounded if n * self.room >= needed)
        for x in range(0, self.maze.width, every):
            middle = left + (x + 0.5) * self.room - 9 * (x == 0)
            drawing.write(middle, top - 12, str(x or "x=0"), 12, palette.MUTED)
        for y in range(0, self.maze.height, every):
            middle = top + (y + 0.5) * self.room
            drawing.write(left - 7, middle, str(y or "y=0"), 12, palette.MUTED, align="right")

    @cached_property
    def marked(self) -> list[tuple[int, str]]:
        """The vertex and character of each mark, those that matter most coming last."""
        flat = self.maze.marks.ravel()
        held = np.flatnonzero(flat != mark.BLANK)
        rank = np.select([flat[held] == mark.ENTRANCE, flat[held] == mark.EXIT], [2, 1])
        return [(u, chr(flat[u])) for u in held[rank.argsort(kind="stable")][-BADGES:].tolist()]

    @cached_property
    def over(self) -> Drawing:
        """The marks in the rooms."""
        drawing = self._blank()
        r = max(0.36 * self.room, 7 if len(self.marked) < 30 else 2)
        centres = self.centres([u for u, _ in self.marked]).tolist()
        for (_, character), (x, y) in zip(self.marked, centres, strict=True):
            _draw_mark(drawing, x, y, r, character)
        return drawing

    def trail(self, vertices: Sequence[int], colour: str) -> Drawing:
        drawing, points = self._blank(), self.centres(vertices).reshape(-1, 2)
        lw = min(7, max(1.6, 0.24 * self.room)) * (1 if colour == palette.PATH else 0.6)
        jumps = np.flatnonzero(np.abs(np.diff(points, axis=0)).sum(axis=1) > 1.01 * self.room)
        keep = np.arange(len(points)) % (1 + len(points) // POINTS) == 0
        keep[-1:] = keep[jumps] = keep[jumps + 1] = True
        drawing.line(np.insert(points[keep], keep.cumsum()[jumps], np.nan, axis=0), colour, lw)
        for i in jumps[:BADGES]:
            a, b, t = points[i], points[i + 1], np.linspace(0, 1, 17)[:, None]
            along = (b - a) / np.hypot(*(b - a))
            bow = along[::-1] * (1, -1) * min(18, np.hypot(*(b - a)) / 6)
            arc = a + t * (b - a - 0.36 * self.room * along) + 4 * t * (1 - t) * bow
            drawing.arrow(arc, colour, max(1.5, lw / 2.5), dashed=True)
        return drawing

    def path(self, result: Result) -> Drawing:
        drawing = super().path(result)
        for i in _breaks(result)[:BADGES]:
            x, y = self.centres(result.vertices[i : i + 2]).mean(axis=0)
            _draw_break(drawing, x, y, min(12, max(5, 0.42 * self.room)))
        return drawing

    def drawing(self, cells: Array, trail: Drawing | None = None, current: int = -1) -> Drawing:
        drawing, room = self._blank(), self.room
        for floor, (left, top) in zip(cells, self.origins.tolist(), strict=True):
            if floor.any():
                drawing.cells(left, top, self.maze.width * room, self.maze.height * room, floor)
            is_signed = (floor == FRONTIER) | (floor == CUT_OFF)
            for y, x in np.argwhere(is_signed) if self.has_signs and room >= 9 else ():
                middle = left + (x + 0.5) * room, top + (y + 0.5) * room
                state_mark(drawing, *middle, room, floor[y, x])
        for layer in self.under, trail or self._blank(), self.over:
            drawing.place(layer)
        if current >= 0:
            x, y = self.centres(current)
            current_mark(drawing, x, y, max(4, 0.24 * room))
        return drawing

    def legend(self, result: Result | None = None) -> Legend:
        legend: Legend = {}
        for _, character in reversed(self.marked):
            label = MARK_NAMES.get(character, "portal")
            if label not in legend:
                legend[label] = Drawing(SWATCH, SWATCH)
                _draw_mark(legend[label], SWATCH / 2, SWATCH / 2, 7.5, character)
        if result is not None and _breaks(result):
            legend["broken wall"] = Drawing(SWATCH, SWATCH)
            _draw_break(legend["broken wall"], SWATCH / 2, SWATCH / 2, 7.5)
        return legend

    def data(self) -> dict[str, Any]:
        maze, graph = self.maze, self.graph
        return {
            "size": [maze.width, maze.height, maze.floors],
            "room": self.room,
            "stride": self.stride,
            "origins": self.origins.tolist(),
            "ends": [u for u, character in self.marked if character in "*X"],
            "estimates": np.asarray(graph.estimates) if graph and self.has_walls else None,
            "under": self.under,
            "over": self.over,
        }


def _walls(east: Array, south: Array) -> Array:
    """A floor's inner walls as one line, measured in rooms."""
    return np.concatenate([_runs(east[:-1]), _runs(south[:, :-1].T)[:, ::-1]])


def _runs(walls: Array) -> Array:
    """The ends of each unbroken run, with NaN between runs. walls[i] lies on line i + 1."""
    line, place = np.nonzero(np.diff(walls, axis=1, prepend=False, append=False))
    ends = np.stack([line + 1.0, place], axis=1).reshape(-1, 2, 2)
    return np.concatenate([ends, np.full((len(ends), 1, 2), np.nan)], axis=1).reshape(-1, 2)


def _breaks(result: Result) -> list[int]:
    graph = result.space.graph
    if isinstance(graph, MazeGraph) and not graph.may_knock:
        return []
    return [i for i, move in enumerate(result.moves) if move.endswith("wall")]


def _draw_break(drawing: Drawing, x: float, y: float, r: float) -> None:
    drawing.star(x, y, r, 8, "#ffe14d", stroke=palette.INK, lw=r / 9)


def mark_colour(character: str) -> str:
    colours = {"*": palette.ENTRANCE, "X": palette.INK, "?": palette.TRAPDOOR}
    return colours.get(character, palette.STAIRS if character in "<>" else palette.PORTAL)


def _draw_mark(drawing: Drawing, x: float, y: float, r: float, character: str) -> None:
    badge(drawing, x, y, r, mark_colour(character), character.strip("*"))
    if character == "*":
        drawing.star(x, y, 0.72 * r, 5, palette.PAPER)
