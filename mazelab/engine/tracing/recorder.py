"""A graph that notes what a search is doing each time the search asks it for neighbours."""

import gc
import sys
from collections.abc import Sequence
from dataclasses import replace
from types import FrameType
from typing import Any

import numpy as np

from mazelab.engine.counting import Counter
from mazelab.engine.faults import explain
from mazelab.engine.tracing.peeking import Peek, Vertex, read_entry
from mazelab.engine.tracing.trace import CUT_OFF, EXPANDED, FRONTIER, Trace
from mazelab.graph import Search
from mazelab.maze.graph import MazeGraph
from mazelab.searches import TITLES
from mazelab.solving import Result, solve_space, title_of
from mazelab.support.arrays import Array
from mazelab.support.space import Space

STEPS = 100_000  # the most that are recorded on a maze
STEPS_IN_ROUNDS = 20_000  # if the search goes in rounds, which repeat one another
STEPS_ON_PROBLEMS = 3_000  # whose states are drawn one by one


class Full(BaseException):
    """The record is full, and the rest of the search is quicker done without it."""


class Recorder(Counter):
    """Takes a step for each expansion, and one more for the end."""

    shown = 12  # entries of the frontier kept for each step

    def __init__(self, subject: Any, space: Space, limit: int | None = None) -> None:
        super().__init__(replace(space, start=Vertex(space.start)), limit)
        self.subject, self.given_limit = subject, limit
        self.is_goal = self._is_goal
        self.goals = [Vertex(goal) for goal in space.graph.goals]
        self.most = STEPS if isinstance(space.graph, MazeGraph) else STEPS_ON_PROBLEMS
        self.is_whole, self.may_leave = True, False  # only mazelab's own may be run twice
        self.peek = Peek()
        self.steps: list[tuple[int, int, int, int, int]] = []  # see `take_step`
        self.entries: list[Any] = []
        self.rounds: list[tuple[int, Any]] = []
        self.expansions: list[tuple[int, int, int]] = []  # (step, vertex, number of neighbours)
        self.offered: list[int] = []  # all those neighbours
        self.tested: list[int] = []  # step, vertex, step, ... for those tested but not expanded
        self.step_of: dict[Any, int] = {}  # the step of each vertex's latest expansion
        self.offered_by: dict[int, int] = {}  # stands in for `parent` in a search without it
        self.waiting: set[int] = set()  # and this for `frontier`
        self.at_goal: tuple[int, list[Any]] = 0, []  # the frontier when a goal was recognised
        self._has_parents = False

    def record(self, search: Search) -> Trace:
        """Run the search. If it fails, what it did is kept, with the cause."""
        self.may_leave = search in TITLES
        if not (self.may_leave and gc.isenabled()):
            return self._record(search)
        gc.disable()  # so many small notes would set off a full collection, and a control would lag
        try:
            return self._record(search)
        finally:
            gc.enable()

    def _record(self, search: Search) -> Trace:
        path, fault, result = [], "", None
        try:
            try:
                path = self.run(search)
            except Full:
                space = replace(self.space, start=int(self.space.start))
                result = solve_space(self.subject, space, search, self.given_limit)
        except Exception as error:
            fault = explain(error)
        result = result or Result(
            self.subject, self.space, title_of(search), path, self.expanded, [*self.visited]
        )
        trace = self.finish(result, fault)
        vars(self).clear()  # it refers to itself, and the notes should not wait for the collector
        return trace

    def neighbors(self, u: int) -> Sequence[int]:
        around = list(map(Vertex, super().neighbors(u)))
        if self.is_whole:
            if self.tested and self.tested[-1] == u:
                del self.tested[-2:]
            self.on_expansion(sys._getframe(1), u)
        if self.is_whole:
            self.step_of[u] = step = len(self.steps) - 1
            self.expansions.append((step, u, len(around)))
            self.offered += around
            if not self.peek.kind:
                self.waiting.discard(u)
                self.waiting.update(v for v in around if v not in self.visited)
            if not self._has_parents:
                latest_wins = self.peek.kind in ("stack", "")
                fresh = (v for v in around if latest_wins or v not in self.offered_by)
                self.offered_by.update((v, u) for v in fresh if v not in self.visited)
        return around

    def on_expansion(self, frame: FrameType, u: int) -> None:
        self.take_step(frame, u, self.expanded - 1)

    def _is_goal(self, u: int) -> bool:
        if not self.space.graph.is_goal(u):
            if self.rounds and self.is_whole:
                self.tested += len(self.steps) - 1, u
            return False
        self.at_goal = self._glimpse(self.peek.look(sys._getframe(1))[0], u)
        return True

    def _glimpse(self, frontier: Any, u: int) -> tuple[int, list[Any]]:
        """The frontier's size and its first entries, now that u has left it."""
        if frontier is None:
            return len(self.waiting) - (u in self.waiting), []
        return len(frontier), self.peek.next_out(frontier, self.shown)

    def take_step(self, frame: FrameType, u: int, expanded: int) -> None:
        """Note the current vertex, its parent's step, the counts, and the frontier's entries."""
        if len(self.steps) >= self.most:
            self.is_whole = False
            if self.may_leave:
                raise Full
            return
        frontier, parents, limit = self.peek.look(frame)
        if limit and isinstance(limit, int | float) and limit != (self.rounds or [(0, 0)])[-1][1]:
            self.rounds.append((len(self.steps), limit))
            self.most = min(self.most, STEPS_IN_ROUNDS) if len(self.rounds) > 1 else self.most
        size, entries = self._glimpse(frontier, u)
        self.entries += entries
        parent_step = self._parent_step(u, parents)
        self.steps.append((u, parent_step, expanded, size, len(self.entries)))

    def _parent_step(self, u: int, parents: Any) -> int:
        self._has_parents = isinstance(parents, dict) or (
            isinstance(parents, list) and len(parents) == self.space.size()
        )
        if u == self.space.start or u < 0:
            return -1
        parents = parents if self._has_parents else self.offered_by
        parent: Any = parents.get(u) if isinstance(parents, dict) else parents[u]
        step = self.step_of.get(parent, -1) if isinstance(parent, int) else -1
        is_sound = self.may_leave or (step >= 0 and u in self.space.graph.neighbors(parent))
        return step if is_sound else -1

    def finish(self, result: Result, fault: str) -> Trace:
        """Add the last step, and turn the notes into arrays."""
        path, is_complete = result.vertices, self.is_whole and bool(result.vertices)
        size, entries = self.at_goal if is_complete else (0, [])
        self.entries += entries
        self.steps.append((path[-1] if path else -1, -1, result.expanded, size, len(self.entries)))
        current, parent_step, expanded, sizes, entry_ends = np.array(self.steps, np.int64).T

        cost, distance = self.space.graph.cost, list[Any]()
        for u, before, *_ in self.steps[:-1]:
            distance.append(distance[before] + cost(self.steps[before][0], u) if before >= 0 else 0)
        distance.append(result.length if path else 0)

        identities = np.fromiter(map(id, self.entries), np.int64, len(self.entries))
        _, firsts, entry = np.unique(identities, return_index=True, return_inverse=True)
        read = [read_entry(self.entries[first]) for first in firsts.tolist()]
        entry_vertex = np.array([vertex for vertex, _ in read], np.int64)

        when, who, many = np.array(self.expansions, np.int64).reshape(-1, 3).T
        offered = np.array(self.offered, np.int64)
        events = [(np.zeros(1, int), np.array([self.space.start]), FRONTIER)]
        events.append((2 * when + 1, who, EXPANDED))  # time 2s is step s, and 2s + 1 just after it
        if self.colours_by_entries():
            events.append((2 * entry_ends.searchsorted(firsts, "right"), entry_vertex, FRONTIER))
        else:
            events.append((np.repeat(2 * when + 1, many), offered, FRONTIER))
        tested_at, tested = np.array(self.tested, np.int64).reshape(-1, 2).T
        events.append((2 * tested_at + 1, tested, CUT_OFF))

        return Trace(
            *(result, self.peek.kind, current, parent_step, distance, expanded, sizes, self.rounds),
            *(entry, np.append(0, entry_ends), entry_vertex, [priority for _, priority in read]),
            *self._in_order(events),
            offers=np.stack([np.repeat(who, many), offered], axis=1),
            is_whole=self.is_whole,
            fault=fault,
        )

    def colours_by_entries(self) -> bool:
        """In rounds, a neighbour that was offered has often not been put on the frontier."""
        return bool(self.rounds and self.peek.kind)

    def _in_order(
        self, events: list[tuple[Array, Array, int]]
    ) -> tuple[Array, Array, Array, Array]:
        """Vertices and states by time, and for each step the range of them in its round so far."""
        time, vertex = (np.concatenate([event[part] for event in events]) for part in (0, 1))
        state = np.concatenate([np.full(len(who), state, np.uint8) for _, who, state in events])
        order = time.argsort(kind="stable")
        order = order[vertex[order] >= 0]
        steps, time = np.arange(len(self.steps)), time[order]
        beginnings = np.array([0, *(first for first, _ in self.rounds[1:])])
        began = beginnings[beginnings.searchsorted(steps, "right") - 1]
        starts, ends = time.searchsorted(2 * began), time.searchsorted(2 * steps, "right")
        if not self.is_whole:
            starts[-1] = ends[-1]  # the frontier of so long ago would mislead
        return vertex[order], state[order], starts, ends
