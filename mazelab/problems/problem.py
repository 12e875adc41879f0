"""A problem is a start, a goal, and a mover that knows the rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mazelab.support.errors import ProblemError, whole_number
from mazelab.support.space import Space

State = Any  # anything hashable, except None
Move = Callable[[State], State | None]
Measure = Callable[[State, State], float]


class Mover:
    """The moves, by name. Each takes a state and gives the next, or None if it is illegal there.

    >>> mover = Mover({"Double": lambda n: 2 * n if n < 50 else None})
    >>> mover.do_move("Double", 4), mover.do_move("Double", 64)
    (8, None)
    """

    def __init__(self, moves: Mapping[str, Move]) -> None:
        if not isinstance(moves, Mapping) or not all(map(callable, moves.values())):
            raise ProblemError('a Mover takes a dict of functions, such as {"Double": double}')
        self.moves = dict(moves)

    @property
    def move_names(self) -> list[str]:
        return list(self.moves)

    def do_move(self, name: str, state: State) -> State | None:
        """The state after this move, or None if the move is illegal."""
        if name not in self.moves:
            raise ProblemError(f"there is no move {name!r}; the moves are {self.move_names}")
        packed = self.pack(state)
        try:
            after = self.moves[name](packed)
        except Exception as error:
            raise ProblemError(f"move {name!r} on state {state!r} raised {error!r}") from error
        if after is None:
            return None
        _check_state(after, f"what move {name!r} gave on state {state!r}")
        return self.unpack(after)

    def pack(self, state: State) -> State:
        """The state in the form that the moves work on. A subclass may use a quicker one."""
        _check_state(state, "this")
        return state

    def unpack(self, packed: State) -> State:
        """The state in the form that people read."""
        return packed


@dataclass(frozen=True)
class Benchmark:
    """A start and a goal, and the least number of moves between them."""

    name: str
    start: State
    goal: State
    moves: int

    def __post_init__(self) -> None:
        whole_number("a benchmark's moves", self.moves, error=ProblemError)


class Problem:
    """Get from `start` to `goal` with the mover's moves.

    `heuristic(state, goal)` estimates the cost still to come; without one the estimate is 0.
    `cost(state, next_state)` prices a move; without one each costs 1.
    """

    def __init__(
        self,
        name: str,
        start: State,
        goal: State,
        mover: Mover,
        heuristic: Measure | None = None,
        cost: Measure | None = None,
    ) -> None:
        if not isinstance(mover, Mover):
            raise ProblemError('mover must be a Mover, such as Mover({"Double": double})')
        self.name, self.mover, self.heuristic, self.cost = name, mover, heuristic, cost
        self.start, self.goal = mover.unpack(mover.pack(start)), mover.unpack(mover.pack(goal))
        self.benchmarks: list[Benchmark] = []

    def add_benchmark(self, benchmark: Benchmark) -> None:
        if not isinstance(benchmark, Benchmark):
            raise ProblemError("add_benchmark takes a Benchmark(name, start, goal, moves)")
        self.mover.pack(benchmark.start), self.mover.pack(benchmark.goal)  # refuse a bad state now
        self.benchmarks.append(benchmark)

    def is_hopeless(self, start: State, goal: State) -> bool:
        """Is it plain, without searching, that no moves lead from start to goal?"""
        return False

    def space(self, *, start: State = None, goal: State = None) -> Space:
        """A graph that grows only as far as it is searched."""
        from mazelab.problems.states import StateGraph

        graph = StateGraph(self, self.start if start is None else start)
        graph.add(self.goal if goal is None else goal)
        return graph.space(start=start, goal=goal)

    def __repr__(self) -> str:
        return f"{self.name}: from {self.start} to {self.goal}"


def _check_state(state: State, which: str) -> None:
    if state is None:
        raise ProblemError("None cannot be a state, because it stands for an illegal move")
    try:
        hash(state)
    except TypeError:
        raise ProblemError(
            f"{which} is unhashable, so it cannot be a state: {state!r:.80}. Use a tuple for a "
            "list, a frozenset for a set, and give a class that has __eq__ a __hash__ too"
        ) from None
