"""Testing a heuristic on every room of a maze, or on every state of a problem."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from itertools import islice
from typing import Any

from mazelab.course.checks.guard import PATIENCE, guarded, own_limits, what_happened
from mazelab.course.distances import Survey, survey_of
from mazelab.course.verdict import NOT_DONE, Verdict
from mazelab.creation import State
from mazelab.engine.counting import Run
from mazelab.maze.maze import Maze
from mazelab.problems.costs import as_cost
from mazelab.problems.goal import Goal
from mazelab.problems.graph import ProblemGraph
from mazelab.problems.mover import Mover
from mazelab.problems.problem import Heuristic
from mazelab.problems.puzzle import PuzzleProblem
from mazelab.solving import Result, space_of
from mazelab.support.progress import Progress
from mazelab.support.space import Searchable, Space
from mazelab.support.text import brief, counted, number_text, quoted

ROUNDING = 1e-10  # the share by which a float may be too high; a maze's √2 has eleven digits
BATCH = 4096  # states, between two updates of the progress bar
Estimates = dict[int, Any]  # by vertex


class KnownPath(Result):
    """A path to show, which no search had to find."""

    @property
    def summary(self) -> str:
        return f"{self.title}, of length {number_text(self.length)}"


@own_limits()
def check_heuristic(
    heuristic: Heuristic,
    subject: Searchable | None = None,
    *,
    better_than: Heuristic | None = None,
    **options: Any,
) -> Verdict:
    """Is `heuristic(state, goal)` admissible and consistent? By default, on the 8-puzzle.

    With several exits or goals, its lowest value counts. It may also take the state alone.
    """
    if heuristic is ...:
        return NOT_DONE
    if not callable(heuristic):
        raise TypeError(f"check_heuristic takes the function itself, not {quoted(heuristic)}")
    subject = PuzzleProblem() if subject is None else subject
    space = space_of(subject, **options)
    at_start = _estimates(heuristic, space, {space.start: space.states([space.start])[0]})
    if isinstance(at_start, Verdict):  # so that a stub or a slip is told before the long survey
        return at_start
    survey = None if space.why_no_path else survey_of(subject, **options)
    if survey is None or not survey.to_goal.distance:
        return Verdict("Not yet", "The goal is not in this graph, so there is nothing to estimate.")
    estimates = _estimates(heuristic, space, survey.states)
    if isinstance(estimates, Verdict):
        return estimates
    for find_fault in _overestimate, _inconsistency:
        if (verdict := find_fault(estimates, survey, subject)) is not None:
            return verdict
    everywhere = counted(len(estimates), _noun(subject))
    mean = _mean(estimates, survey)
    praise = f"Admissible and consistent on all {everywhere}, with a mean of {float(mean):.2f}"
    if better_than is None:
        return Verdict("Passed", f"{praise}.")
    name = getattr(better_than, "__name__", "the other")
    rivals = _estimates(better_than, space, survey.states)
    if isinstance(rivals, Verdict):
        return Verdict("Not yet", f"It cannot be compared with {name}. {rivals.message}")
    rival_mean = _mean(rivals, survey)
    rival = f"{name}'s {float(rival_mean):.2f}"
    if not _exceeds(mean, rival_mean):
        return Verdict("Not yet", f"{praise}, but that is no higher than {rival}.")
    return Verdict("Passed", f"{praise}, against {rival}.")


def _estimators(heuristic: Heuristic, space: Space) -> list[Callable[[State], Any]]:
    """The heuristic as functions of a state alone: one for each goal that it must be given."""
    graph = space.graph
    if isinstance(graph, ProblemGraph):
        goals = [Goal(state, graph.goal.mover) for state in graph.goal.states] or [graph.goal]
    else:
        goals = [Goal(room, Mover({})) for room in space.states(graph.goals)]
    return list(dict.fromkeys(goal.estimator(heuristic) for goal in goals))


def _estimates(
    heuristic: Heuristic, space: Space, states: Mapping[int, State]
) -> Estimates | Verdict:
    """The heuristic's value at each of these vertices, or else why it has none at one of them."""
    estimators = _estimators(heuristic, space)
    estimates: Estimates = {}

    def add(batch: list[tuple[int, State]]) -> list[Any]:
        """Stops at a value that is no cost, and returns it in a list."""
        for u, state in batch:
            lowest = None
            for estimator in estimators:
                value = estimator(state)
                cost = as_cost(value)
                if cost is None:
                    return [value]
                if lowest is None or cost < lowest:
                    lowest = cost
            estimates[u] = lowest
        return []

    waiting = iter(states.items())
    with Progress("Estimating", "states", len(states)) as progress:
        while batch := list(islice(waiting, BATCH)):
            outcome = guarded(partial(add, batch), PATIENCE, progress=estimates.__len__)
            if outcome.error or outcome.value:
                state = next(state for u, state in batch if u not in estimates)
                return _no_estimate(state, outcome.error, outcome.value)
            progress.update(len(estimates))
    return estimates


def _no_estimate(state: State, error: BaseException | None, values: list[Any]) -> Verdict:
    if isinstance(error, NotImplementedError) or (not error and values[0] is ...):
        return NOT_DONE
    if error:
        fault = what_happened(error)
    else:
        fault = f"gave {quoted(values[0])}, which is not a number from 0 up."
    return Verdict("Not yet", f"On {brief(state, 80)} it {fault}", state)


def _exceeds(value: Any, bound: Any) -> bool:
    """Whole numbers and fractions compare exactly, and floats as they would on paper."""
    if isinstance(value, float) or isinstance(bound, float):
        return float(value) > float(bound) * (1 + ROUNDING)
    return value > bound


def _mean(estimates: Estimates, survey: Survey) -> Any:
    """Over the states that can reach a goal. Elsewhere, even infinity is a fair estimate."""
    reaching = survey.to_goal.distance
    return math.fsum(estimates[u] for u in reaching) / len(reaching)


def _noun(subject: Any) -> str:
    return "room" if isinstance(subject, Maze) else "state"


def _told_apart(a: Any, b: Any) -> tuple[str, str]:
    """Two numbers as text, in full if they would otherwise look alike."""
    if number_text(a) == number_text(b):
        return str(a), str(b)
    return number_text(a), number_text(b)


def _overestimate(estimates: Estimates, survey: Survey, subject: Any) -> Verdict | None:
    """The state nearest to a goal whose distance is overestimated."""
    left = survey.to_goal.distance
    too_high = [u for u in left if estimates[u] > left[u] and _exceeds(estimates[u], left[u])]
    if not too_high:
        return None
    u = too_high[0]
    said, true = _told_apart(estimates[u], left[u])
    path = Run(survey.to_goal.back_from(u), 0, [])
    return Verdict(
        "Not yet",
        f"It is not admissible: at {brief(survey.states[u], 80)} it says {said}, but the true cost "
        f"from there is {true}. It is too high at {len(too_high):,} of "
        f"{counted(len(estimates), _noun(subject))}.",
        KnownPath(subject, survey.space, "The true way", path),
    )


def _inconsistency(estimates: Estimates, survey: Survey, subject: Any) -> Verdict | None:
    """A step over which the estimate falls by more than the step costs."""
    for u, steps in survey.edges.items():
        here = estimates[u]
        for v, cost in steps.items():
            bound = cost + estimates[v]
            if here > bound and _exceeds(here, bound):
                before, after = _told_apart(here, estimates[v])
                return Verdict(
                    "Not yet",
                    f"It is admissible but not consistent: from {brief(survey.states[u], 80)} to "
                    f"{brief(survey.states[v], 80)} it falls from {before} to {after}, "
                    f"over a step that costs only {number_text(cost)}.",
                    KnownPath(subject, survey.space, "The step", Run([u, v], 0, [])),
                )
    return None
