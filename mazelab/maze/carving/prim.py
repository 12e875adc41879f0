"""Prim's algorithm, choosing by chance: short ways out from the start, and many dead ends."""

from mazelab.maze.carving.floor import Floor, Walls


def prim(floor: Floor, start: int) -> Walls:
    """Join a room from anywhere on the frontier. Time and memory O(V)."""
    frontier = floor.neighbors(start)
    seen = {start, *frontier}
    joined = [False] * floor.size
    joined[start] = True
    while frontier:
        i = floor.choose(range(len(frontier)))
        frontier[i], frontier[-1] = frontier[-1], frontier[i]  # to pop it cheaply
        u = frontier.pop()
        parent = floor.choose([v for v in floor.neighbors(u) if joined[v]])
        joined[u] = True
        for v in floor.neighbors(u):
            if v not in seen:
                seen.add(v)
                frontier.append(v)
        yield parent, u
