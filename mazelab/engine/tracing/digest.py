"""From the notes that were taken of a search to its trace."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np

from mazelab.engine.counting import Run
from mazelab.engine.tracing.entries import numbers_in
from mazelab.engine.tracing.frontier import Frontier
from mazelab.engine.tracing.log import Log
from mazelab.engine.tracing.outdated import is_in_order, outdated
from mazelab.engine.tracing.stand_ins import Glimpse
from mazelab.engine.tracing.trace import (
    CURRENT,
    CUT_OFF,
    EXPANDED,
    FRONTIER,
    Entries,
    Events,
    Steps,
    Trace,
)
from mazelab.support.arrays import Array
from mazelab.support.space import Space

NEVER = 2**60  # a step that does not come


class Digest:
    """Offers are known by their place in the log. -1 stands for a root, or a vertex unoffered."""

    def __init__(
        self,
        space: Space,
        log: Log,
        frontier: Frontier,
        glimpses: list[Glimpse],
        *,
        by_line: bool,
        is_whole: bool,
    ) -> None:
        self.space = space
        self.log = log
        self.frontier = frontier
        self.glimpses = glimpses
        self.by_line = by_line
        self.is_whole = is_whole
        self.rounds = log.rounds if len(log.rounds) > 1 else []

        # An entry for each expansion
        expanded = [expansion.vertex for expansion in log.expansions]
        self.when = _integers([expansion.step for expansion in log.expansions]).clip(0)
        self.who = _integers(expanded)
        counts = np.diff(_integers([0] + [expansion.offers_end for expansion in log.expansions]))

        # An entry for each offer, and a last one for -1
        self.vertex = _integers([*log.offers, -1])
        self.offered_at = np.append(np.repeat(self.when, counts), -1)
        self._identities = _identities(log.offers)
        self._by_identity = self._identities.argsort()
        self.taken = self._offers(expanded)
        self.taken_at = np.full(len(self.vertex), NEVER)
        self.taken_at[self._offers([log.goal])] = len(glimpses) - 1
        self.taken_at[self.taken] = self.when

    def trace(self, run: Run) -> Trace:
        entries, offer = self._entries()
        steps = self._steps(run, entries)
        is_taken = self.taken_at[offer] < NEVER
        # In rounds, or from both ends, a second entry for a vertex may well be needed.
        is_one_sweep = not self.rounds and set(self.log.roots[1:]).isdisjoint(self.who.tolist())
        if entries.kind in ("stack", "queue", "heap") and is_one_sweep:
            skips = self.frontier.is_ours
            entries.is_outdated = outdated(entries, steps, self.when, is_taken, self.space, skips)
        if not self.frontier.is_ours and not self.by_line and not is_in_order(entries, steps):
            entries.kind = "unordered"
            entries.is_outdated[:] = False
        return Trace(
            run=run,
            steps=steps,
            entries=entries,
            events=self._events(entries, offer, steps),
            rounds=self.rounds,
            expansion_steps=self.when,
            is_whole=self.is_whole,
        )

    def _offers(self, vertices: list[Any]) -> Array:
        """Which offer each of these very objects is."""
        if not self.log.offers:
            return np.full(len(vertices), -1)
        wanted = _identities(vertices)
        places = self._identities.searchsorted(wanted, sorter=self._by_identity)
        found = self._by_identity[places.clip(max=len(self._identities) - 1)]
        return np.where(self._identities[found] == wanted, found, -1)

    def _entries(self) -> tuple[Entries, Array]:
        """The frontier at each step, and the offer that each distinct entry stands for."""
        at_each_step, sizes = zip(*self.glimpses, strict=True)
        listed = list(chain.from_iterable(at_each_step))
        distinct, shown = _numbered(listed)
        if self.frontier.is_ours:  # which is quicker
            vertices = [pair[1] for pair in distinct] if self.frontier.kind == "heap" else distinct
        else:
            vertices = list(map(self.log.vertex_in, distinct))
        offer = self._offers(vertices)
        size = _integers(sizes)
        ends = _integers([0, *map(len, at_each_step)]).cumsum()
        is_in_a_variable = self.frontier.kind not in ("calls", "unseen")
        entries = Entries(
            kind=self.frontier.kind,
            size=size,
            peak=max(self.frontier.peak, int(size.max()), int(is_in_a_variable)),
            shown=shown,
            ends=ends,
            is_outdated=np.zeros(len(shown), bool),
            vertex=_integers([-1 if v is None else v for v in vertices]),
            priority=self._priorities(distinct),
            from_step=self.offered_at[offer],
        )
        return entries, offer

    def _priorities(self, entries: list[Any]) -> list[Any]:
        """In a heap, the first number in its entries that rises along it at every step."""
        if self.frontier.kind != "heap":
            return [None] * len(entries)
        if self.frontier.is_ours:
            return [entry[0] for entry in entries]
        numbers = {id(entry): numbers_in(entry) for entry in entries}
        columns = min(map(len, numbers.values()), default=0)
        for column in range(columns):
            rows = ([numbers[id(entry)][column] for entry in first] for first, _ in self.glimpses)
            if all(row == sorted(row) for row in rows):
                return [numbers[id(entry)][column] for entry in entries]
        return [None] * len(entries)

    def _parent_steps(self) -> Array:
        """For each expansion: the search's own table where it is sound, or else the offer."""
        steps = self.offered_at[self.taken]
        if self.frontier.is_ours:
            return steps
        latest: dict[int, int] = {}  # the number of each vertex's latest expansion
        expansions = self.log.expansions
        offers = self.log.offers
        for number, expansion in enumerate(expansions):
            before = latest.get(expansion.parent, -1) if expansion.parent is not None else -1
            begin = expansions[before - 1].offers_end if before > 0 else 0
            if before >= 0 and expansion.vertex in offers[begin : expansions[before].offers_end]:
                is_root = any(expansion.vertex is root for root in self.log.roots)
                steps[number] = -1 if is_root else expansions[before].step
            latest[expansion.vertex] = number
        return np.where(steps < self.when, steps, -1)

    def _steps(self, run: Run, entries: Entries) -> Steps:
        count = len(self.glimpses)
        current, parent_step = np.full((2, count), -1)
        changes = _departures(entries) if self.by_line else []
        for step, entry in changes:
            current[step], parent_step[step] = entries.vertex[entry], entries.from_step[entry]
        current[self.when], parent_step[self.when] = self.who, self._parent_steps()
        if self.by_line:  # a vertex stays current until the next one leaves
            latest = np.maximum.accumulate(np.where(current >= 0, np.arange(count), 0))
            current = current[latest]
            parent_step = parent_step[latest]
        current[-1], parent_step[-1] = run.path[-1] if run.path else -1, -1
        if len(run.path) > 1 and self.is_whole:
            parent_step[-1] = self.when[self.who == run.path[-2]].max(initial=-1)

        cost = self.space.graph.cost
        vertices = current.tolist()
        backward = {e.step for e in self.log.expansions if e.is_backward}
        distance: list[Any] = []
        for v, before in zip(vertices[:-1], parent_step[:-1].tolist(), strict=True):
            if before < 0:
                distance.append(0)
            else:
                u = vertices[before]
                distance.append(
                    distance[before] + (cost(v, u) if before in backward else cost(u, v))
                )
        distance.append(self.space.length(run.path) if run.path else 0)

        expanded = self.when.searchsorted(np.arange(count))
        expanded[-1] = run.expanded
        return Steps(current=current, parent_step=parent_step, distance=distance, expanded=expanded)

    def _joined(self, entries: Entries, offer: Array) -> tuple[Array, Array]:
        """The offers that went on the frontier to some purpose, and the time of each."""
        step_of_slot = np.repeat(np.arange(len(entries.size)), np.diff(entries.ends))
        live = ~entries.is_outdated
        seen_at = np.full(len(self.vertex), NEVER)
        np.minimum.at(seen_at, offer[entries.shown[live]], step_of_slot[live])
        is_joined = (seen_at < NEVER) | (self.taken_at < NEVER)

        after = (self.offered_at + 1).clip(max=len(entries.size) - 1)
        is_hidden = entries.size[after] > np.diff(entries.ends)[after]
        if entries.kind in ("calls", "unseen"):
            is_joined = self.taken_at < NEVER
            is_hidden = np.ones_like(is_hidden)
        if not self.rounds:  # where the frontier is too long to tell, a new vertex is taken to join
            is_first = np.zeros(len(self.vertex), bool)
            is_first[np.unique(self.vertex, return_index=True)[1]] = True
            is_joined |= is_hidden & is_first & (self.vertex != self.space.start)
        joined = np.flatnonzero(is_joined[:-1])
        time = 2 * self.offered_at[joined] + 1
        if self.by_line and entries.kind not in ("calls", "unseen"):
            time = np.where(seen_at[joined] < NEVER, 2 * seen_at[joined], time)
        return joined, time

    def _first_filled(self, entries: Entries) -> int:
        """The step by which the start has joined the frontier."""
        if not self.by_line or entries.kind in ("calls", "unseen") or not len(self.when):
            return 0
        return int((entries.size[: self.when[0] + 1] > 0).argmax())

    def _events(self, entries: Entries, offer: Array, steps: Steps) -> Events:
        """Time 2s is step s, and time 2s + 1 lies between that and the next."""
        joined, joined_time = self._joined(entries, offer)
        tests = self.log.tests if self.rounds else []
        tested_at = _integers([step for step, _ in tests])
        tested = self._offers([vertex for _, vertex in tests])
        roots = _integers(self.log.roots)
        last = np.array([len(entries.size) - 1])
        groups = [  # time, vertex, state, the parent's step
            (
                np.full_like(roots, 2 * self._first_filled(entries)),
                roots,
                FRONTIER,
                np.full_like(roots, -1),
            ),
            (2 * self.when + 1, self.who, EXPANDED, steps.parent_step[self.when]),
            (joined_time, self.vertex[joined], FRONTIER, self.offered_at[joined]),
            (2 * tested_at + 1, self.vertex[tested], CUT_OFF, self.offered_at[tested]),
            (2 * last, steps.current[last], CURRENT, steps.parent_step[last]),
        ]
        time, vertex, from_step = (np.concatenate([g[i] for g in groups]) for i in (0, 1, 3))
        state = np.concatenate([np.full(len(group[0]), group[2], np.uint8) for group in groups])
        order = time.argsort(kind="stable")
        order = order[vertex[order] >= 0]
        time = time[order]

        each_step = np.arange(len(entries.size))
        beginnings = _integers([first for first, _ in self.rounds] or [0])
        began = beginnings[beginnings.searchsorted(each_step, "right") - 1]
        starts, ends = time.searchsorted(2 * began), time.searchsorted(2 * each_step, "right")
        if not self.is_whole:
            starts[-1] = ends[-1]  # the frontier of so long ago would mislead
        return Events(
            vertex=vertex[order],
            state=state[order],
            from_step=from_step[order],
            starts=starts,
            ends=ends,
        )


def _departures(entries: Entries) -> list[tuple[int, int]]:
    """Where a step is a line: each step at which an entry has just left, and that entry."""
    if entries.kind in ("calls", "unseen"):
        return []
    found = []
    for step in np.flatnonzero(np.diff(entries.size[:-1]) < 0).tolist():
        before, middle, after = entries.ends[step : step + 3]
        staying = set(entries.shown[middle:after].tolist())
        gone = [entry for entry in entries.shown[before:middle].tolist() if entry not in staying]
        found += [(step + 1, entry) for entry in gone[:1]]
    return found


def _numbered(things: list[Any]) -> tuple[list[Any], Array]:
    """The distinct objects, in the order of their first mention, and each thing's place in them."""
    distinct, inverse = np.unique(_identities(things), return_inverse=True)
    firsts = np.full(len(distinct), len(things))
    np.minimum.at(firsts, inverse, np.arange(len(things)))
    order = firsts.argsort()
    return [things[first] for first in firsts[order].tolist()], order.argsort()[inverse]


def _integers(numbers: Sequence[Any]) -> Array:
    return np.fromiter(numbers, np.int64, len(numbers))


def _identities(things: list[Any]) -> Array:
    """Their addresses, which an array of objects holds. Calling `id` on each is far slower."""
    return np.frombuffer(bytes(np.fromiter(things, object, len(things)).data), np.intp)
