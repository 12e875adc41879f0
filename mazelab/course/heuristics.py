"""Testing a heuristic on every room of a maze, or on every state of a problem."""

from numbers import Real
from typing import Any

from mazelab.course.distances import Survey
from mazelab.course.verdict import NOT_DONE, Verdict
from mazelab.engine.counting import Run
from mazelab.engine.faults import explain
from mazelab.maze.maze import Maze
from mazelab.problems.problem import Heuristic
from mazelab.problems.puzzle import PuzzleProblem
from mazelab.solving import Result, space_of
from mazelab.support.progress import Progress
from mazelab.support.space import Searchable

SLACK = 1e-9  # for rounding


class Way(Result):
    """A path to show, which no search had to find."""

    def __repr__(self) -> str:
        return f"{self.title}, of length {self.length:g}"


def check_heuristic(
    heuristic: Heuristic,
    subject: Searchable | None = None,
    *,
    better_than: Heuristic | None = None,
    **options: Any,
) -> Verdict:
    """Is `heuristic(state, goal)` admissible and consistent? By default, on the 8-puzzle.

    In a maze it is given a room and an exit, and the lowest value over the exits counts.
    """
    subject = PuzzleProblem() if subject is None else subject
    space = space_of(subject, **options)
    goals = space.states(space.graph.goals)
    if not goals:
        return Verdict("Not yet", "The goal is not in this graph, so there is nothing to estimate.")
    states = space.states([space.start])
    values = _values(heuristic, states, goals)
    if isinstance(values, Verdict):  # so that a stub or a slip is told before the long survey
        return values
    survey = Survey(subject, **options)
    values = _values(heuristic, survey.states, goals)
    if isinstance(values, Verdict):
        return values
    verdict = _too_high(values, survey, subject) or _too_steep(values, survey, subject)
    if verdict:
        return Verdict("Not yet", *verdict)
    noun = "rooms" if isinstance(subject, Maze) else "states"
    mean = sum(values) / len(values)
    praise = f"Admissible and consistent on all {len(values):,} {noun}, with a mean of {mean:.2f}"
    if better_than is None:
        return Verdict("Passed", f"{praise}.")
    rivals = [min(better_than(state, goal) for goal in goals) for state in survey.states]
    rival = f"{better_than.__name__}'s {sum(rivals) / len(rivals):.2f}"
    if sum(values) <= sum(rivals):
        return Verdict("Not yet", f"{praise}, but that is no higher than {rival}.")
    return Verdict("Passed", f"{praise}, against {rival}.")


def _values(heuristic: Heuristic, states: list[Any], goals: list[Any]) -> list[Any] | Verdict:
    values: list[Any] = []
    with Progress("Estimating", "states", len(states)) as progress:
        for state in states:
            try:
                estimates: list[Any] = [heuristic(state, goal) for goal in goals]
            except Exception as error:
                return Verdict("Not yet", f"On {state} it raised {explain(error)}", state)
            for value in estimates:
                if value is ...:
                    return NOT_DONE
                if not (isinstance(value, int | Real) and float(value) >= 0):
                    fault = f"On {state} it gave {value!r}, which is not a number from 0 up."
                    return Verdict("Not yet", fault, state)
            values.append(min(estimates))
            progress.update(len(values))
    return values


def _too_high(values: list[Any], survey: Survey, subject: Any) -> tuple[str, Any] | None:
    """The state nearest to the goal whose distance is overestimated."""
    faults = [(left, u) for u, left in survey.to_goal.items() if values[u] > left + SLACK]
    if not faults:
        return None
    left, u = min(faults)
    path = [u]
    while survey.to_goal[path[-1]] and len(path) < len(values):
        steps = survey.edges[path[-1]]
        path.append(min(steps, key=lambda v: steps[v] + survey.to_goal.get(v, float("inf"))))
    return (
        f"It is not admissible: at {survey.states[u]} it says {values[u]:g}, but the true cost "
        f"from there is {left:g}. It is too high at {len(faults):,} of {len(values):,} places.",
        Way(subject, survey.space, "The true way", Run(path, 0, [])),
    )


def _too_steep(values: list[Any], survey: Survey, subject: Any) -> tuple[str, Any] | None:
    """A step over which the estimate falls by more than the step costs."""
    for u, steps in survey.edges.items():
        for v, cost in steps.items():
            if values[u] > cost + values[v] + SLACK:
                return (
                    f"It is admissible but not consistent: from {survey.states[u]} to "
                    f"{survey.states[v]} it falls from {values[u]:g} to {values[v]:g}, "
                    f"over a step that costs only {cost:g}.",
                    Way(subject, survey.space, "The step", Run([u, v], 0, [])),
                )
    return None
