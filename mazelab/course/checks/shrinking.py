"""Making a failing trial as small as it can be while it still fails in the same way."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from mazelab.course.checks.attempt import Attempt
from mazelab.course.checks.trial import Trial
from mazelab.course.distances import Edges
from mazelab.maze.marks import BLANK, EXIT
from mazelab.maze.maze import Maze
from mazelab.maze.plan import Plan

SECONDS = 4.0  # after which the smallest so far will do


def shrink(
    attempt: Attempt, run: Callable[[Trial], Attempt], still_fails: Callable[[Attempt], bool]
) -> Attempt:
    deadline = time.monotonic() + SECONDS
    while not attempt.hung:
        for other in map(run, _simpler(attempt.trial)):
            if other.hung or time.monotonic() > deadline:
                return attempt
            if still_fails(other):
                attempt = other
                break
        else:
            break
    return attempt


def _simpler(trial: Trial) -> Iterator[Trial]:
    if trial.maze:
        yield from map(Trial.of_maze, _simpler_mazes(trial.maze))
        return
    for other in _simpler_graphs(trial):
        if other.is_admissible and (other.is_consistent or not trial.is_consistent):
            yield other


def _simpler_mazes(maze: Maze) -> Iterator[Maze]:
    """The maze with empty rows or columns taken out, or with one exit or one wall fewer."""
    for axis, across in (1, (0, 2)), (2, (0, 1)):
        empty = np.flatnonzero((maze.marks == BLANK).all(axis=across)).tolist()
        for lines in _parts(empty):
            yield Maze(*(np.delete(a, lines, axis) for a in (maze.east, maze.south, maze.marks)))
    for room in maze.marked(EXIT) if len(maze.exits) > 1 else ():
        plan = Plan(maze)
        plan.marks.flat[room] = BLANK
        yield plan.maze()
    for side, walls in enumerate((maze.east[:, :-1], maze.south[:, :, :-1])):
        for wall in np.argwhere(walls):
            plan = Plan(maze)
            plan.walls[side][tuple(wall)] = False
            yield plan.maze()


def _parts(items: list[int]) -> Iterator[list[int]]:
    """The first half, the first quarter and so on, and then each of the first dozen alone."""
    count = len(items) // 2
    while count > 1:
        yield items[:count]
        count //= 2
    yield from ([item] for item in items[:12])


def _simpler_graphs(trial: Trial) -> Iterator[Trial]:
    for gone in _parts([u for u in trial.edges if u != trial.start and u not in trial.goals]):
        yield _without(trial, gone, trial.edges)
        yield _without(trial, gone, _bypassed(trial.edges, gone))
    for goal in trial.goals if len(trial.goals) > 1 else ():
        yield replace(trial, goals=trial.goals - {goal})
    if trial.start not in trial.goals:
        for u in trial.edges[trial.start].keys() - {trial.start}:
            yield _without(replace(trial, start=u), [trial.start], trial.edges)
    if any(trial.estimates):
        yield replace(trial, estimates=[0] * trial.size)
    if trial.unweighted is not trial:
        yield trial.unweighted
    if trial.size <= 12:
        yield from _with_simpler_steps(trial)
        for u, estimate in enumerate(trial.estimates):
            for lower in _simpler_numbers(estimate, least=0):
                estimates = [*trial.estimates[:u], lower, *trial.estimates[u + 1 :]]
                yield replace(trial, estimates=estimates)


def _with_simpler_steps(trial: Trial) -> Iterator[Trial]:
    """One step gone or cheaper. Two-way steps stay so, since rooms and doors are known first."""
    is_two_way = trial.is_two_way
    for u, v, cost in trial.steps:
        is_paired = is_two_way and trial.edges[v][u] == cost
        for lower in None, *_simpler_numbers(cost, least=1):
            edges = {a: dict(ends) for a, ends in trial.edges.items()}
            for a, b in {(u, v), (v, u)} if is_paired else {(u, v)}:
                if lower is None:
                    del edges[a][b]
                else:
                    edges[a][b] = lower
            yield replace(trial, edges=edges)


def _simpler_numbers(number: Any, least: int) -> list[int]:
    if number != int(number) or number < least:
        return [math.ceil(number) or least]
    lower = range(int(number)) if number < 10 else (least, int(number) // 10, int(number) // 2)
    return [n for n in lower if n >= least]


def _bypassed(edges: Edges, gone: list[int]) -> Edges:
    """Each step into one of these vertices also leads straight on to where that one leads."""
    edges = {u: dict(ends) for u, ends in edges.items()}
    for middle in gone:
        onward = edges.pop(middle)
        for u, ends in edges.items():
            for v in onward.keys() - {u} if middle in ends else ():
                ends.setdefault(v, ends[middle])
    return edges


def _without(trial: Trial, gone: list[int], edges: Edges) -> Trial:
    kept = [u for u in trial.edges if u not in gone]
    number = {u: new for new, u in enumerate(kept)}
    return Trial(
        edges={
            number[u]: {number[v]: cost for v, cost in edges[u].items() if v in number}
            for u in kept
        },
        start=number[trial.start],
        goals=frozenset(number[u] for u in trial.goals),
        estimates=[trial.estimates[u] for u in kept],
    )
