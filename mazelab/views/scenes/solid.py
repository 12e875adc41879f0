"""A maze in three dimensions: solid walls, floors one above another, and the path."""

from typing import Any

import numpy as np
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from mpl_toolkits.mplot3d.art3d import Poly3DCollection

from mazelab.maze.marks import BLANK
from mazelab.maze.maze import Maze
from mazelab.solving import Result
from mazelab.support.arrays import Array
from mazelab.support.display import Pictured
from mazelab.support.errors import UsageError
from mazelab.views.drawing import palette
from mazelab.views.drawing.painting import DPI
from mazelab.views.scenes.maze import mark_colour

ROOMS = 10_000  # the most that can be drawn
TALL, THICK = 0.45, 0.08  # a wall's height and half its thickness, in rooms
SIDES = ["#a9b6c3", "#8595a5"] * 2  # as if lit from the north and the south
CUBE = np.array(  # the top and four sides, each with its corners in order
    [
        [(0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)],
        [(0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)],
        [(1, 0, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1)],
        [(1, 1, 0), (0, 1, 0), (0, 1, 1), (1, 1, 1)],
        [(0, 1, 0), (0, 0, 0), (0, 0, 1), (0, 1, 1)],
    ]
)


class Solid(Pictured):
    """Seen from above, so that whatever is drawn later is nearer."""

    def __init__(self, subject: Maze | Result) -> None:
        self.result = subject if isinstance(subject, Result) else None
        self.maze = maze = subject.subject if isinstance(subject, Result) else subject
        if not isinstance(maze, Maze) or maze.size > ROOMS:
            raise UsageError(f"the 3-D picture is for mazes of up to {ROOMS:,} rooms")
        self.text, self.rise = repr(subject), 0.62 * max(maze.width, maze.height) + 1
        self.figure = Figure(figsize=(7.4, 4.8 if maze.floors == 1 else 6), dpi=DPI)
        axes: Any = self.figure.add_axes(
            (0, 0, 1, 0.94), projection="3d", proj_type="ortho", computed_zorder=False
        )
        self.axes = axes
        self.expanded = np.zeros(maze.marks.shape, int)
        self.expanded.ravel()[self.result.visited if self.result else []] = 1
        for z in range(maze.floors):
            self._floor(z)
        self._path()
        size = maze.width, maze.height, (maze.floors - 1) * self.rise + 2 * TALL
        self.axes.set(xlim=(0, size[0]), ylim=(size[1], 0), zlim=(0, size[2]))
        self.axes.set_box_aspect(size, zoom=1.3 if maze.floors == 1 else 1)
        for part in self.axes.get_children():
            part.set_clip_on(False)
        self.axes.set_axis_off()
        self.figure.suptitle(self.text, weight="bold", size=11, color=palette.INK, parse_math=False)
        self.turned(20, 30)

    def turned(self, turn: float, tilt: float) -> "Solid":
        """Look from `turn` degrees around and `tilt` degrees up."""
        self.axes.view_init(elev=tilt, azim=turn - 90)
        return self

    def _floor(self, z: int) -> None:
        maze, level = self.maze, z * self.rise
        x, y = np.indices((maze.width, maze.height)).reshape(2, -1)
        tiles = _blocks(x, y, level, (1, 1, 0))[::5]
        colours = to_rgba_array(["#f3efe6", palette.EXPANDED])[self.expanded[z].ravel()]
        self.axes.add_collection3d(
            Poly3DCollection(tiles, fc=colours, ec=colours, lw=0.3, zorder=5 * z)
        )
        x, y = np.nonzero(np.pad(maze.east[z], ((1, 0), (0, 0)), constant_values=True))
        upright = _blocks(x - THICK, y - THICK, level, (2 * THICK, 1 + 2 * THICK, TALL))
        x, y = np.nonzero(np.pad(maze.south[z], ((0, 0), (1, 0)), constant_values=True))
        across = _blocks(x - THICK, y - THICK, level, (1 + 2 * THICK, 2 * THICK, TALL))
        walls = np.concatenate([upright, across])
        is_top = np.arange(len(walls)) % 5 == 0
        sides = Poly3DCollection(walls[~is_top], fc=SIDES * int(is_top.sum()), zorder=5 * z + 1)
        for faces in sides, Poly3DCollection(walls[is_top], fc="#3d4f61", zorder=5 * z + 2):
            self.axes.add_collection3d(faces)
        for x, y in np.argwhere(maze.marks[z] != BLANK)[:300]:
            character = chr(maze.marks[z, x, y])
            disc = {"boxstyle": "circle,pad=0.18", "fc": mark_colour(character), "ec": "white"}
            looks = {"color": "white", "weight": "bold", "size": 8, "ha": "center", "va": "center"}
            place = x + 0.5, y + 0.5, level + TALL
            self.axes.text(
                *place, character.replace("*", "★"), bbox=disc, zorder=5 * z + 4, **looks
            )
        if maze.floors > 1:
            self.axes.text(-0.6, -0.6, level + TALL, f"z = {z}", ha="right", zorder=5 * z + 4)

    def _path(self) -> None:
        if self.result is None or not self.result.vertices:
            return
        z, x, y = np.unravel_index(self.result.vertices, self.maze.marks.shape)
        points = np.stack([x + 0.5, y + 0.5, z * self.rise + TALL], axis=1)
        steps = np.stack([points[:-1], points[1:], np.full_like(points[1:], np.nan)], axis=1)
        is_jump, floor = (
            np.abs(np.diff(points, axis=0)).sum(axis=1) > 1.01,
            np.minimum(z[:-1], z[1:]),
        )
        for level, jumps in {*zip(floor.tolist(), is_jump.tolist(), strict=True)}:
            line = steps[(floor == level) & (is_jump == jumps)].reshape(-1, 3)
            pen = {"ls": "--", "lw": 1.6} if jumps else {"lw": 3, "solid_capstyle": "round"}
            self.axes.plot(*line.T, color=palette.PATH, zorder=5 * level + 3, **pen)

    def __repr__(self) -> str:
        return f"{self.text}, in 3-D"


def _blocks(x: Array, y: Array, z: float, size: tuple[float, float, float]) -> Array:
    """The five faces that can be seen of a block at each (x, y, z)."""
    corners = np.stack([x, y, np.full(len(x), z)], axis=1)
    return (corners[:, None, None] + CUBE * size).reshape(-1, 4, 3)


def view_3d(subject: Maze | Result) -> Any:
    """A maze, or a result with its path, in 3-D with sliders to turn it."""
    from mazelab.views.widgets.view import (
        explore,  # a command that only saves the image needs no widgets
    )

    return explore(Solid(subject).turned, turn=(-180, 180, 5, 20), tilt=(10, 90, 5, 30))
