"""What a drag of the pointer does to a maze. js/strokes.js reports the walls and rooms touched."""

from typing import Any

import numpy as np

from mazelab.maze.marks import BLANK, SOLID, TERRAIN
from mazelab.maze.maze import Maze
from mazelab.maze.plan import Plan

WALLS = 0
BRUSHES = {"walls": WALLS, "solid cells": SOLID} | {f"mud, cost {chr(c)}": c for c in TERRAIN}


def edited(maze: Maze, stroke: dict[str, Any], brush: int) -> Maze:
    """The first wall or room of a stroke is changed over, and the others follow it."""
    plan = Plan(maze)
    if "from" in stroke:
        plan.move(stroke["from"], stroke["to"])
    elif brush == WALLS and stroke["walls"]:
        x, y, z, side = stroke["walls"][0]
        is_raising = not plan.walls[side][z, x, y]
        for x, y, z, side in stroke["walls"]:
            plan.walls[side][z, x, y] = is_raising
    elif brush != WALLS and stroke["rooms"]:
        x, y, z = stroke["rooms"][0]
        ground = BLANK if maze.marks[z, x, y] == brush else brush
        for room in stroke["rooms"]:
            plan.paint(room, ground)
    return plan.maze()


def usual_brush(maze: Maze) -> int:
    return SOLID if SOLID in maze.marks and not maze.has_inner_walls else WALLS


def with_both_ends(maze: Maze) -> Maze:
    """A missing entrance or exit is put in a corner, from where it can be dragged."""
    plan = Plan(maze)
    blank = np.flatnonzero(maze.marks == BLANK)
    ends = [blank[0], blank[-1]] if len(blank) else []
    for vertex in ends if maze.entrance is None else ends[1:]:
        plan.place_missing_end(maze.room(vertex))
    return plan.maze()
