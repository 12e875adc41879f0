"""A goal as a problem gives it: a state, a set of states, or a test."""

import inspect
from collections.abc import Callable
from typing import Any

from mazelab.creation import State
from mazelab.problems.mover import Mover
from mazelab.support.errors import ProblemError
from mazelab.support.text import brief, quoted


class Goal:
    """`given` is the goal with its states in the form that people read."""

    def __init__(self, goal: Any, mover: Mover) -> None:
        self.mover = mover
        self.test = goal if callable(goal) else None
        listed = [] if self.test else sorted(goal, key=repr) if isinstance(goal, set) else [goal]
        try:
            self.packed = dict.fromkeys(map(mover.pack, listed))
        except ProblemError as error:
            if isinstance(goal, list):  # made a tuple, it would be one state that is never met
                raise ProblemError(f"for several goals, give a set; as one, {error}") from None
            raise
        self.states = list(map(mover.unpack, self.packed))  # none, if the goal is a test
        if self.test:
            self.given = goal
        else:
            self.given = set(self.states) if isinstance(goal, set) else self.states[0]

    def is_met_by(self, packed: State) -> bool:
        if self.test is None:
            return packed in self.packed
        state = self.mover.unpack(packed)
        try:
            return bool(self.test(state))
        except Exception as error:
            cause = f"the goal test on state {quoted(state)} raised {quoted(error)}"
            raise ProblemError(cause) from error

    def estimator(self, heuristic: Callable[..., Any]) -> Callable[[State], Any]:
        """The heuristic as a function of a state alone. Of several goals, the nearest counts."""
        if not _takes_two(heuristic):
            return heuristic
        if isinstance(self.given, set):
            return lambda state: min((heuristic(state, goal) for goal in self.states), default=0)
        return lambda state: heuristic(state, self.given)

    def __str__(self) -> str:
        if self.test:
            return "a state that passes the goal test"
        return brief(" or ".join(map(str, self.states)), 120) or "no goal"


def _takes_two(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind(None, None)
    except TypeError:
        return False
    except ValueError:  # a built-in function that does not say
        pass
    return True
