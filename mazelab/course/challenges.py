"""Mazes to design. Give one of these to `draw(challenge=...)` for a verdict as you draw."""

from mazelab.course.verdict import NOT_DONE, Verdict
from mazelab.maze.maze import Maze
from mazelab.solving import solve

NO_PATH = Verdict("Not yet", "There is no path from the entrance to an exit.")


def beat_breadth_first(maze: Maze) -> Verdict:
    """DFS and A* must expand fewer rooms than BFS and iterative deepening, for as short a path."""
    if maze is ...:
        return NOT_DONE
    dfs, astar, bfs, ids = (solve(maze, name) for name in ("dfs", "astar", "bfs", "ids"))
    if not bfs.vertices:
        return NO_PATH
    score = f"Expanded: DFS {dfs.expanded}, A* {astar.expanded}, BFS {bfs.expanded}, "
    score += f"iterative deepening {ids.expanded}."
    if bfs.length < 6:
        return Verdict("Not yet", f"The shortest path has length {bfs.length}; make it at least 6.")
    if dfs.length > bfs.length:
        return Verdict("Not yet", f"DFS's path has length {dfs.length}, not {bfs.length}. {score}")
    if max(dfs.expanded, astar.expanded) >= min(bfs.expanded, ids.expanded):
        return Verdict("Not yet", f"DFS and A* must both expand fewer than the other two. {score}")
    return Verdict("Passed", f"All four paths have length {bfs.length}. {score}")


def trap_best_first(maze: Maze) -> Verdict:
    """Best-first must find a path at least twice the shortest, and expand more rooms than A*."""
    if maze is ...:
        return NOT_DONE
    best, astar = solve(maze, "best"), solve(maze, "astar")
    if not astar.vertices:
        return NO_PATH
    score = f"Best-first: length {best.length}, {best.expanded} expanded. "
    score += f"A*: length {astar.length}, {astar.expanded} expanded."
    if best.length < 2 * astar.length:
        return Verdict(
            "Not yet", f"Best-first's path must be at least twice as long as A*'s. {score}"
        )
    if best.expanded <= astar.expanded:
        return Verdict("Not yet", f"Best-first must also expand more rooms than A*. {score}")
    return Verdict("Passed", score)
