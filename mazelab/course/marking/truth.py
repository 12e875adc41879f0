"""What any right search could report on a plain maze, worked out from its walls alone.

None of the taught searches is used, so a mistake in one of them cannot cost a student marks.
The assignment leaves the order of neighbours and most ties open, so a count has a range.
"""

import sys
from collections import Counter
from functools import cached_property
from heapq import heappop, heappush
from itertools import accumulate, pairwise

from mazelab.maze.maze import Maze, Room

UNBOUNDED = sys.maxsize


def ends(maze: Maze) -> tuple[Room, Room]:
    """The entrance and the exit of a maze that has one of each."""
    (way_out,) = maze.exits
    assert maze.entrance
    return maze.entrance, way_out


class Truth:
    """For a maze of one floor and one exit. No search goes on through the exit."""

    def __init__(self, maze: Maze) -> None:
        self.entrance, self.exit = ends(maze)
        self.doors = _doors(maze)
        self.distance = self._distances()  # from the entrance, to each room that can be reached
        self.shortest = self.distance.get(self.exit)  # None if there is no path
        self.expandable = len(self.distance.keys() - {self.exit})
        self._rings = Counter(self.distance.values())  # how many rooms are at each distance

    def _distances(self) -> dict[Room, int]:
        distance: dict[Room, int] = {}
        ring = {self.entrance}
        steps = 0
        while ring:
            distance |= dict.fromkeys(ring, steps)
            onward = {v for u in ring - {self.exit} for v in self.doors[u]}
            ring = {room for room in onward if room not in distance}
            steps += 1
        return distance

    def shortest_paths(self) -> list[list[Room]]:
        """All of them, which only a small maze can afford."""
        paths = [[self.entrance]]
        for _ in range(self.shortest or 0):
            paths = [
                [*path, v]
                for path in paths
                for v in self.doors[path[-1]]
                if self._is_onward(path[-1], v)
            ]
        return [path for path in paths if path[-1] == self.exit]

    def estimate(self, room: Room) -> int:
        return abs(room[0] - self.exit[0]) + abs(room[1] - self.exit[1])

    @cached_property
    def is_tree(self) -> bool:
        """Is there no cycle among the rooms that can be reached?"""
        ends = sum(v in self.distance for u in self.distance for v in self.doors[u])
        return ends == 2 * (len(self.distance) - 1)

    @cached_property
    def _nearer_than(self) -> list[int]:
        """[k] is the number of rooms that are fewer than k steps from the entrance."""
        return [0, *accumulate(self._rings[k] for k in range(len(self._rings)))]

    def depth_first_counts(self, path: list[Room]) -> range | set[int]:
        """The path's rooms and any others. In a tree, a side branch counts whole or not at all."""
        steps = len(path) - 1
        if not self.is_tree:
            return range(steps, self.expandable + 1)
        size = dict.fromkeys(self.distance, 1)  # of the branch that begins at each room
        for u in reversed(self.distance):
            size[u] += sum(size[v] for v in self.doors[u] if self._is_onward(u, v))
        branches = {v for u in path[:-1] for v in self.doors[u]} - set(path)
        counts = {steps}
        for branch in branches:
            counts |= {count + size[branch] for count in counts}
        return counts

    def breadth_first_counts(self) -> range:
        """The fewest if the exit is noticed as it joins the queue, the most if as it leaves."""
        assert self.shortest
        return range(self._nearer_than[self.shortest - 1] + 1, self._nearer_than[self.shortest + 1])

    def deepening_counts(self) -> range:
        """Each round but the last expands every room within its limit.

        Where there are cycles, a round may come to a room by many ways, so no count is too high.
        """
        if self.shortest is None:
            return range(max(sum(self._nearer_than[:-1]), self.expandable), UNBOUNDED)
        fewest = sum(self._nearer_than[: self.shortest]) + self.shortest
        most = sum(self._nearer_than[: self.shortest + 2]) if self.is_tree else UNBOUNDED - 1
        return range(fewest, most + 1)

    def best_first_counts(self, path: list[Room]) -> range:
        """Empty if best-first search cannot return this path.

        While a room of the path waits in the frontier, every room that looks nearer must leave
        before it, and one that looks as near may.
        """
        must = self._taken_first(path, with_ties=False)
        if self.exit in must:
            return range(0)
        may = self._taken_first(path, with_ties=True) - {self.exit}
        return range(len(must), len(may) + 1)

    def _taken_first(self, path: list[Room], with_ties: bool) -> set[Room]:
        taken: set[Room] = set()
        frontier: list[tuple[int, Room]] = []

        def take(u: Room) -> None:
            if u not in taken:
                taken.add(u)
                for v in self.doors[u] if u != self.exit else ():
                    heappush(frontier, (self.estimate(v), v))

        for room, waiting in pairwise(path):
            take(room)
            bar = self.estimate(waiting) + 1 if with_ties else self.estimate(waiting)
            while frontier and frontier[0][0] < bar:
                take(heappop(frontier)[1])
        return taken

    @cached_property
    def astar_count(self) -> int:
        """The assignment's priorities are all different, so there is one right count.

        A room can leave the frontier only at its true distance, which it has once a room just
        before it on a shortest way has left.
        """
        ready = [(0, self.entrance)]
        met = {self.entrance}
        count = 0
        while (u := heappop(ready)[1]) != self.exit:
            count += 1
            for v in self.doors[u]:
                if v not in met and self._is_onward(u, v):
                    met.add(v)
                    heappush(ready, (self.distance[v] + self.estimate(v), v))
        return count

    def astar_counts_with_any_ties(self) -> range:
        assert self.shortest
        totals = [steps + self.estimate(room) for room, steps in self.distance.items()]
        below = sum(total < self.shortest for total in totals)
        return range(max(below, self.shortest), below + totals.count(self.shortest))

    def _is_onward(self, u: Room, v: Room) -> bool:
        return u != self.exit and self.distance.get(v) == self.distance[u] + 1


def _doors(maze: Maze) -> dict[Room, list[Room]]:
    """The rooms that are one step from each."""
    doors: dict[Room, list[Room]] = {
        (x, y): [] for x in range(maze.width) for y in range(maze.height)
    }
    for x, y in doors:
        for walls, beyond in (maze.east, (x + 1, y)), (maze.south, (x, y + 1)):
            if not walls[0, x, y]:
                doors[x, y].append(beyond)
                doors[beyond].append((x, y))
    return doors
