"""A problem is a start, a goal, and a mover that knows the rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from mazelab.creation import State, TryEachMove
from mazelab.problems.goal import Goal
from mazelab.problems.graph import ProblemGraph
from mazelab.problems.mover import FunctionMover, Mover
from mazelab.support.errors import ProblemError, whole_number
from mazelab.support.space import Space
from mazelab.support.text import brief, quoted

Heuristic = Callable[..., Any]  # of a state and the goal, or of a state alone


@dataclass(frozen=True)
class Benchmark:
    """A start and a goal, and the least number of moves between them."""

    name: str
    start: State
    goal: Any
    moves: int

    def __post_init__(self) -> None:
        whole_number("a benchmark's moves", self.moves, error=ProblemError)


class Problem:
    """Get from `start` to `goal`, which is a state, a set of states, or a test of a state.

    `mover` is a Mover, or a function from a state to {move's name: next state}.
    `heuristic(state, goal)` estimates the cost still to come; without one the estimate is 0.
    `cost(state, next_state)` prices a move; without one each costs 1.
    `picture(state)` gives a short text, or rows of cells, to draw the state with.
    """

    is_two_way = False  # is it known that every move can be undone?
    ties = "to the state that was met first"

    def __init__(
        self,
        name: str,
        start: State,
        goal: Any,
        mover: Mover | Callable[[State], Mapping[str, State]],
        heuristic: Heuristic | None = None,
        cost: Callable[[State, State], Any] | None = None,
        picture: Callable[[State], Any] | None = None,
    ) -> None:
        if not isinstance(mover, Mover) and not callable(mover):
            raise ProblemError(
                'mover must be a Mover, such as Mover({"Double": double}), '
                "or a function from a state to {move's name: next state}"
            )
        for role, function in ("heuristic", heuristic), ("cost", cost), ("picture", picture):
            if function is not None and not callable(function):
                raise ProblemError(f"{role} must be a function, not {quoted(function)}")
        self.name = name
        self.mover = mover if isinstance(mover, Mover) else FunctionMover(mover)
        self.start = self.mover.unpack(self.mover.pack(start))
        self.goal = Goal(goal, self.mover).given
        self.heuristic = heuristic
        self.cost = cost
        self.picture = picture
        self.benchmarks: list[Benchmark] = []

    def add_benchmark(self, benchmark: Benchmark) -> None:
        if not isinstance(benchmark, Benchmark):
            raise ProblemError("add_benchmark takes a Benchmark(name, start, goal, moves)")
        self.mover.pack(benchmark.start)  # to refuse a bad state now
        Goal(benchmark.goal, self.mover)
        if benchmark not in self.benchmarks:  # its cell may be run twice
            self.benchmarks.append(benchmark)

    def is_goal(self, state: State) -> bool:
        return Goal(self.goal, self.mover).is_met_by(self.mover.pack(state))

    def try_each_move(self, packed: State) -> dict[str, State | None]:
        """As the mover's, but False, which a dict cannot tell from 0, is not taken for a state."""
        moves = self.mover.try_each_move(packed)
        for name, after in moves.items():
            if (after is False or after is np.False_) and not isinstance(self.start, bool):
                raise ProblemError(
                    f"move {name!r} on state {quoted(self.mover.unpack(packed))} gave False; "
                    "for an illegal move, return None"
                )
        return moves

    def moves_from(self, state: State) -> dict[str, State]:
        """The state after each legal move."""
        moves = self.try_each_move(self.mover.pack(state)).items()
        return {name: self.mover.unpack(after) for name, after in moves if after is not None}

    def why_no_path(self, start: State, goal: Goal) -> str:
        """The reason, if it is plain without searching that no moves lead from start to goal."""
        return ""

    def graph(self, goal: Goal, try_each_move: TryEachMove) -> ProblemGraph:
        """A graph that grows by these moves, only as far as it is searched."""
        return ProblemGraph(
            goal,
            try_each_move,
            heuristic=self.heuristic,
            cost=self.cost,
            is_two_way=self.is_two_way,
        )

    def ends(self, start: State, goal: Any) -> tuple[State, Goal]:
        """The packed start and the goal of a search. None stands for the problem's own."""
        packed = self.mover.pack(self.start if start is None else start)
        return packed, Goal(self.goal if goal is None else goal, self.mover)

    def space(self, *, start: State = None, goal: Any = None) -> Space:
        packed, aim = self.ends(start, goal)
        reason = self.why_no_path(self.mover.unpack(packed), aim)
        return self.graph(aim, self.try_each_move).space(packed, reason)

    def __repr__(self) -> str:
        return f"{self.name}: from {brief(self.start, 120)} to {Goal(self.goal, self.mover)}"
