"""Why a search failed. A cause is named only when the attempt or a probe bears it out."""

import inspect
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mazelab.course.checks import rules
from mazelab.course.checks.attempt import Attempt
from mazelab.course.checks.probes import Probes
from mazelab.course.checks.rules import Rule, exact
from mazelab.engine.faults import is_users
from mazelab.support.text import counted

ORDER_RULES = (
    rules.goes_deep,
    rules.takes_lowest,
    rules.deepens,
    rules.keeps_within_the_bound,
    rules.starts_again,
    rules.rounds_go_deep,
    rules.meets_in_the_middle,
)


def wrong_turn(attempt: Attempt) -> str:
    """Where a path that is too long first leaves the shortest ways."""
    trial = attempt.measured
    names = attempt.trial.names
    path = attempt.path
    for i, v in enumerate(path):
        taken = trial.length(path[: i + 1])
        least = trial.truth.distance[v]
        if taken == least or v == trial.start:
            continue
        better = trial.truth.parent[v]
        seen = attempt.first_expansion.get(better)
        when = "never expanded" if seen is None else f"expansion {seen + 1}"
        return (
            f"It goes astray at {names[v]}, which it reaches from {names[path[i - 1]]} at distance "
            f"{exact(taken)}. By way of {names[better]} ({when}) the distance is only "
            f"{exact(least)}."
        )
    nearest = names[trial.right_path[-1]]
    return f"It ends at the goal {names[path[-1]]}, though {nearest} is a nearer one."


def loose_end(attempt: Attempt) -> str:
    """Where a search that found no path left the right one."""
    names = attempt.trial.names
    right = attempt.measured.right_path
    if attempt.kind.order == "both ends" or len(right) == 1:
        return ""
    missed = next((i for i, u in enumerate(right[:-1]) if u not in attempt.first_expansion), None)
    if missed == 0:
        return "It never expands the start."
    last = right[-2 if missed is None else missed - 1]
    after = names[right[-1 if missed is None else missed]]
    fate = "never takes the goal beside it," if missed is None else "never its neighbour"
    return f"It expands {names[last]}, but {fate} {after}."


def what_it_returned(attempt: Attempt) -> str:
    """A list of vertices that is no path, beside one that is."""
    trial = attempt.trial
    returned = attempt.returned
    if not isinstance(returned, list | tuple) or not returned:
        return ""
    if not all(isinstance(u, int) and u in trial.edges for u in returned):
        return ""
    if not trial.right_path:
        return f"It returned {trial.spell(returned)}, where the right answer is `[]`."
    right = trial.spell(attempt.measured.right_path)
    return f"It returned {trial.spell(returned)}, where {right} is right."


def causes(attempt: Attempt, broken: Rule, probes: Probes) -> Iterator[str]:
    trial = attempt.trial
    goes_round = attempt.ran_over or (
        isinstance(attempt.error, RecursionError) and len(attempt.order) > trial.size
    )
    if trial.start in trial.goals:
        yield "Here the start is itself a goal, so the right path is `[start]`."
    if attempt.hung:
        if attempt.graph.met_goal:
            yield (
                "It had found the goal by then. If it is following parents back, they may form a "
                "ring: give the start its parent before the search begins, and stop there."
            )
    elif attempt.kind.order == "both ends":
        yield from _at_both_ends(attempt, broken, probes)
    elif attempt.kind.in_rounds and (goes_round or broken is rules.finds_a_path):
        yield from _in_rounds(attempt, goes_round)
    elif goes_round or broken is rules.expands_sparingly:
        yield _marking_advice(attempt)
    elif broken is rules.is_shortest or broken in ORDER_RULES:
        yield from _in_choosing(attempt, probes)
    elif broken is rules.finds_a_path and _is_too_dear_for_it(attempt, probes):
        yield (
            f"That path costs {exact(trial.least)}, and it finds one if every step costs 1. If a "
            "large number stands for a vertex that is not yet reached, use `math.inf`."
        )
    costs = [cost for _, _, cost in trial.steps] if attempt.kind.weighs else []
    if any(cost % 1 or cost == 0 or (attempt.hung and cost > 9) for cost in costs):
        yield (
            "A cost may be a fraction, or 0, or large. To check a search that is meant only for "
            "whole costs from 1 to 9, pass `whole_costs=True`."
        )


def _is_too_dear_for_it(attempt: Attempt, probes: Probes) -> bool:
    trial = attempt.trial
    return attempt.kind.weighs and trial.least >= 99 and bool(probes.run(trial.unweighted).path)


def _marking_advice(attempt: Attempt) -> str:
    kind = attempt.kind
    if kind.order == "depth":
        return "Mark a room when it is expanded, never unmark it, and stop when none is left."
    if kind.weighs:
        return "Queue a vertex again only for a strictly cheaper way, and skip outdated entries."
    return "No room should join the frontier twice: mark each as it joins, the start too."


def _in_rounds(attempt: Attempt, goes_round: bool) -> Iterator[str]:
    if goes_round:
        yield (
            "Never step to a room that is already on the path, raise the limit after each round, "
            "and give up when a round cuts nothing off."
        )
    elif len(attempt.trial.right_path) > 1:
        rounds = counted(attempt.order.count(attempt.trial.start), "round")
        yield (
            f"It gives up after {rounds}. Go on for as long as a round cuts something off, and "
            "let each round enter the rooms that earlier rounds entered."
        )


def _in_choosing(attempt: Attempt, probes: Probes) -> Iterator[str]:
    """It took the wrong vertex, or the wrong way to one."""
    kind = attempt.kind
    asked = probes.in_a_corridor.graph
    if kind.weighs and not asked.asked_cost:
        yield "It never calls `graph.cost(u, v)`, so it counts steps, whatever they cost."
    elif kind.is_optimal and not kind.weighs and attempt.measured is not attempt.trial:
        yield f"Costs play no part in {kind.title}: it counts steps."
    elif kind.is_guided and not asked.asked_estimate and not probes.on_a_floor.graph.asked_estimate:
        yield f"It never calls `graph.estimate`. {kind.advice}"
    elif kind.weighs and probes.stops_on_sight:
        when = "only within the bound" if kind.in_rounds else "as a vertex leaves the frontier"
        yield (
            "It stops as soon as it sees the goal, when a cheaper way there may still be to come. "
            f"Test for the goal {when}."
        )
    elif not probes.is_right_on_trees:
        yield kind.advice
    else:
        yield from _in_meeting_again(attempt, probes)


def _in_meeting_again(attempt: Attempt, probes: Probes) -> Iterator[str]:
    """It is right wherever each vertex has only one way to it."""
    kind = attempt.kind
    if kind.order == "depth":
        yield (
            "That happens when a room is marked as it is pushed, so that a deeper room cannot "
            "push it again. Mark a room when it is expanded."
        )
    elif kind.in_rounds and probes.enters_once_a_round:
        yield (
            "It enters no room twice in a round, as with a plain set of visited rooms. So a room "
            "that is first met by a long way blocks the short way. Avoid only the rooms that are "
            "on the path, or let a room be entered again by a shorter way."
        )
    elif kind.in_rounds or not kind.is_optimal:
        yield kind.advice
    elif probes.overwrites_parents:
        change = "change it only for a strictly cheaper way" if kind.weighs else "leave it"
        yield (
            f"It overwrites the parent of a {kind.noun} that is already in the frontier, though "
            f"the new way is longer. Set the parent as it first joins, then {change}."
        )
    elif kind.weighs:
        yield from _in_relaxing(attempt, probes)


def _in_relaxing(attempt: Attempt, probes: Probes) -> Iterator[str]:
    found = "When it finds a cheaper way to a vertex that is already in the frontier,"
    if probes.keeps_old_priority and probes.keeps_old_parent:
        yield (
            f"{found} it never lowers that vertex's cost. Compare the two ways, and for the "
            "cheaper set the distance and the parent, and push the vertex again."
        )
    elif probes.keeps_old_parent:
        yield f"{found} it lowers the cost but keeps the old parent. Change both together."
    elif probes.keeps_old_priority:
        yield f"{found} it changes the parent, but the vertex keeps its old place. Push it again."
    elif not attempt.trial.is_consistent:
        yield (
            "This estimate is admissible but not consistent, so a cheaper way may turn up to a "
            "vertex that was already expanded. Reopen that vertex: push it and expand it again."
        )
    else:
        yield attempt.kind.advice


def _at_both_ends(attempt: Attempt, broken: Rule, probes: Probes) -> Iterator[str]:
    trial = attempt.trial
    floor = probes.on_a_floor
    if floor.error:
        return
    from_exit = [u for u in floor.trial.goals if u in floor.order or u in floor.backward_order]
    if broken is rules.meets_in_the_middle or not from_exit:
        yield attempt.kind.advice
    is_blind_backwards = not floor.backward_order
    misses_a_goal = probes.misses_a_goal
    if is_blind_backwards:
        yield (
            "It never calls `graph.predecessors(v)`, the rooms with a step to v. The wave from the "
            "exit needs those, not `graph.neighbors(v)`, since a door may open one way only."
        )
    if misses_a_goal:
        yield "It starts from only one exit, but there may be more: use all of `graph.goals`."
    is_explained = (
        trial.start in trial.goals
        or not from_exit
        or (misses_a_goal and len(trial.goals) > 1)
        or (is_blind_backwards and not trial.is_two_way)
    )
    if broken is not rules.is_shortest or is_explained:
        return
    if attempt.kind.weighs:
        yield (
            "The first vertex that both sides share need not be on the cheapest path. Keep the "
            "best meeting so far, until the two frontiers' lowest distances add up to no less."
        )
    else:
        yield (
            "The first meeting is sure to be on a shortest path only if each side expands a whole "
            "layer in its turn, not one room, and keeps the first way that it finds to each room."
        )


def lasting_containers(function: Any, seen: set[Any] | None = None) -> dict[str, Any]:
    """The sets, dicts and lists, by name, that a search uses but that outlive each call of it."""
    seen = set() if seen is None else seen
    if not inspect.isfunction(function) or not is_users(function.__code__.co_filename):
        return {}
    if function in seen:
        return {}
    seen.add(function)
    found = {}
    for name, value in _outer_values(function).items():
        if isinstance(value, set | dict | list | deque):
            found[name] = value
        found |= lasting_containers(value, seen)
    return found


def _outer_values(function: Any) -> dict[str, Any]:
    """Its default arguments, and the variables from outside that it or its inner functions name."""
    values = {name: p.default for name, p in inspect.signature(function).parameters.items()}
    codes = [function.__code__]
    for code in codes:
        codes += filter(inspect.iscode, code.co_consts)
        values |= {name: function.__globals__.get(name) for name in code.co_names}
    with suppress(ValueError):  # an outer variable that has no value yet
        values |= inspect.getclosurevars(function).nonlocals
    return values


def left_over(containers: dict[str, Any], sizes_before: dict[str, int]) -> Iterator[str]:
    for name, container in containers.items():
        holds_vertices = isinstance(container, set | dict) and 0 in container
        if holds_vertices or len(container) != sizes_before[name]:
            yield (
                f"`{name}` is made only once, as a default argument or a variable outside the "
                "function is, so it still holds what earlier calls put in it. If the search "
                "depends on it, make it afresh in each call."
            )
