"""What each kind of search must do, whatever its order of neighbours and its way with ties.

A rule looks at one run, and says in words what is wrong with it, or else returns None.
"""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from mazelab.course.distances import ShortestPaths, edges_of
from mazelab.engine.counting import Counter
from mazelab.engine.faults import explain
from mazelab.graph import Search
from mazelab.maze.maze import Maze
from mazelab.solving import Result
from mazelab.support.errors import LimitError

OPEN_FLOOR = """
+-+-+-+-+-+-+-+-+
|               |
+ + + + + + + + +
|  *           X|
+ + + + + + + + +
|               |
+-+-+-+-+-+-+-+-+"""


class Run:
    """A student's search on one maze, with the order of its expansions."""

    def __init__(self, search: Search, maze: Maze, knock: int | None, limit: int) -> None:
        self.space = maze.space(knock=knock)
        self.counter = Counter(self.space, limit, patience=1)
        graph = self.space.graph
        self.cost, self.estimate, self.table = graph.cost, graph.estimate, graph.table
        self.goals, self.visited = graph.goals, self.counter.visited
        self.predecessors = self.neighbors
        self.maze, self.knock, self.order = maze, knock, list[int]()
        self.search, self.tested, self.is_goal = search, set[int](), self._is_goal
        self.error: Exception | None = None
        self.path: list[int] = []
        try:
            self.path = self.counter.run(search, self)
        except Exception as error:
            self.error = error
        self.edges = edges_of(self.space)
        self.truth = ShortestPaths(self.edges, [self.space.start]).distance
        self.least = min(self.truth.get(goal, math.inf) for goal in self.goals)

    def neighbors(self, u: int) -> Sequence[int]:
        around = self.counter.neighbors(u)
        self.order.append(u)
        return around

    def _is_goal(self, u: int) -> bool:
        self.tested.add(u)
        return self.space.graph.is_goal(u)

    def on_open_floor(self) -> "Run":
        """The same search where its habits show, which in a small maze they may not."""
        return Run(self.search, Maze.parse(OPEN_FLOOR), None, 1000)

    def name(self, u: int) -> str:
        return "({},{})".format(*self.maze.room(u))

    @cached_property
    def result(self) -> Result:
        return Result(self.maze, self.space, "Your search", self.counter.result(self.path))


Rule = Callable[[Run], str | None]


def ends(run: Run) -> str | None:
    if not isinstance(run.error, LimitError):
        return None
    if run.error.limit != "count":
        return f"It never ends: it was {explain(run.error)}"
    busiest = run.name(max(run.visited, key=run.order.count))
    when = "when there is no path" if run.least == math.inf else "on this maze"
    return f"It does not end {when}: it expands {busiest} again and again."


def answers(run: Run) -> str | None:
    when = " when there is no path" * (run.least == math.inf)
    return None if run.error is None else f"It goes wrong{when}: {explain(run.error)}"


def finds_a_path(run: Run) -> str | None:
    if run.path or run.least == math.inf:
        return None
    return f"It says that there is no path, but there is one of length {run.least}."


def is_shortest(run: Run) -> str | None:
    if run.result.length == run.least:
        return None
    return (
        f"Its path is not the shortest: it has length {run.result.length}, and {run.least} will do."
    )


def expands_once(run: Run) -> str | None:
    twice = next((u for i, u in enumerate(run.order) if u in run.order[:i]), None)
    if twice is None:
        return None
    return f"Room {run.name(twice)} is expanded twice. Remember where you have been, and ask once."


def stops_at_the_goal(run: Run) -> str | None:
    goal = next((u for u in run.order if u in run.goals), None)
    if goal is None:
        return None
    return (
        f"It expands the exit, {run.name(goal)}. Test for the goal as a room leaves the frontier."
    )


def goes_deep(run: Run) -> str | None:
    way: list[int] = []
    for i, u in enumerate(run.order):
        while way and set(run.edges[way[-1]]) <= set(run.order[:i]):
            way.pop()
        if way and u not in run.edges[way[-1]]:
            left = next(v for v in run.edges[way[-1]] if v not in run.order[:i])
            return (
                f"It is not depth-first: it turns to {run.name(u)} while {run.name(way[-1])} still "
                f"has an unexpanded neighbour, {run.name(left)}. Take the newest room first, and "
                "mark a room when it is expanded, not when it is pushed."
            )
        way.append(u)
    return None


def takes_lowest(what: str, priority: Callable[[Any, Any], Any], waits: bool = True) -> list[Rule]:
    """Rules for a frontier ordered by `priority(distance, estimate)`."""

    def in_order(run: Run) -> str | None:
        distance: dict[int, float] = {run.space.start: 0}
        done: set[int] = set()
        for u in run.order:
            rank = {v: priority(g, run.estimate(v)) for v, g in distance.items() if v not in done}
            if u not in rank:
                return f"It expands {run.name(u)}, which no expanded room leads to."
            if rank[lowest := min(rank, key=rank.__getitem__)] < rank[u]:
                return (
                    f"It takes rooms out of order: it expands {run.name(u)}, whose {what} is "
                    f"{rank[u]}, while {run.name(lowest)} waits with {rank[lowest]}."
                )
            done.add(u)
            for v, cost in run.edges[u].items():
                distance[v] = min(distance.get(v, math.inf), distance[u] + cost)
        return None

    def waits_for_the_goal(run: Run) -> str | None:
        for u, distance in run.truth.items():
            is_due = priority(distance, run.estimate(u)) < run.result.length
            is_waiting = u not in run.visited and any(u in run.edges[v] for v in run.visited)
            if not (is_due and is_waiting) or u in run.goals:
                continue
            probe = run.on_open_floor()
            if probe.tested - probe.visited - set(probe.goals):  # it tests rooms as they join
                return (
                    f"It stopped when the goal was queued, with {run.name(u)} still ahead of it. "
                    "Test for the goal as a room leaves the frontier, not as it joins."
                )
            return (
                f"It takes rooms out of order: it takes the exit while {run.name(u)} waits with "
                f"a lower {what}."
            )
        return None

    return [in_order, waits_for_the_goal] if waits else [in_order]


def deepens(run: Run) -> str | None:
    starts = [i for i, u in enumerate(run.order) if u == run.space.start]
    for number, (first, end) in enumerate(pairwise([*starts, len(run.order)]), 1):
        deepest = max(run.order[first:end], key=lambda u: run.truth.get(u, 0))
        if run.truth.get(deepest, 0) > number:
            return (
                f"It does not deepen a step at a time: round {number} already expands "
                f"{run.name(deepest)}, {run.truth[deepest]} steps from the start."
            )
    return None


def keeps_within_bounds(run: Run) -> str | None:
    for u in run.order:
        if (total := run.truth.get(u, 0) + run.estimate(u)) > run.least:
            return (
                f"It expands {run.name(u)}, whose distance plus estimate is {total}, though the "
                f"best path costs {run.least}. Cut off whatever is over the bound."
            )
    start = run.space.start
    if run.estimate(start) < run.least < math.inf and run.order.count(start) < 2:
        return "It does not go in rounds: the first bound is too low here, so it must start again."
    return None


def meets_in_the_middle(run: Run) -> str | None:
    if not 4 <= run.least < math.inf:
        return None
    if not _uses_both_ends(run) and not _uses_both_ends(run.on_open_floor()):
        return "It searches from one end only. Grow a second frontier from graph.goals."
    busiest = max(run.visited, key=run.order.count)
    if run.order.count(busiest) > 1 and run.order.count(run.space.start) > 1:
        return f"Room {run.name(busiest)} is expanded twice. Stop when the two searches meet."
    return None


def _uses_both_ends(run: Run) -> bool:
    return {run.space.start, *run.goals} <= run.visited


ALWAYS = [ends, answers, finds_a_path]
ONE_PASS = [*ALWAYS, expands_once, stops_at_the_goal]
RULES: dict[str, list[Rule]] = {
    "dfs": [*ONE_PASS, goes_deep],
    "bfs": [*ONE_PASS, *takes_lowest("distance", lambda g, h: g), is_shortest],
    "ids": [*ALWAYS, is_shortest, deepens],
    "best": [*ONE_PASS, *takes_lowest("estimate", lambda g, h: h, waits=False)],
    "dijkstra": [*ONE_PASS, *takes_lowest("distance", lambda g, h: g), is_shortest],
    "astar": [*ONE_PASS, *takes_lowest("distance plus estimate", lambda g, h: g + h), is_shortest],
    "bidirectional": [*ALWAYS, is_shortest, meets_in_the_middle],
    "idastar": [*ALWAYS, is_shortest, keeps_within_bounds],
}
