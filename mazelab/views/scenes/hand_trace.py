"""A recorded search as it is traced on paper: each expansion, and the frontier after it."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from mazelab import searches
from mazelab.engine.tracing.recorder import record_changes
from mazelab.graph import Search
from mazelab.maze.maze import Maze
from mazelab.solving import Result, search_for, space_of, title_of
from mazelab.support.errors import LimitError
from mazelab.support.space import Searchable
from mazelab.views.scenes.choosing import problem_of
from mazelab.views.scenes.notes import Measure, cost_via, measure_of
from mazelab.views.scenes.states import name_of

MOST = 500  # expansions, and entries in the frontier
MEASURES: dict[Search, Measure] = {searches.best: "h", searches.dijkstra: "g", searches.astar: "f"}


class Waiting(NamedTuple):
    """An entry in the frontier."""

    vertex: int
    parent: int  # the vertex whose expansion added it, or -1
    g: Any
    priority: Any
    is_outdated: bool


@dataclass(kw_only=True)
class Expansion:
    vertex: int
    step: int  # of the trace
    round: int  # from 0
    frontier: list[Waiting]  # after the expansion, the next to leave first
    added: list[Waiting]
    improved: list[tuple[Any, Waiting]] = field(default_factory=list)  # the old g, and the entry
    skipped: list[Waiting] = field(default_factory=list)  # left before the next expansion


class HandTrace:
    """`measure` is what the frontier is ordered by, or None if its entries have no priority."""

    def __init__(self, subject: Searchable, search: str | Search, **options: Any) -> None:
        self.search = search_for(search)
        self.space = space_of(subject, **options)
        self.trace = record_changes(self.space, self.search, MOST + 1, MOST)
        self.result = Result(subject, self.space, title_of(self.search), self.trace.run)
        self._refuse_if_long()
        self.kind = self.trace.entries.kind
        self.is_ours = self.search in searches.TITLES
        self.measure = self._measure()
        self.goal_left = False  # was the goal seen to leave the frontier?
        self.expansions: list[Expansion] = []
        self._read()
        self.is_partial = self._is_partial()
        if self.is_partial:
            self.kind = "unordered"
        if self.measure in ("g", "f"):
            self._find_improvements()

    def name(self, vertex: int) -> str:
        if vertex < 0:
            return "?"
        state = self.state(vertex)
        if isinstance(self.result.subject, Maze):
            return str(state).replace(" ", "")
        return name_of(problem_of(self.result.subject), state)

    def state(self, vertex: int) -> Any:
        return self.space.states([vertex])[0] if vertex >= 0 else None

    def _refuse_if_long(self) -> None:
        if self.result.expanded > MOST:
            cause = f"makes more than {MOST} expansions"
        elif self.trace.entries.size.max() > MOST:
            cause = f"has more than {MOST} entries in its frontier"
        elif not self.trace.is_whole:
            cause = "changes its frontier too often"
        else:
            return
        raise LimitError(
            f"{self.result.title} {cause} here, which is too much to trace by hand; "
            "take a smaller maze or graph, or a nearer goal, or use watch"
        )

    def _measure(self) -> Measure | None:
        if self.is_ours:
            return MEASURES.get(self.search)
        entries = self.trace.entries
        if self.kind != "heap" or None in entries.priority:
            return None
        measure = measure_of(self.trace, self.space)
        has_estimates = any(self.space.graph.estimate(v) for v in entries.vertex.tolist() if v >= 0)
        return "g" if measure == "f" and not has_estimates else measure

    # An entry is known by its place in the trace's `entries`.

    def _read(self) -> None:
        trace = self.trace
        steps = trace.expansion_steps.tolist()
        beginnings = [first for first, _ in trace.rounds[1:]]
        has_left = False  # was this step's vertex seen to leave the frontier?
        for step, end in pairwise([*steps, trace.last]):
            u = int(trace.steps.current[step])
            settled = self._settled(step, end)
            after = self._entries_at(settled)
            if not has_left and self.kind not in ("calls", "unseen"):
                self._drop_own_entry(after, step)
            expansion = Expansion(
                vertex=u,
                step=step,
                round=sum(first <= step for first in beginnings),
                frontier=list(after.values()),
                added=[w for entry, w in after.items() if trace.entries.from_step[entry] == step],
            )
            self.expansions.append(expansion)
            if self.kind not in ("calls", "unseen"):
                has_left = self._follow(expansion, self._leaving(after, settled, end), end)

    def _shown(self, step: int) -> list[int]:
        entries = self.trace.entries
        return entries.shown[entries.ends[step] : entries.ends[step + 1]].tolist()

    def _settled(self, step: int, end: int) -> int:
        """The step at which the last entry joined that came of this step's expansion."""
        if self.kind in ("calls", "unseen"):
            return step + 1
        from_step = self.trace.entries.from_step
        for later in range(min(end, self.trace.last - 1), step + 1, -1):
            joined = set(self._shown(later)).difference(self._shown(later - 1))
            if any(from_step[entry] == step for entry in joined):
                return later
        return step + 1

    def _entries_at(self, step: int) -> dict[int, Waiting]:
        trace = self.trace
        entries = self.trace.entries
        found = {}
        for slot, entry in enumerate(self._shown(step), entries.ends[step]):
            v = int(entries.vertex[entry])
            joined = int(entries.from_step[entry])
            has_g = self.measure in ("g", "f")
            found[entry] = Waiting(
                vertex=v,
                parent=int(trace.steps.current[joined]) if joined >= 0 else -1,
                g=cost_via(trace, self.space, joined, v) if has_g else None,
                priority=entries.priority[entry],
                is_outdated=bool(entries.is_outdated[slot]),
            )
        return found

    def _drop_own_entry(self, after: dict[int, Waiting], step: int) -> None:
        """Some searches look at the next entry, expand it, and only then remove it."""
        u = self.trace.steps.current[step]
        from_step = self.trace.entries.from_step
        for entry, waiting in after.items():
            if waiting.vertex == u and from_step[entry] != step:
                del after[entry]
                return

    def _leaving(self, after: dict[int, Waiting], settled: int, end: int) -> list[Waiting]:
        """The entries that leave by the step `end`, in the order in which they do."""
        staying = dict(after)
        left = []
        for step in range(settled + 1, min(end + 1, self.trace.last)):
            shown = set(self._shown(step))
            left += [staying.pop(entry) for entry in list(staying) if entry not in shown]
        return left

    def _follow(self, expansion: Expansion, left: list[Waiting], end: int) -> bool:
        """Note what is skipped on the way to the next vertex. Is that seen to leave?"""
        trace = self.trace
        vertices = [waiting.vertex for waiting in left]
        following = int(trace.steps.current[end])
        is_last = end == trace.last
        has_left = following in vertices and all(first != end for first, _ in trace.rounds)
        if has_left and is_last:
            left = left[: vertices.index(following) + 1]
            self.goal_left = True
        elif is_last and (self.result.vertices or trace.fault):
            left = []  # the frontier was abandoned
        self._check_order(expansion, left)
        if has_left:
            del left[max(i for i, waiting in enumerate(left) if waiting.vertex == following)]
        expansion.skipped = left
        return has_left

    def _check_order(self, expansion: Expansion, left: list[Waiting]) -> None:
        """Did the entries leave as they are listed? Those that tie are put as they left."""
        listed = expansion.frontier[: len(left)]
        if listed == left:
            return
        if self.measure and [w.priority for w in listed] == [w.priority for w in left]:
            expansion.frontier = left + [w for w in expansion.frontier if w not in left]
        else:
            self.kind = "unordered"

    def _is_partial(self) -> bool:
        """Was a vertex expanded that was not in the frontier, as where a search has two?"""
        return self.kind not in ("calls", "unseen") and any(
            before.round == after.round and all(w.vertex != after.vertex for w in before.frontier)
            for before, after in pairwise(self.expansions)
        )

    def _find_improvements(self) -> None:
        least: dict[tuple[int, int], Any] = {}  # the g of each vertex, in each round
        for expansion in self.expansions:
            for waiting in expansion.added:
                key = expansion.round, waiting.vertex
                if key in least and waiting.g < least[key]:
                    expansion.improved.append((least[key], waiting))
                least[key] = min(least.get(key, waiting.g), waiting.g)
