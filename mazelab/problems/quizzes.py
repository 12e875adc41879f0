"""Small graphs that are worth tracing by hand, as each catches a search's usual mistake.

Graphs are drafted at random, and the search itself is run on each, until one has the trap.
"""

import hashlib
import secrets
from collections.abc import Callable
from itertools import combinations, pairwise
from typing import Any, NamedTuple

import numpy as np

from mazelab import searches
from mazelab.graph import Search
from mazelab.problems.places import RoadProblem
from mazelab.support.errors import UsageError, whole_number
from mazelab.support.text import quoted

NAMES = "ABCDEFGS"  # in order, so that a name's index is its vertex
GOAL = 6
START = 7
ROADS = 11
DEAREST = 9
# Points of a triangular lattice, on which no two roads cross and none covers a vertex's figures
INNER = (1, 1), (3, 1), (5, 1), (2, 0), (4, 0), (1, -1), (3, -1), (5, -1)
ENDS = (6, 0), (0, 0)


class Draft:
    """A random graph, which notes the order in which it is expanded."""

    def __init__(self, rng: np.random.RandomState, has_costs: bool) -> None:
        self.points = [*(INNER[i] for i in rng.permutation(len(INNER))[:GOAL]), *ENDS]
        pairs = [pair for pair in combinations(range(len(NAMES)), 2) if self._are_near(*pair)]
        chosen = [pairs[i] for i in sorted(rng.permutation(len(pairs))[:ROADS])]
        costs = rng.randint(1, DEAREST + 1, ROADS).tolist() if has_costs else [1] * ROADS
        self.roads: list[dict[int, int]] = [{} for _ in NAMES]
        for (u, v), cost in zip(chosen, costs, strict=False):
            self.roads[u][v] = self.roads[v][u] = cost
        has_choices = len(self.roads[START]) > 1 and len(self.roads[GOAL]) > 1
        self.is_sound = has_choices and len(chosen) == ROADS and all(self.roads)
        self.h = [0] * len(NAMES)
        self.order: list[int] = []

    def _are_near(self, u: int, v: int) -> bool:
        x, y = self.points[u]
        other_x, other_y = self.points[v]
        return (abs(x - other_x), abs(y - other_y)) in ((2, 0), (1, 1))

    def lowered(self, values: list[int]) -> list[int]:
        """The values, each lowered until none exceeds a neighbour's by more than their road."""
        while True:
            ways = ([values[v] + cost for v, cost in ends.items()] for ends in self.roads)
            lower = [min(value, *way) for value, way in zip(values, ways, strict=True)]
            if lower == values:
                return values
            values = lower

    def distances_to(self, end: int) -> list[int]:
        return self.lowered([0 if v == end else ROADS * DEAREST for v in range(len(NAMES))])

    def guess(self, rng: np.random.RandomState, consistent: bool) -> None:
        """Give each vertex an estimate that is no more than its true distance from the goal."""
        shares = rng.uniform(0.5 if consistent else 0.1, 1, len(NAMES))
        self.h = np.ceil(shares * self.distances_to(GOAL)).astype(int).tolist()
        if consistent:
            self.h = self.lowered(self.h)

    def run(self, search: Callable[[Any, int], list[int]]) -> "Outcome":
        self.order = []
        path = search(self, START)
        return Outcome(self, self.order, path)

    # What a search asks

    def neighbors(self, u: int) -> list[int]:
        self.order.append(u)
        return sorted(self.roads[u])

    def cost(self, u: int, v: int) -> int:
        return self.roads[u][v]

    def estimate(self, u: int) -> int:
        return self.h[u]

    def is_goal(self, u: int) -> bool:
        return u == GOAL

    def table(self, fill: Any) -> list[Any]:
        return [fill] * len(NAMES)


class Outcome(NamedTuple):
    draft: Draft
    order: list[int]
    path: list[int]

    @property
    def length(self) -> int:
        return sum(self.draft.cost(u, v) for u, v in pairwise(self.path))

    def finder(self, v: int) -> int:
        """The first vertex that was expanded next to v."""
        return next(u for u in self.order if v in self.draft.roads[u])

    @property
    def found_twice(self) -> list[int]:
        """The vertices that the path does not enter by the way that found them first."""
        return [v for u, v in pairwise(self.path) if self.finder(v) != u]

    @property
    def jumps(self) -> list[tuple[int, int]]:
        """Each two vertices that were expanded one after the other, and have no road between."""
        return [(u, v) for u, v in pairwise(self.order) if v not in self.draft.roads[u]]


# Each trap is described as a key would describe it, or is None if the graph lacks it.


def _joins_twice(found: Outcome) -> str | None:
    if found.found_twice and found.jumps:
        return (
            f"{NAMES[found.found_twice[0]]} joins again while it is waiting, and the later entry "
            f"counts. After {NAMES[found.jumps[0][0]]} the search must back up."
        )
    return None


def _met_while_waiting(found: Outcome) -> str | None:
    depth = found.draft.distances_to(START)
    if found.order == sorted(found.order, key=lambda v: (depth[v], v)):
        return None  # a queue would not be told from a sorted list
    for u, v in combinations(found.order, 2):
        if v in found.path and v in found.draft.roads[u] and depth[u] == depth[v]:
            return (
                f"{NAMES[u]} meets {NAMES[v]} while that is waiting, and it must not join again. "
                "The queue is not in the order of the names."
            )
    return None


def _met_by_a_longer_way(found: Outcome) -> str | None:
    roads = found.draft.roads
    u, v = min(roads[START]), found.path[1]
    if v in roads[u]:
        return (
            f"{NAMES[u]} meets {NAMES[v]} by a longer way, which must not block the short one. "
            "Each round begins again from S."
        )
    return None


def _greed_misleads(found: Outcome) -> str | None:
    least = found.draft.distances_to(GOAL)[START]
    if found.length > least and found.jumps:
        u, v = found.jumps[0]
        return (
            f"The estimates lead to a path of length {found.length}, and the cheapest has {least}. "
            f"After {NAMES[u]} comes {NAMES[v]}, which is not its neighbour."
        )
    return None


def _costs_fall(found: Outcome) -> str | None:
    twice = found.found_twice
    if len(twice) < 2 or GOAL not in twice or not _is_the_only_cheapest(found):
        return None
    return (
        f"The cost of {NAMES[twice[0]]} must be lowered. G first joins by a dear way, from "
        f"{NAMES[found.finder(GOAL)]}, so the search must go on until G leaves the frontier."
    )


def _estimates_matter(found: Outcome) -> str | None:
    trap = _costs_fall(found)
    if trap and found.draft.run(searches.best).length > found.length:
        unguided = found.draft.run(searches.dijkstra).order
        return trap if unguided[: len(found.order)] != found.order else None
    return None


def _expanded_twice(found: Outcome) -> str | None:
    again = [v for v in found.path if found.order.count(v) > 1]
    if again and _is_the_only_cheapest(found):
        return (
            "The estimates are admissible but not consistent. A cheaper way to "
            f"{NAMES[again[0]]} is found after it was expanded, so it must be expanded again."
        )
    return None


def _is_the_only_cheapest(found: Outcome) -> bool:
    g = found.draft.distances_to(START)
    roads = found.draft.roads
    ways_in = ([g[u] + cost for u, cost in roads[v].items()].count(g[v]) for v in found.path[1:])
    return all(ways == 1 for ways in ways_in)


class Recipe(NamedTuple):
    trap: Callable[[Outcome], str | None]
    expansions: range
    has_costs: bool = False
    has_estimates: bool = False


RECIPES: dict[Search, Recipe] = {
    searches.dfs: Recipe(_joins_twice, range(6, 8)),
    searches.bfs: Recipe(_met_while_waiting, range(6, 8)),
    searches.ids: Recipe(_met_by_a_longer_way, range(9, 14)),
    searches.best: Recipe(_greed_misleads, range(5, 7), has_costs=True, has_estimates=True),
    searches.dijkstra: Recipe(_costs_fall, range(6, 8), has_costs=True),
    searches.astar: Recipe(_estimates_matter, range(5, 7), has_costs=True, has_estimates=True),
}


class Quiz(RoadProblem):
    """A graph for one search. `trap` says where that search's usual mistake would be made."""

    def __init__(self, draft: Draft, search: Search, trap: str, name: str) -> None:
        roads = {
            NAMES[u]: {NAMES[v]: cost for v, cost in ends.items()}
            for u, ends in enumerate(draft.roads)
        }
        estimates = dict(zip(NAMES, draft.h, strict=True)) if any(draft.h) else None
        positions = dict(zip(NAMES, ((x, 1.2 * y) for x, y in draft.points), strict=True))
        super().__init__(roads, NAMES[START], NAMES[GOAL], estimates, positions, name=name)
        self.search = search
        self.trap = trap


def quiz(
    search: str | Search = "astar", seed: int | str | None = None, *, consistent: bool = True
) -> Quiz:
    """A graph of 8 vertices that is worth tracing by hand. The same seed gives the same graph.

    The seed is a number or a text. Unless `consistent`, A* must expand a vertex twice.
    """
    chosen = search_to_quiz(search)
    recipe = RECIPES[chosen]
    if not consistent and chosen is not searches.astar:
        raise UsageError("only a quiz on astar can be about estimates that are not consistent")
    if not consistent:
        recipe = recipe._replace(trap=_expanded_twice)
    if seed is None:
        seed = secrets.randbelow(10**6)
    elif not isinstance(seed, str):
        seed = whole_number("seed", seed)
    digest = hashlib.sha256(f"{chosen.__name__} {seed}".encode(errors="replace")).digest()
    rng = np.random.RandomState(list(digest))  # its stream is the same in every NumPy
    while True:
        draft = Draft(rng, recipe.has_costs)
        if not draft.is_sound:
            continue
        if recipe.has_estimates:
            draft.guess(rng, consistent)
        found = draft.run(chosen)
        if found.path and len(found.order) in recipe.expansions and (trap := recipe.trap(found)):
            return Quiz(draft, chosen, trap, f"Quiz {seed} on {searches.TITLES[chosen]}")


def search_to_quiz(search: str | Search) -> Search:
    """The function for a search that there are quizzes on."""
    chosen = search
    if isinstance(search, str):
        chosen = searches.SEARCHES.get(searches.ALIASES.get(search, search), search)
    if not callable(chosen) or chosen not in RECIPES:
        names = ", ".join([*searches.SEARCHES, *searches.ALIASES])
        raise UsageError(f"there is no quiz on {quoted(search)}; choose from {names}")
    return chosen
