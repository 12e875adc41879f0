"""Ways of writing a search that are all right, but that an exercise may ask for or rule out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from mazelab.course.checks.attempt import Attempt
from mazelab.course.checks.kind import KINDS, Kind
from mazelab.course.checks.probes import Probes
from mazelab.course.checks.rules import (
    Rule,
    breaks_ties_to_the_goal,
    expands_once,
)
from mazelab.searches import SEARCHES
from mazelab.support.errors import UsageError
from mazelab.support.text import quoted
from mazelab.variations import textbook_ids


@dataclass(frozen=True, kw_only=True)
class Habit:
    request: str  # what the exercise asks for
    kinds: tuple[str, ...] = tuple(KINDS)  # of search, that it makes sense for
    is_kept: Callable[[Probes], bool] = lambda probes: True
    rule: Rule | None = None  # that every attempt must keep


def _is_own_work(probes: Probes) -> bool:
    ours = {search.__code__ for search in (*SEARCHES.values(), textbook_ids)}
    return ours.isdisjoint(probes.calls.functions)


REOPENING = Habit(
    request="a right path under an estimate that is admissible but not consistent",
    kinds=("astar",),
)
HABITS = {
    "recursion": Habit(
        request="recursion: a function that calls itself for each step of the path",
        is_kept=lambda probes: probes.calls.deepest >= 20,
    ),
    "no heap": Habit(
        request="a search that uses neither `heapq` nor `PriorityQueue`",
        is_kept=lambda probes: not probes.calls.uses_heap,
    ),
    "from scratch": Habit(
        request="a search of your own, which calls none of mazelab's",
        is_kept=_is_own_work,
    ),
    "ties to the goal": Habit(
        request="ties that go to the lower estimate",
        kinds=("astar",),
        rule=breaks_ties_to_the_goal,
    ),
    "reopening": REOPENING,
    "late goal test": Habit(
        request="the goal test as a room leaves the frontier, not as it joins",
        kinds=("bfs",),
        is_kept=lambda probes: not probes.tests_on_joining and not probes.explores_all,
    ),
    "early goal test": Habit(
        request="the goal test as a room joins the frontier, not as it leaves",
        kinds=("bfs",),
        is_kept=lambda probes: probes.tests_on_joining,
    ),
    "skipping outdated entries": Habit(
        request="a search that skips outdated entries, and so expands nothing twice",
        kinds=("dfs", "dijkstra", "astar"),
        rule=lambda attempt: expands_once(attempt) if attempt.trial.is_consistent else None,
    ),
}


def habits_called(names: str | Iterable[str], kind: Kind) -> list[Habit]:
    known = [name for name, habit in HABITS.items() if kind in map(KINDS.get, habit.kinds)]
    names = [names] if isinstance(names, str) else list(names)
    for name in names:
        if name not in known:
            choices = ", ".join(map(repr, known))
            raise UsageError(f"for {kind.title}, habit may be {choices}, not {quoted(name)}")
    return [HABITS[name] for name in names]


def remarks(probes: Probes, attempts: list[Attempt]) -> Iterator[str]:
    """How a right search differs from the lectures' version, and what that costs."""
    kind = probes.kind
    if kind.order == "both ends":
        return
    if kind.may_explore_all and probes.explores_all:
        yield (
            "It explores all that it can reach before it looks for the goal, as many books do. "
            "That finds a way to everywhere at once, but takes as long for a near goal as for a "
            "far one, and never ends on a graph without end."
        )
    elif probes.expands_the_goal:
        yield "It expands the goal before it stops: one expansion more than the lectures count."
    if kind is KINDS["bfs"] and probes.tests_on_joining:
        yield (
            "It tests for the goal as a room joins the frontier, where the lectures test as it "
            "leaves. That saves up to a layer of expansions, but would give dearer paths if steps "
            "differed in cost."
        )
    if not kind.in_rounds and any(map(_repeats, attempts)):
        yield (
            "It expands some places more than once, as a search does that keeps its outdated "
            "entries or asks for the same neighbours again. The paths are right, but "
            "each time counts as an expansion."
        )


def _repeats(attempt: Attempt) -> bool:
    return attempt.trial.is_consistent and len(attempt.order) > len(attempt.first_expansion)
