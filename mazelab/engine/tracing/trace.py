"""A search as a row of steps that can be visited in any order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mazelab.engine.counting import Run
from mazelab.engine.tracing.orders import Kind
from mazelab.support.arrays import Array

UNSEEN, FRONTIER, CUT_OFF, EXPANDED, CURRENT = range(5)  # the states of a vertex


@dataclass(kw_only=True)
class Steps:
    """An entry for each step. The last step is the end of the search."""

    current: Array  # the vertex that has just left the frontier, or -1
    parent_step: Array  # the step at which its parent was expanded, or -1
    distance: list[Any]  # the cost of the way back from it
    expanded: Array  # the expansions so far


@dataclass(kw_only=True)
class Entries:
    """The frontier's first entries at step s are shown[ends[s] : ends[s + 1]], next out first."""

    kind: Kind
    size: Array  # at each step
    peak: int
    shown: Array  # of entries, by their place in the three lists below
    ends: Array
    is_outdated: Array  # for each place in `shown`: will the search skip it?
    vertex: Array
    priority: list[Any]  # None where the entry has none
    from_step: Array  # the step at which it joined, or -1


@dataclass(kw_only=True)
class Events:
    """Changes of state. Those from starts[s] up to ends[s] hold at step s, the latest winning."""

    vertex: Array
    state: Array
    from_step: Array  # the step at which the vertex's parent was expanded, or -1
    starts: Array
    ends: Array


@dataclass(kw_only=True)
class Listing:
    """The source and the variables, where a step is a line of code."""

    sources: list[str]  # of each function
    lines: list[list[int]]  # for each step: its function, its line in that, then its variables
    variables: list[tuple[str, str]]  # each distinct name and value


@dataclass(kw_only=True)
class Trace:
    run: Run
    steps: Steps
    entries: Entries
    events: Events
    rounds: list[tuple[int, Any]]  # the first step of each, and its limit if that is known
    expansion_steps: Array  # the step of each expansion
    asked: frozenset[str] = frozenset()  # of "cost" and "estimate", those that the search used
    is_whole: bool = True  # or was the search too long, so that steps before the last are left out?
    fault: str = ""  # why the search gave no answer, if it gave none
    listing: Listing | None = None
    finish: Callable[[], "Trace"] | None = None  # if this is a preview, records the search in full

    @property
    def last(self) -> int:
        return len(self.steps.current) - 1

    def known_at(self, step: int) -> tuple[Array, Array]:
        """The vertices met by this step, and a state for each. Of several, the last holds."""
        known = slice(self.events.starts[step], self.events.ends[step])
        return self.events.vertex[known], self.events.state[known]

    def way_back(self, step: int) -> list[int]:
        """The vertices from the start to this step's current vertex."""
        way = []
        while step >= 0 and self.steps.current[step] >= 0:
            way.append(int(self.steps.current[step]))
            step = self.steps.parent_step[step]
        return way[::-1]
