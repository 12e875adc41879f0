"""A maze in three dimensions: walls that stand up, floors one above another, and the path."""

import numpy as np

from mazelab.maze.maze import Maze
from mazelab.solving import Result
from mazelab.support.arrays import Array
from mazelab.support.errors import UsageError
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, stack, words
from mazelab.views.scenes import marks

ROOMS = 10_000  # the most that can be drawn
TALL = 0.45  # a wall's height, in rooms
THICK = 0.08  # and half its thickness
SIZE = 700, 480  # pixels
FLOOR = "#f3efe6"
SIDES = "#a9b6c3", "#8595a5"  # as if lit from the north and the south
CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])


class Solid:
    """Seen from above and from afar, so that whatever is drawn later is nearer."""

    def __init__(self, subject: Maze | Result) -> None:
        self.result = subject if isinstance(subject, Result) else None
        self.maze = subject.subject if isinstance(subject, Result) else subject
        if not isinstance(self.maze, Maze) or self.maze.size > ROOMS:
            raise UsageError(f"the 3-D picture is for mazes of up to {ROOMS:,} rooms")
        self.text = repr(subject)
        self.badges = marks.marks_to_draw(self.maze, self.result.space if self.result else None)
        self.expanded = np.zeros(self.maze.marks.shape, bool)
        self.expanded.ravel()[self.result.visited if self.result else []] = True

    def turned(self, turn: float = 20, tilt: float = 30) -> Drawing:
        """Look from `turn` degrees around and `tilt` degrees up."""
        camera = Camera(self.maze, np.radians(turn), np.radians(tilt))
        drawing = Drawing(SIZE[0], camera.height)
        for z in range(self.maze.floors):
            self._draw_floor(drawing, camera, z)
            self._draw_walls(drawing, camera, z)
            if self.maze.floors > 1:
                drawing.write(
                    camera.left, float(camera.middle(z)), f"z = {z}", align="right", bold=True
                )
        self._draw_path(drawing, camera)
        centres = camera.of_rooms([u for u, _ in self.badges])
        for (_, character), (x, y) in zip(self.badges, centres.tolist(), strict=True):
            marks.draw_mark(drawing, x, y, 9 if len(centres) < 60 else 4, character)
        return stack(words(self.text, 15, bold=True), drawing, text=f"{self.text}, in 3-D")

    def _draw_floor(self, drawing: Drawing, camera: "Camera", z: int) -> None:
        whole = CORNERS[None] * (self.maze.width, self.maze.height)
        _fill(drawing, camera.at(whole, z), FLOOR)
        ground = marks.GROUND[self.maze.marks[z]]
        layers = [(self.expanded[z], palette.EXPANDED)]
        layers += [(ground == depth, colour) for depth, colour in enumerate(palette.MUD, 2)]
        for is_covered, colour in layers:
            _fill(drawing, camera.at(np.argwhere(is_covered)[:, None] + CORNERS, z), colour)

    def _draw_walls(self, drawing: Drawing, camera: "Camera", z: int) -> None:
        east = np.argwhere(np.pad(self.maze.east[z], ((1, 0), (0, 0)), constant_values=True))
        south = np.argwhere(np.pad(self.maze.south[z], ((0, 0), (1, 0)), constant_values=True))
        solids = np.argwhere(marks.GROUND[self.maze.marks[z]] == 1)
        blocks = np.concatenate(
            [
                east[:, None] - THICK + CORNERS * (2 * THICK, 1 + 2 * THICK),
                south[:, None] - THICK + CORNERS * (1 + 2 * THICK, 2 * THICK),
                solids[:, None] + CORNERS,
            ]
        )
        feet = camera.at(blocks, z)
        tops = camera.at(blocks, z, TALL)
        for a in range(4):
            b = (a + 1) % 4
            if feet[0, b, 0] < feet[0, a, 0]:  # this side faces the eye
                side = np.stack([feet[:, a], feet[:, b], tops[:, b], tops[:, a]], axis=1)
                _fill(drawing, side, SIDES[a % 2])
        _fill(drawing, tops, palette.SOLID)

    def _draw_path(self, drawing: Drawing, camera: "Camera") -> None:
        if self.result is None or not self.result.vertices:
            return
        rooms = np.stack(np.unravel_index(self.result.vertices, self.maze.marks.shape), axis=1)
        moves = np.abs(np.diff(rooms, axis=0))
        jumps = np.flatnonzero((moves[:, 0] > 0) | (moves.max(axis=1) > 1))
        points = camera.of_rooms(self.result.vertices)
        drawing.line(np.insert(points, jumps + 1, np.nan, axis=0), palette.PATH, 4)
        for i in jumps:
            drawing.line(points[i : i + 2], palette.PATH, 2, dashed=True)


class Camera:
    """Each floor has a band of the page to itself, so that none hides another."""

    def __init__(self, maze: Maze, turn: float, tilt: float) -> None:
        self.maze = maze
        across = np.cos(turn)
        down = np.sin(turn)
        self.axes = np.array([(across, -down * np.sin(tilt)), (down, across * np.sin(tilt))])
        self.rise = np.cos(tilt)
        outline = (CORNERS * (maze.width, maze.height)) @ self.axes
        self.band = np.ptp(outline[:, 1]) + 2 * TALL + 0.4
        diagonal = np.hypot(maze.width, maze.height)
        tallest = maze.floors * (diagonal * np.sin(tilt) + 2 * TALL + 0.4)  # at any turn
        self.scale = min((SIZE[0] - 100) / diagonal, (SIZE[1] + 50 * (maze.floors - 1)) / tallest)
        self.height = tallest * self.scale
        self.left = (SIZE[0] - diagonal * self.scale) / 2 - 8

    def middle(self, z: int | Array) -> Array:
        return (
            self.height / 2 - (np.asarray(z) - (self.maze.floors - 1) / 2) * self.band * self.scale
        )

    def at(self, points: Array, z: int | Array, height: float = 0) -> Array:
        """Where on the page these (x, y) lie, at this height above floor z."""
        flat = (points - (self.maze.width / 2, self.maze.height / 2)) @ self.axes * self.scale
        flat[..., 0] += SIZE[0] / 2
        flat[..., 1] += self.middle(z) - height * self.rise * self.scale
        return flat

    def of_rooms(self, vertices: object) -> Array:
        z, x, y = np.unravel_index(np.asarray(vertices, np.intp), self.maze.marks.shape)
        return self.at(np.stack([x + 0.5, y + 0.5], axis=1), z, TALL)


def _fill(drawing: Drawing, faces: Array, colour: str) -> None:
    if len(faces):
        gaps = np.full((len(faces), 1, 2), np.nan)
        drawing.line(np.concatenate([faces, gaps], axis=1), None, fill=colour)
