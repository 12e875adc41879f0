"""A graph that notes what a search is doing each time the search asks it for neighbours."""

import gc
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import chain
from numbers import Real
from types import FrameType
from typing import Any

from mazelab.engine import faults
from mazelab.engine.compiling import is_reviewed
from mazelab.engine.counting import Counter, Run
from mazelab.engine.running import run
from mazelab.engine.tracing.digest import Digest
from mazelab.engine.tracing.entries import Vertex, numbers_in
from mazelab.engine.tracing.frontier import Frontier, Sight, Undecided
from mazelab.engine.tracing.lines import LineLog, is_own_line
from mazelab.engine.tracing.log import Expansion, Log
from mazelab.engine.tracing.trace import Trace
from mazelab.graph import Search
from mazelab.maze.graph import MazeGraph
from mazelab.searches import ids
from mazelab.support.space import Space
from mazelab.support.tables import SparseTable

STEPS = 100_000  # the most that are recorded on a maze
STEPS_IN_ROUNDS = 20_000  # if the search goes in rounds, which repeat one another
STEPS_ON_PROBLEMS = 20_000
QUICK = 10_000  # steps, beyond which a search is previewed first
STEPS_IN_A_PREVIEW = 100
LINES = 4_000  # where a step is a line
SHOWN = 12  # entries of the frontier that are kept for each step
SHOWN_AT_FIRST = 100  # for each of the first so many expansions, so that a short trace is exact
LIMIT_NAMES = "limit", "bound", "threshold", "depth_limit", "max_depth"  # only to label a round


def record(space: Space, search: Search, limit: int | None = None) -> Trace:
    """A step for each expansion, and one for the end. If the search fails, the trace says why."""
    most = STEPS if isinstance(space.graph, MazeGraph) else STEPS_ON_PROBLEMS
    return _record_steps(space, search, limit, most)


def record_preview(space: Space, search: Search, limit: int | None = None) -> Trace:
    """Like `record`, but of a long search only the first steps and the end, for a quick picture.

    That is done only for our own searches in a maze, which end, and run the same way twice.
    """
    is_safe = limit is None and isinstance(space.graph, MazeGraph) and is_reviewed(search)
    may_be_long = search is ids or space.size() > QUICK
    if not is_safe or not may_be_long or (ending := run(space, search)).expanded <= QUICK:
        return record(space, search, limit)
    trace = _record_steps(space, search, None, STEPS_IN_A_PREVIEW, ending)
    trace.finish = partial(_record_steps, space, search, None, STEPS, ending)
    return trace


def _record_steps(
    space: Space, search: Search, limit: int | None, most: int, ending: Run | None = None
) -> Trace:
    with _without_collection(is_reviewed(search)):
        return Recorder(space, limit, most, ending=ending).record(search)


def record_lines(
    space: Space, search: Search, limit: int | None = None, lines: LineLog | None = None
) -> Trace:
    """A step for each line that the search runs, with its variables."""
    lines = lines or LineLog(space, LINES)
    return Recorder(space, limit, lines.most, lines=lines).record(search)


def record_changes(space: Space, search: Search, limit: int, shown: int) -> Trace:
    """A step for each change to the frontier, and one on either side of each expansion.

    Each keeps `shown` entries. A search that has a limit has rounds, even if it needs only one.
    """
    recorder = Recorder(space, limit, STEPS_ON_PROBLEMS, shown=shown)
    trace = recorder.record(search)
    if any(bound is not None for _, bound in recorder.log.rounds):
        trace.rounds = recorder.log.rounds
    changeable = recorder.changeable.values()
    if trace.entries.kind == "heap" and any(numbers_in(e) != first for e, first in changeable):
        trace.entries.kind = "unordered"  # priorities were changed in place, and the old are lost
    return trace


class Full(BaseException):
    """The record is full, and the rest of the search is quicker done without it."""


class Neighbours(list[Vertex]):
    """A search lets go of this list when it has dealt with all. Then its frontier is longest."""

    __slots__ = ("frontier",)
    frontier: Frontier

    def __del__(self) -> None:
        if hasattr(self, "frontier"):
            self.frontier.measure()


class Recorder:
    """The graph that a recorded search is given."""

    def __init__(
        self,
        space: Space,
        limit: int | None,
        most: int,
        *,
        lines: LineLog | None = None,
        shown: int = 0,
        ending: Run | None = None,
    ) -> None:
        self.space = space
        self.limit = limit
        self.most = most  # steps
        self.lines = lines
        self.shown = shown  # if not 0, every change is a step, and keeps so many entries
        self.ending = ending  # how the search ends, if that is known
        self.changeable: dict[int, tuple[Any, list[Any]]] = {}  # entries, and their first numbers
        self.counter = Counter(space, limit)
        self.table = SparseTable if lines else space.graph.table  # so only what is written shows
        self.log = Log(roots=[Vertex(space.start)])
        self.frontier = Frontier(self.log)
        self.sights: list[Sight] = []  # one for each step
        self.at_goal: Sight = [], 0  # when a goal was last recognised
        self.is_whole = True
        self.is_reviewed = False  # if so, it may safely be run a second time
        self.is_quick = False  # is it such a search, with a step for each expansion?

    def record(self, search: Search) -> Trace:
        self.is_reviewed = is_reviewed(search)
        if self.lines:
            self.counter.watchdog.on_line = self._on_line
        elif self.shown:
            self.counter.watchdog.on_line = self._note_change
        self.is_quick = self.is_reviewed and not self.counter.watchdog.on_line
        outcome, fault = self._run(search)
        last_sight = self.at_goal if outcome.path and self.is_whole else ([], 0)
        glimpses = self.frontier.finish([*self.sights, last_sight])
        by_line = bool(self.lines or self.shown)
        digest = Digest(
            self.space, self.log, self.frontier, glimpses, by_line=by_line, is_whole=self.is_whole
        )
        trace = digest.trace(outcome)
        trace.fault = fault
        trace.asked = frozenset(self.log.asked)
        trace.listing = self.lines.listing(self.is_whole) if self.lines else None
        return trace

    def _run(self, search: Search) -> tuple[Run, str]:
        try:
            try:
                return self.counter.result(self.counter.run(search, self, self.log.roots[0])), ""
            except Full:
                return self.ending or run(self.space, search, self.limit), ""
        except Exception as error:
            return self.counter.result([]), faults.explain(error)

    # What a search asks

    @property
    def goals(self) -> list[Vertex]:
        if len(self.log.roots) == 1:
            self.log.roots += map(Vertex, self.space.graph.goals)
        return self.log.roots[1:]

    @cached_property
    def cost(self) -> Callable[[int, int], float]:
        self.log.asked.add("cost")
        return self.space.graph.cost

    @cached_property
    def estimate(self) -> Callable[[int], float]:
        self.log.asked.add("estimate")
        return self.space.graph.estimate

    def neighbors(self, u: int) -> Sequence[int]:
        log = self.log
        step = len(self.sights)
        if not self.is_quick or u is log.roots[0] or not SHOWN_AT_FIRST <= step < self.most:
            return self._expand(u, self.counter.neighbors, False)
        # What `_expand` would come to. Nearly every step of a view goes this way.
        self.sights.append(self.frontier.look_again(SHOWN))
        log.tests.pop()
        offers = Neighbours(map(Vertex, self.counter.neighbors(u)))
        offers.frontier = self.frontier
        log.offers += offers
        log.expansions.append(Expansion(step, u, len(log.offers), None, False))
        return offers

    def predecessors(self, v: int) -> Sequence[int]:
        return self._expand(v, self.counter.predecessors, True)

    def is_goal(self, u: int) -> bool:
        answer = self.space.graph.is_goal(u)
        if self.is_whole and not answer:
            self.log.tests.append((len(self.sights) - 1, u))
        elif self.is_whole:
            self.log.goal = u
            self.at_goal = self._look(self._frames(sys._getframe(1)), u)
        return answer

    # Taking notes

    def _expand(self, u: int, ask: Callable[[int], list[int]], is_backward: bool) -> list[Any]:
        around = ask(u)
        if not self.lines and len(self.sights) >= self.most:
            self._overflow()
        if not self.is_whole:
            return around
        log = self.log
        frontier = self.frontier
        caller = sys._getframe(2)
        frames = self._frames(caller)
        if u is log.roots[0]:
            self._begin_round(frames)
        if not self.lines:
            self.sights.append(self._look(frames, u))
        if log.tests and log.tests[-1][1] is u:
            log.tests.pop()
        offers = Neighbours(map(Vertex, around))
        offers.frontier = frontier
        log.offers += offers
        parent = None if frontier.is_ours else _parent_in_table(frames, u, self.space.size())
        log.expansions.append(
            Expansion(len(self.sights) - 1, u, len(log.offers), parent, is_backward)
        )
        if not frontier.is_ours:
            with self.counter.watchdog.resting():
                frontier.expand(self.sights[-1] if self.sights else ([], 0), u, offers, frames)
        if self.shown:
            self.sights.append(self._look(frames, None))
            self._note_changeable(self.sights[-1])
        return offers

    def _frames(self, caller: FrameType) -> list[FrameType]:
        """The search's own frames, from the innermost. One of our searches has just the one."""
        if self.is_reviewed or self.frontier.is_ours:
            return [caller]
        return self.counter.watchdog.frames(caller)

    def _look(self, frames: list[FrameType], current: int | None) -> Sight:
        if frames and not self.log.expansions and not self.frontier.is_decided:
            self.frontier.recognise(frames[0].f_code)
        usual = SHOWN_AT_FIRST if len(self.log.expansions) < SHOWN_AT_FIRST else SHOWN
        return self.frontier.look(frames, current, self.shown or usual)

    def _begin_round(self, frames: list[FrameType]) -> None:
        """A search that expands the very start that it was given has begun again."""
        values = (frame.f_locals.get(name) for frame in frames[::-1] for name in LIMIT_NAMES)
        limit = next((value for value in values if isinstance(value, Real)), None)
        step = len(self.sights) - 1 if self.lines else len(self.sights)
        self.log.rounds.append((step if self.log.rounds else 0, limit))
        self.frontier.begin_round()
        if len(self.log.rounds) > 1:
            self.most = min(self.most, STEPS_IN_ROUNDS)

    def _on_line(self, frame: FrameType) -> None:
        assert self.lines
        if len(self.sights) >= self.lines.most:
            self.counter.watchdog.on_line = None
            self._overflow()
        elif self.lines.follows(frame):
            self.sights.append(self._look(self.counter.watchdog.frames(frame), None))
            self.lines.note(frame)

    def _note_change(self, frame: FrameType) -> None:
        if len(self.sights) >= self.most:
            self.counter.watchdog.on_line = None
            self._overflow()
        elif is_own_line(frame):
            sight = self._look(self.counter.watchdog.frames(frame), None)
            if not self.sights or _held(sight) != _held(self.sights[-1]):
                self.sights.append(sight)

    def _note_changeable(self, sight: Sight) -> None:
        for entry in chain.from_iterable(_containers(sight)):
            if not isinstance(entry, tuple | int) and id(entry) not in self.changeable:
                self.changeable[id(entry)] = entry, numbers_in(entry)

    def _overflow(self) -> None:
        self.is_whole = False
        if self.is_reviewed:
            raise Full


def _containers(sight: Sight) -> list[list[Any]]:
    """The entries of each container that may be the frontier."""
    return list(sight.copies.values()) if isinstance(sight, Undecided) else [sight[0]]


def _held(sight: Sight) -> list[list[int]]:
    return [list(map(id, entries)) for entries in _containers(sight)]


def _parent_in_table(frames: list[FrameType], u: int, size: int) -> int | None:
    """What the search has noted for u in a table of vertices, or of whole paths."""
    for frame in frames[:2] + frames[-2:]:
        for table in frame.f_locals.values():
            if isinstance(table, dict):
                noted = table.get(u)
            else:
                noted = table[u] if isinstance(table, list) and len(table) == size else None
            if isinstance(noted, list | tuple) and len(noted) > 1 and type(noted[-1]) is Vertex:
                noted = noted[-2] if noted[-1] == u else None
            if type(noted) is Vertex and noted != u:
                return noted
    return None


@contextmanager
def _without_collection(is_safe: bool) -> Iterator[None]:
    """So many small notes would set off a full garbage collection, and a control would lag."""
    is_paused = is_safe and gc.isenabled()
    if is_paused:
        gc.disable()
    try:
        yield
    finally:
        if is_paused:
            gc.enable()
