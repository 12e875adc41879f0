"""What each kind of search must do, whatever its order of neighbours and its way with ties.

A rule looks at one attempt, and gives the fault that it finds there, or else None.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from mazelab.course.checks.attempt import Attempt
from mazelab.course.checks.kind import Kind
from mazelab.course.distances import ShortestPaths
from mazelab.engine.faults import explain
from mazelab.support.errors import LimitError
from mazelab.support.text import counted


@dataclass(frozen=True)
class Fault:
    text: str
    step: int | None = None  # the place in the attempt's `order` at which it shows


Rule = Callable[[Attempt], Fault | None]


def exact(number: Any) -> str:
    """In full, since two costs may differ in their last digit."""
    return f"{int(number):,}" if number == int(number) else f"{number:,}"


# Its answer


def ends(attempt: Attempt) -> Fault | None:
    error = attempt.error
    if not isinstance(error, LimitError):
        return None
    place = f" at {error.place}" if error.place else ""
    if error.limit == "memory":
        return Fault(f"It does not end: it took more and more memory, and was stopped{place}.")
    if error.limit == "time":
        return Fault(
            f"It does not end: it went on with no more expansions, and was stopped{place}."
        )
    expansions = attempt.order + attempt.backward_order
    busiest, times = Counter(expansions).most_common(1)[0]
    return Fault(
        f"It does not end{_if_no_path(attempt)}: it had expanded {attempt.trial.names[busiest]} "
        f"{times:,} times when it was stopped{place}."
    )


def answers(attempt: Attempt) -> Fault | None:
    if attempt.error is None:
        return None
    return Fault(f"It goes wrong{_if_no_path(attempt)}: {explain(attempt.error)}")


def _if_no_path(attempt: Attempt) -> str:
    return "" if attempt.trial.right_path else " when there is no path"


def finds_a_path(attempt: Attempt) -> Fault | None:
    trial = attempt.trial
    if attempt.path or not trial.right_path:
        return None
    right = trial.spell(attempt.measured.right_path)
    return Fault(f"It says that there is no path, but there is: {right}.")


def is_shortest(attempt: Attempt) -> Fault | None:
    measured = attempt.measured
    if not attempt.kind.is_optimal or not attempt.path:
        return None
    length = measured.length(attempt.path)
    if length == measured.least:
        return None
    returned = attempt.trial.spell(attempt.path)
    right = attempt.trial.spell(measured.right_path)
    if attempt.kind.weighs:
        figures = f"{returned} costs {exact(length)}, and {right} only {exact(measured.least)}"
    else:
        figures = f"{returned} takes {counted(length, 'step')}, and {right} only {measured.least}"
    return Fault(f"Its path is not the shortest: {figures}.")


def makes_no_loop(attempt: Attempt) -> Fault | None:
    if len(set(attempt.path)) == len(attempt.path):
        return None
    twice = attempt.trial.names[Counter(attempt.path).most_common(1)[0][0]]
    return Fault(f"Its path comes back to {twice}: {attempt.trial.spell(attempt.path)}.")


ANSWER_RULES: list[Rule] = [ends, answers, finds_a_path, makes_no_loop, is_shortest]


# Its way of working


def goes_forwards(attempt: Attempt) -> Fault | None:
    for u in attempt.path[:-1]:
        if u not in attempt.first_expansion:
            return Fault(
                f"It does not search forwards from the start: its path goes through "
                f"{attempt.trial.names[u]}, which it never gave to `graph.neighbors`."
            )
    return None


def _expansions_of(attempt: Attempt) -> Counter[int]:
    """How often each vertex was expanded. To ask twice running is only to ask twice."""
    return Counter(u for u, _ in groupby(attempt.order))


def expands_once(attempt: Attempt) -> Fault | None:
    return _too_often(attempt, lambda u: 1)


def expands_sparingly(attempt: Attempt) -> Fault | None:
    """An outdated entry may be expanded, and a depth-first search may come back to a vertex."""
    trial = attempt.trial
    if not trial.is_consistent:
        return None  # then a vertex may rightly be reopened many times
    if attempt.kind.order == "depth":
        return _too_often(attempt, lambda u: 1 + len(trial.backwards[u]) + len(trial.edges[u]))
    if attempt.kind.weighs:
        return _too_often(attempt, lambda u: 1 + len(trial.backwards[u]))
    if attempt.kind.is_guided and attempt.graph.asked_cost:
        return None  # best-first search that reopens a vertex for a cheaper way
    return expands_once(attempt)


def _too_often(attempt: Attempt, allowed: Callable[[int], int]) -> Fault | None:
    for u, times in _expansions_of(attempt).items():
        if times > allowed(u):
            steps = [step for step, v in enumerate(attempt.order) if v == u]
            how_often = "twice" if len(steps) == 2 else f"{len(steps)} times"
            return Fault(f"{attempt.trial.names[u]} is expanded {how_often}.", steps[-1])
    return None


def goes_deep(attempt: Attempt) -> Fault | None:
    trial = attempt.trial
    names = trial.names
    way: list[int] = []
    done = set(trial.goals)  # which a search may test without expanding them
    for u, step in attempt.first_expansion.items():
        while way and u not in trial.edges[way[-1]]:
            left = trial.edges[way[-1]].keys() - done
            if left:
                return Fault(
                    f"It is not depth-first: expansion {step + 1} turns to {names[u]}, while "
                    f"{names[way[-1]]} still has an unexpanded neighbour, {names[min(left)]}.",
                    step,
                )
            way.pop()
        if not way and u != trial.start:
            return _out_of_nowhere(attempt, step)
        way.append(u)
        done.add(u)
    return None


def _out_of_nowhere(attempt: Attempt, step: int) -> Fault:
    name = attempt.trial.names[attempt.order[step]]
    return Fault(f"Expansion {step + 1} is of {name}, which nothing expanded leads to.", step)


def _frontiers(attempt: Attempt) -> Iterator[tuple[int, int, dict[int, Any]]]:
    """Each vertex as it is first expanded, at which step, and the priority of all that wait."""
    kind = attempt.kind
    trial = attempt.measured
    distance: dict[int, Any] = {trial.start: 0}
    waiting: dict[int, Any] = {trial.start: 0}
    done = set()
    for u, step in attempt.first_expansion.items():
        yield u, step, waiting
        done.add(u)
        del waiting[u]
        for v, cost in trial.edges[u].items():
            if v not in done and distance[u] + cost < distance.get(v, math.inf):
                distance[v] = distance[u] + cost
                so_far = distance[v] if kind.is_optimal else 0
                waiting[v] = so_far + trial.estimates[v] if kind.is_guided else so_far


def _priority_name(kind: Kind) -> str:
    if not kind.is_guided:
        return "distance"
    return "distance plus estimate" if kind.is_optimal else "estimate"


def takes_lowest(attempt: Attempt) -> Fault | None:
    trial = attempt.trial
    if not trial.is_consistent:
        return None  # then priorities depend on what was reopened, and when
    ignored = trial.goals if attempt.kind.may_explore_all else ()
    for u, step, waiting in _frontiers(attempt):
        if u not in waiting:
            return _out_of_nowhere(attempt, step)
        lowest = min((v for v in waiting if v not in ignored), key=waiting.__getitem__, default=u)
        if waiting[lowest] < waiting[u]:
            return Fault(
                f"It goes out of order: expansion {step + 1} is of {trial.names[u]}, whose "
                f"{_priority_name(attempt.kind)} is {exact(waiting[u])}, while "
                f"{trial.names[lowest]} waits with {exact(waiting[lowest])}.",
                step,
            )
    return None


def stops_at_the_goal(attempt: Attempt) -> Fault | None:
    if attempt.kind.may_explore_all:
        return None
    goals = attempt.trial.goals
    for step, u in enumerate(attempt.order):
        if u in goals and attempt.order[-1] != u:
            return Fault(
                f"It takes the goal, {attempt.trial.names[u]}, at expansion {step + 1}, and goes "
                "on searching. Stop there, or the estimate saves nothing.",
                step,
            )
    return None


def breaks_ties_to_the_goal(attempt: Attempt) -> Fault | None:
    names = attempt.trial.names
    estimates = attempt.trial.estimates
    if not attempt.trial.is_consistent:
        return None
    for u, step, waiting in _frontiers(attempt):
        tied = (v for v in waiting if waiting[v] == waiting[u])
        nearest = min(tied, key=estimates.__getitem__)
        if estimates[nearest] < estimates[u]:
            return Fault(
                f"It does not break ties towards the goal: {names[u]} and {names[nearest]} both "
                f"have distance plus estimate {exact(waiting[u])}, and expansion {step + 1} is of "
                f"{names[u]}, whose estimate is {exact(estimates[u])}, not "
                f"{exact(estimates[nearest])}.",
                step,
            )
    return None


def deepens(attempt: Attempt) -> Fault | None:
    trial = attempt.measured
    rounds = 0
    for step, u in enumerate(attempt.order):
        if u == trial.start:
            rounds += 1
        depth = trial.truth.distance.get(u, 0)
        if depth > rounds:
            return Fault(
                f"It does not deepen a step at a time: round {rounds} already expands "
                f"{attempt.trial.names[u]}, {counted(depth, 'step')} from the start.",
                step,
            )
    return None


def _over(bound: Any, attempt: Attempt) -> Iterator[tuple[int, int, Any]]:
    """Each expansion whose distance plus estimate is over the bound: vertex, step and sum."""
    trial = attempt.trial
    for u, step in attempt.first_expansion.items():
        total = trial.truth.distance.get(u, 0) + trial.estimates[u]
        if total > bound:
            yield u, step, total


def keeps_within_the_bound(attempt: Attempt) -> Fault | None:
    least = attempt.trial.least
    for u, step, total in _over(least, attempt):
        return Fault(
            f"It expands {attempt.trial.names[u]}, whose distance plus estimate is {exact(total)}, "
            f"though the best path costs {exact(least)}: that is over every bound.",
            step,
        )
    return None


def starts_again(attempt: Attempt) -> Fault | None:
    trial = attempt.trial
    if not attempt.path or attempt.order.count(trial.start) > 1:
        return None
    bound = trial.estimates[trial.start]
    for u, step, _ in _over(bound, attempt):
        if u not in trial.goals:
            return Fault(
                f"It does not go in rounds: {trial.names[u]} is over the first bound, "
                f"{exact(bound)}, yet it is expanded with no new beginning from the start.",
                step,
            )
    return None


def rounds_go_deep(attempt: Attempt) -> Fault | None:
    """Each expansion must be a step on from somewhere on the way to the one before."""
    trial = attempt.trial
    way: list[int] = []  # the search's own way is among these, where a step could be from several
    for step, u in enumerate(attempt.order):
        depth = len(way)
        while depth and u not in trial.edges[way[depth - 1]]:
            depth -= 1
        if depth:
            way[depth:] = [u]
        elif u == trial.start:
            way.append(u)
        elif u not in way:
            return Fault(
                f"Its rounds are not depth-first: expansion {step + 1} jumps to {trial.names[u]}, "
                "in a branch that it had left.",
                step,
            )
    return None


def gives_up_in_time(attempt: Attempt) -> Fault | None:
    trial = attempt.trial
    rounds = attempt.order.count(trial.start)
    if trial.right_path or rounds <= 10 * (trial.size + 2):
        return None
    return Fault(
        f"There is no path here, yet it begins {rounds:,} rounds, so it would also give up on a "
        "longer path than that. Stop as soon as a round cuts nothing off, and not before."
    )


def working_rules(kind: Kind) -> list[Rule]:
    """What a search of this kind must do on its way to a right answer."""
    if kind.order == "depth":
        return [goes_forwards, goes_deep, expands_sparingly]
    if kind.order == "priority":
        return [goes_forwards, takes_lowest, stops_at_the_goal, expands_sparingly]
    if kind.order == "both ends":
        return []  # a small trial is too small to tell; see `meets_in_the_middle`
    if kind.is_guided:
        return [goes_forwards, keeps_within_the_bound, starts_again, rounds_go_deep]
    return [goes_forwards, deepens, rounds_go_deep, gives_up_in_time]


def meets_in_the_middle(attempt: Attempt) -> Fault | None:
    """For an open floor with one exit, far from the entrance."""
    trial = attempt.trial
    if not attempt.order or not attempt.backward_order:
        return Fault("It searches from one end only.")
    waves = {
        "entrance": (trial.truth, attempt.order),
        "exit": (ShortestPaths(trial.backwards, trial.goals), attempt.backward_order),
    }
    for end, (truth, order) in waves.items():
        one_wave = {u for u, distance in truth.distance.items() if distance < trial.least - 1}
        if one_wave <= set(order):
            return Fault(
                f"Its waves do not stop in the middle: the one from the {end} covers all that it "
                "would have covered alone."
            )
    return None


def first_broken(rules: list[Rule], attempt: Attempt) -> Rule | None:
    return next((rule for rule in rules if rule(attempt)), None)
