"""Mazes to design. Give one of these to `draw(challenge=...)` for a verdict as you draw.

Each takes the options of `solve`, such as `knock`.
"""

from typing import Any

import numpy as np

from mazelab.course.verdict import NOT_DONE, Verdict
from mazelab.maze.marks import BLANK, SOLID
from mazelab.maze.maze import Maze
from mazelab.solving import solve
from mazelab.support.text import counted, number_text

NO_PATH = Verdict("Not yet", "There is no path from the entrance to an exit.")
NOT_A_MAZE = Verdict("Not yet", "Give a maze. The one that you have drawn is editor.maze.")
LEAST_STEPS = 6


def beat_breadth_first(maze: Maze, **options: Any) -> Verdict:
    """DFS and A* must expand fewer rooms than BFS and iterative deepening, for as short a path.

    The walls must play a part in that.
    """
    if maze is ...:
        return NOT_DONE
    if not isinstance(maze, Maze):
        return NOT_A_MAZE
    dfs, astar, bfs, ids = (solve(maze, name, **options) for name in ("dfs", "astar", "bfs", "ids"))
    if not bfs.vertices:
        return NO_PATH
    score = (
        f"Expanded: DFS {dfs.expanded:,}, A* {astar.expanded:,}, BFS {bfs.expanded:,}, "
        f"iterative deepening {ids.expanded:,}."
    )
    steps = len(bfs.vertices) - 1
    to_match = min(bfs.length, ids.length)
    if steps < LEAST_STEPS:
        fault = f"The exit is {counted(steps, 'step')} away; make it at least {LEAST_STEPS}."
    elif dfs.length > to_match:
        fault = f"DFS's path has {dfs.outcome}, not {number_text(to_match)}. {score}"
    elif max(dfs.expanded, astar.expanded) >= min(bfs.expanded, ids.expanded):
        fault = f"DFS and A* must both expand fewer than the other two. {score}"
    elif dfs.path == solve(_without_walls(maze), "dfs", **options).path:
        fault = f"DFS takes this very path with no walls at all. Make the walls matter. {score}"
    elif dfs.length == astar.length == bfs.length == ids.length:
        return Verdict("Passed", f"All four paths have {dfs.outcome}. {score}")
    else:
        return Verdict("Passed", f"DFS's path has {dfs.outcome}, and A*'s {astar.outcome}. {score}")
    return Verdict("Not yet", fault)


def _without_walls(maze: Maze) -> Maze:
    none = np.zeros_like(maze.east)
    return Maze(none, none, np.where(maze.marks == SOLID, BLANK, maze.marks))


def trap_best_first(maze: Maze, **options: Any) -> Verdict:
    """Best-first must find a path at least twice the shortest, and expand more rooms than A*."""
    if maze is ...:
        return NOT_DONE
    if not isinstance(maze, Maze):
        return NOT_A_MAZE
    best = solve(maze, "best", **options)
    astar = solve(maze, "astar", **options)
    if not astar.vertices:
        return NO_PATH
    score = (
        f"Best-first: {best.outcome}, {best.expanded:,} expanded. "
        f"A*: {astar.outcome}, {astar.expanded:,} expanded."
    )
    if best.length < 2 * astar.length:
        fault = "Best-first's path must be at least twice as long as A*'s."
    elif best.expanded <= astar.expanded:
        fault = "Best-first must also expand more rooms than A*."
    else:
        return Verdict("Passed", score)
    return Verdict("Not yet", f"{fault} {score}")
