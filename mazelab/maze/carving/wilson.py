"""Wilson's algorithm: every maze without cycles is exactly as likely as every other."""

from mazelab.maze.carving.floor import Floor, Walls


def wilson(floor: Floor, start: int) -> Walls:
    """Wander from each room until the maze is met. Mean time O(V log V) on a square floor."""
    parent = [start] * floor.size
    joined = [False] * floor.size
    joined[start] = True
    for first in range(floor.size):
        u = first
        while not joined[u]:
            parent[u] = floor.choose(floor.neighbors(u))  # a second visit erases the loop
            u = parent[u]
        u = first
        while not joined[u]:
            joined[u] = True
            yield u, parent[u]
            u = parent[u]
