"""A search as a row of steps that can be visited in any order."""

from dataclasses import dataclass, field
from typing import Any

from mazelab.solving import Result
from mazelab.support.arrays import Array

UNSEEN, FRONTIER, CUT_OFF, EXPANDED = range(4)  # within a round, a vertex's state only rises


@dataclass
class Trace:
    """Each array has an entry for every step. The last step is the end of the search."""

    result: Result
    kind: str  # of the frontier: "stack", "queue", "heap", "set", or "" if none was found
    current: Array  # the vertex that has just left the frontier, or -1
    parent_step: Array  # the step at which its parent was expanded, or -1
    distance: list[Any]  # the cost of the way back from it
    expanded: Array  # expansions so far
    size: Array  # entries in the frontier
    rounds: list[tuple[int, Any]]  # the first step and the limit of each round, if there are rounds

    # The frontier's first entries at step s are entry[entry_ends[s] : entry_ends[s + 1]].
    entry: Array
    entry_ends: Array
    entry_vertex: Array  # of each distinct entry
    entry_priority: list[Any]

    # What is known at step s is in the events from event_starts[s] up to event_ends[s].
    event_vertex: Array
    event_state: Array
    event_starts: Array
    event_ends: Array

    offers: Array  # a row (u, v) each time that an expansion of u gave v
    is_whole: bool  # or was the search too long, so that steps before the last are left out?
    fault: str  # why the search gave no answer, if it gave none
    code: dict[str, Any] = field(default_factory=dict)  # source and variables, if a step is a line

    @property
    def last(self) -> int:
        return len(self.current) - 1

    @property
    def summary(self) -> str:
        result = self.result
        return f"{result.title}: {self.fault}" if self.fault else repr(result)

    def events(self, step: int) -> tuple[Array, Array]:
        """The vertices met by this step, and a state for each. Of several, the highest holds."""
        known = slice(self.event_starts[step], self.event_ends[step])
        return self.event_vertex[known], self.event_state[known]

    def way_back(self, step: int) -> list[int]:
        """The vertices from the start to this step's current vertex."""
        way = []
        while step >= 0 and self.current[step] >= 0:
            way.append(int(self.current[step]))
            step = self.parent_step[step]
        return way[::-1]
