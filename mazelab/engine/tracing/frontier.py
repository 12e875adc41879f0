"""Looking at a running search's frontier. At first, it is not known which container that is."""

from dataclasses import dataclass
from types import CodeType, FrameType
from typing import Any

from mazelab import searches
from mazelab.engine.compiling import is_reviewed
from mazelab.engine.tracing import orders
from mazelab.engine.tracing.containers import Place, containers
from mazelab.engine.tracing.discovery import Copies, discover
from mazelab.engine.tracing.log import Log
from mazelab.engine.tracing.orders import Kind, Order
from mazelab.engine.tracing.stand_ins import CallStack, Glimpse, Waiting

KNOWN = {  # what our own searches keep in `frontier`, which a corridor would never show
    searches.dfs: orders.STACK,
    searches.bfs: orders.QUEUE,
    searches.ids: orders.STACK,
    searches.best: orders.HEAP,
    searches.dijkstra: orders.HEAP,
    searches.astar: orders.HEAP,
}
CHOICES = 100  # expansions with several vertices waiting, after which the frontier is chosen
MOST_COPIED = 100_000  # entries, after which it is chosen anyway


@dataclass
class Undecided:
    """All that might prove to be the frontier, at one moment."""

    copies: Copies
    calls: Glimpse
    waiting: Glimpse
    shown: int


Sight = Glimpse | Undecided


class Frontier:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.kind: Kind = "unseen"
        self.is_ours = False  # is the search one of our own, unedited?
        self.is_decided = False
        self.peak = 0  # the largest size that was measured
        self._place: Place | None = None
        self._order = orders.UNORDERED
        self._container: Any = ()  # what was in that place at the last look
        self._candidates: dict[Place, Any] = {}  # until then, all the containers at the last look
        self._peaks: dict[Place, int] = {}  # of those
        self._history: list[Copies] = []
        self._waiting = Waiting()
        self._calls = CallStack()
        self._choices = 0
        self._copied = 0

    def recognise(self, function: CodeType) -> None:
        """Decide at once, if the function that expands vertices is one of our own searches."""
        for search, order in KNOWN.items():
            if search.__code__ is function and is_reviewed(search):
                self.is_ours = self.is_decided = True
                self._choose(Place(function, "frontier"), order)

    def look(self, frames: list[FrameType], current: int | None, shown: int) -> Sight:
        """The search's frames run from the innermost. `current` has just left the frontier."""
        if self._place:
            self._container = self._place.container(frames)
            return self.look_again(shown)
        calls = self._calls.glimpse(current, frames, shown)
        waiting = self._waiting.glimpse(current, shown)
        if self.is_decided:
            return calls if self.kind == "calls" else waiting
        most = len(self.log.offers) + len(self.log.roots)  # a frontier holds only what was offered
        self._candidates = {at: found for at, found in containers(frames) if len(found) <= most}
        copies = {place: list(found) for place, found in self._candidates.items()}
        self._copied += 10 + sum(map(len, copies.values()))
        return Undecided(copies, calls, waiting, shown)

    def look_again(self, shown: int) -> Glimpse:
        """At the same container as last time."""
        return self._order.first(self._container, shown), len(self._container)

    def measure(self) -> None:
        """Note the size between two steps, when a vertex's neighbours have all been dealt with."""
        if len(self._container) > self.peak:
            self.peak = len(self._container)
        for place, container in self._candidates.items():
            self._peaks[place] = max(len(container), self._peaks.get(place, 0))

    def expand(self, sight: Sight, u: int, around: list[Any], frames: list[FrameType]) -> None:
        """Learn from an expansion, which the log has already, and from the sight just before it."""
        if self._place:
            return
        self._choices += len(self._waiting.vertices) > 2
        self._waiting.expand(u, around)
        self._calls.expand(u, frames)
        if isinstance(sight, Undecided) and not self.is_decided:
            self._history.append(sight.copies)
            if self._choices >= CHOICES or self._copied >= MOST_COPIED:
                self._decide()

    def begin_round(self) -> None:
        self._waiting = Waiting()

    def finish(self, sights: list[Sight]) -> list[Glimpse]:
        if not self.is_decided:
            self._decide()
        return [self._settle(sight) if isinstance(sight, Undecided) else sight for sight in sights]

    def _decide(self) -> None:
        self.is_decided = True
        if found := discover(self.log, self._history, self._calls.is_recursive):
            self._choose(*found)
        elif self._calls.is_recursive:
            self.kind = "calls"

    def _choose(self, place: Place, order: Order) -> None:
        self._place = place
        self._order = order
        self._container = self._candidates.get(place, ())
        self._candidates = {}
        self.peak = self._peaks.get(place, 0)
        self.kind = order.kind

    def _settle(self, sight: Undecided) -> Glimpse:
        if self._place is None:
            return sight.calls if self.kind == "calls" else sight.waiting
        container = sight.copies.get(self._place, [])
        return self._order.first(container, sight.shown), len(container)
