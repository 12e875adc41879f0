"""A weighted graph of a few named places, small enough to search by hand."""

from collections.abc import Mapping

from mazelab.problems.problem import Move, Mover, Problem, State
from mazelab.support.errors import ProblemError


class RoadProblem(Problem):
    """Two-way roads, each with its cost, and an estimate from each place to the goal.

    >>> from mazelab import solve
    >>> roads = {("S", "A"): 1, ("A", "G"): 2, ("S", "G"): 4}
    >>> solve(RoadProblem(roads, "S", "G"), "dijkstra").path
    ['S', 'A', 'G']
    """

    def __init__(
        self,
        roads: Mapping[tuple[State, State], float],
        start: State,
        goal: State,
        estimates: Mapping[State, float] | None = None,
    ) -> None:
        costs = {(b, a): cost for (a, b), cost in roads.items()} | dict(roads)
        places = dict.fromkeys(place for road in roads for place in road)
        for place in start, goal, *(estimates or ()):
            if place not in places:
                raise ProblemError(f"no road leads to {place!r}; the places are {list(places)}")

        def go_to(there: State) -> Move:
            return lambda here: there if (here, there) in costs else None

        def estimate(place: State, aim: State) -> float:
            return estimates.get(place, 0) if estimates and aim == goal else 0

        mover = Mover({f"Go to {place}": go_to(place) for place in places})
        heuristic = estimate if estimates else None
        super().__init__("the roads", start, goal, mover, heuristic, lambda a, b: costs[a, b])
