"""A student's Part A, in the many forms that the assignment allows. It does not use mazelab.

Run as a program, it is a right submission.
"""

import random
import sys
from collections import deque
from heapq import heappop, heappush

TITLES = {
    "dfs": "Depth-First Search",
    "bfs": "Breadth-First Search",
    "ids": "Iterative Deepening Search",
    "best": "Best-First Search",
    "astar": "A* Search",
}


class Solver:
    """Takes neighbours, and best-first's ties, in an order that the seed decides."""

    def __init__(self, text, seed=0):
        header, *self.lines = text.splitlines()
        self.width, self.height = map(int, header.split())
        rooms = [(x, y) for x in range(self.width) for y in range(self.height)]
        marks = {self.lines[2 * y + 1][2 * x + 1]: (x, y) for x, y in rooms}
        self.start, self.goal = marks["*"], marks["X"]
        self.rng = random.Random(seed)
        self.expanded = 0

    def expand(self, room):
        self.expanded += 1
        x, y = room
        steps = self.rng.sample([(-1, 0), (0, -1), (0, 1), (1, 0)], 4)
        return [(x + a, y + b) for a, b in steps if self.lines[2 * y + 1 + b][2 * x + 1 + a] == " "]

    def estimate(self, room):
        return abs(room[0] - self.goal[0]) + abs(room[1] - self.goal[1])

    def output(self, file_name, search, method=None):
        path = getattr(self, method or search)()
        rooms = " ".join(f"({x},{y})" for x, y in path) or "No path"
        length = len(path) - 1 if path else "inf"
        return f"{file_name}\n{TITLES[search]}\n{rooms}\n{length}\n{self.expanded}\n\n"

    def path(self, parent):
        path = [self.goal]
        while path[-1] != self.start:
            path.append(parent[path[-1]])
        return path[::-1]

    def marking_on_entry(self, take, stop_early=False):
        frontier, parent = deque([self.start]), {self.start: None}
        while frontier:
            if (u := take(frontier)) == self.goal:
                return self.path(parent)
            for v in self.expand(u):
                if v not in parent:
                    parent[v] = u
                    frontier.append(v)
            if stop_early and self.goal in parent:
                return self.path(parent)
        return []

    def marking_on_leaving(self, priority):
        frontier, parent = [(0, self.start, None, 0)], {}
        while frontier:
            _, u, before, steps = heappop(frontier)
            if u not in parent:
                parent[u] = before
                if u == self.goal:
                    return self.path(parent)
                for v in self.expand(u):
                    heappush(frontier, (priority(v, steps + 1), v, u, steps + 1))
        return []

    def dfs(self):
        return self.marking_on_leaving(lambda v, steps: (-self.expanded, self.rng.random()))

    def dfs_marking_on_entry(self):
        return self.marking_on_entry(deque.pop)

    def dfs_stopping_early(self):
        return self.marking_on_entry(deque.pop, stop_early=True)

    def bfs(self):
        return self.marking_on_entry(deque.popleft)

    def bfs_stopping_early(self):
        return self.marking_on_entry(deque.popleft, stop_early=True)

    def best(self):
        return self.marking_on_leaving(lambda v, steps: (self.estimate(v), self.rng.random()))

    def best_marking_on_entry(self):
        def take(frontier):
            u = min(frontier, key=lambda v: (self.estimate(v), self.rng.random()))
            frontier.remove(u)
            return u

        return self.marking_on_entry(take)

    def astar(self):
        w, h = self.width, self.height
        return self.marking_on_leaving(
            lambda v, steps: (steps + self.estimate(v)) * h * w + v[0] * h + v[1]
        )

    def deepening(self, may_enter, limits=range(1, 10**6)):
        for limit in limits:
            paths, depth, cut_off = [[self.start]], {self.start: 0}, False
            while paths:
                *_, u = path = paths.pop()
                if u == self.goal:
                    return path
                if len(path) > limit:
                    cut_off = True
                    continue
                for v in self.expand(u):
                    if may_enter(v, path, depth):
                        depth[v] = len(path)
                        paths.append([*path, v])
            if not cut_off:
                break
        return []

    def ids(self):
        return self.deepening(lambda v, path, depth: len(path) < depth.get(v, 10**6))

    def ids_by_the_book(self):
        return self.deepening(lambda v, path, depth: v not in path)

    # Wrong ones

    def ids_that_gives_up(self):
        return self.deepening(lambda v, path, depth: v not in path, limits=range(1, 20))

    def ids_with_a_visited_set(self):
        return self.deepening(lambda v, path, depth: v not in depth)

    def astar_with_other_ties(self):
        return self.marking_on_leaving(lambda v, steps: (steps + self.estimate(v), -steps))

    def bfs_counting_the_exit(self):
        self.expanded = 1
        return self.bfs()


if __name__ == "__main__":
    search, _, name = sys.argv[1:]
    with open(name) as file:
        print(Solver(file.read()).output(name, search), end="")
