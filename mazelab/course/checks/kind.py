"""What sets one kind of search apart from another."""

from dataclasses import dataclass
from typing import Literal

from mazelab.searches import ALIASES
from mazelab.support.errors import UsageError
from mazelab.support.text import quoted


@dataclass(frozen=True, kw_only=True)
class Kind:
    title: str
    order: Literal["depth", "priority", "rounds", "both ends"]  # of its expansions
    advice: str  # on how to get that order
    is_optimal: bool = True  # must its path be the shortest?
    weighs: bool = False  # does it add up costs, rather than count steps?
    is_guided: bool = False  # by the estimate
    may_explore_all: bool = False  # do some books settle every vertex before they look for a goal?

    @property
    def noun(self) -> str:
        """The lectures on searches that count steps speak only of rooms."""
        return "vertex" if self.weighs else "room"

    @property
    def in_rounds(self) -> bool:
        return self.order == "rounds"


KINDS = {
    "dfs": Kind(
        title="depth-first search",
        order="depth",
        advice="Take the newest room first: `pop()` from the end at which you `append`.",
        is_optimal=False,
        may_explore_all=True,
    ),
    "bfs": Kind(
        title="breadth-first search",
        order="priority",
        advice="Take the oldest room first: `append` at one end, and `popleft()` from the other.",
        may_explore_all=True,
    ),
    "ids": Kind(
        title="iterative deepening",
        order="rounds",
        advice="Each round goes depth-first from the start, with a limit one more than the last.",
    ),
    "best": Kind(
        title="best-first search",
        order="priority",
        advice="Take the room with the lowest `graph.estimate`, and go by nothing else.",
        is_optimal=False,
        is_guided=True,
    ),
    "dijkstra": Kind(
        title="Dijkstra's algorithm",
        order="priority",
        advice="Order the frontier by the whole distance from the start, lowest first.",
        weighs=True,
        may_explore_all=True,
    ),
    "astar": Kind(
        title="A*",
        order="priority",
        advice=(
            "Order the frontier by the whole distance from the start plus the estimate, lowest "
            "first, with no weight on either."
        ),
        weighs=True,
        is_guided=True,
    ),
    "bidirectional": Kind(
        title="bidirectional search",
        order="both ends",
        advice="Grow one frontier from the start and another from `graph.goals`, in turn.",
    ),
    "idastar": Kind(
        title="IDA*",
        order="rounds",
        advice=(
            "Each round goes depth-first, and cuts off wherever distance plus estimate is over the "
            "bound. The next bound is the least value that was cut off."
        ),
        weighs=True,
        is_guided=True,
    ),
}


def kind_called(name: str) -> Kind:
    kind = KINDS.get(ALIASES.get(name, name)) if isinstance(name, str) else None
    if kind is None:
        raise UsageError(f"like must be one of {', '.join(KINDS)}, not {quoted(name)}")
    return kind
