"""What a maze's marks look like: the ground of a room, and the badge in it."""

import numpy as np

from mazelab.maze.marks import BLANK, ENTRANCE, EXIT, SOLID, TERRAIN
from mazelab.maze.maze import Maze
from mazelab.support.space import Space
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, badge
from mazelab.views.scenes.legend import MIDDLE, SWATCH, patch
from mazelab.views.scenes.scene import Legend

MOST = 1500  # badges, broken walls or jumps that are drawn
NAMES = {"*": "entrance", "X": "exit", "?": "trapdoor", ">": "stairs", "<": "stairs"}
COLOURS = {
    "entrance": palette.ENTRANCE,
    "exit": palette.INK,
    "trapdoor": palette.TRAPDOOR,
    "stairs": palette.STAIRS,
    "portal": palette.PORTAL,
}
GROUND_COLOURS = palette.CLEAR, palette.SOLID, *palette.MUD
GROUND = np.zeros(256, np.uint8)  # for each mark, its place among those colours
GROUND[[SOLID, *TERRAIN]] = range(1, len(GROUND_COLOURS))


def marks_to_draw(maze: Maze, space: Space | None) -> list[tuple[int, str]]:
    """The vertex and character of each badge, those that matter most coming last."""
    flat = maze.marks.ravel()
    held = np.flatnonzero(flat != BLANK)
    held = held[GROUND[flat[held]] == 0]
    others = held[(flat[held] != ENTRANCE) & (flat[held] != EXIT)]
    exits = space.graph.goals if space else held[flat[held] == EXIT].tolist()
    entrances = [space.start] if space else held[flat[held] == ENTRANCE].tolist()
    badges = [(u, chr(flat[u])) for u in others[-MOST:].tolist()]
    badges += [(u, "X") for u in exits[-MOST:]] + [(u, "*") for u in entrances]
    return badges[-MOST:]


def draw_mark(drawing: Drawing, x: float, y: float, r: float, character: str) -> None:
    badge(drawing, x, y, r, COLOURS[NAMES.get(character, "portal")], character.strip("*"))
    if character == "*":
        drawing.star(x, y, 0.72 * r, 5, palette.PAPER)


def draw_break(drawing: Drawing, x: float, y: float, r: float) -> None:
    drawing.star(x, y, r, 8, palette.BREAK, stroke=palette.INK, lw=r / 9)


def legend(maze: Maze, badges: list[tuple[int, str]], has_break: bool) -> Legend:
    found: Legend = {}
    for _, character in reversed(badges):
        label = NAMES.get(character, "portal")
        if label not in found:
            found[label] = Drawing(SWATCH, SWATCH)
            draw_mark(found[label], MIDDLE, MIDDLE, 7.5, character)
    present = np.bincount(maze.marks[maze.marks != BLANK], minlength=256) > 0
    if present[SOLID]:
        found["solid"] = patch(palette.SOLID)
    if costs := [int(chr(code)) for code in TERRAIN if present[code]]:
        least, most = costs[0], costs[-1]
        label = f"mud, cost {least}" if least == most else f"mud, cost {least} to {most}"
        found[label] = patch(palette.MUD[most - 2])
    if has_break:
        found["broken wall"] = Drawing(SWATCH, SWATCH)
        draw_break(found["broken wall"], MIDDLE, MIDDLE, 7.5)
    return found
