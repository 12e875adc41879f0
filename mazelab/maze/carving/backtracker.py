"""The depth-first backtracker: long winding corridors, and few dead ends."""

from mazelab.maze.carving.floor import Floor, Walls


def backtracker(floor: Floor, start: int) -> Walls:
    """Dig on from the newest room, and back up when stuck. Time and memory O(V)."""
    frontier = [start]
    joined = [False] * floor.size
    joined[start] = True
    while frontier:
        u = frontier[-1]
        unjoined = [v for v in floor.neighbors(u) if not joined[v]]
        if unjoined:
            v = floor.choose(unjoined)
            joined[v] = True
            frontier.append(v)
            yield u, v
        else:
            frontier.pop()
