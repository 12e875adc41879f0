"""Larger experiments: random mazes by the hundred, and a problem's benchmarks."""

import math
from collections.abc import Iterable
from typing import Any

from mazelab.course.part_b import FIVE
from mazelab.engine.compiling import is_loaded, is_reviewed, run_compiled
from mazelab.engine.counting import Run
from mazelab.engine.running import run
from mazelab.graph import Search, VertexTable
from mazelab.maze.generator import generate
from mazelab.problems.created import CreatedGraph
from mazelab.problems.goal import Goal
from mazelab.problems.graph import ProblemGraph
from mazelab.problems.problem import Problem
from mazelab.searches import bfs, dfs, ids
from mazelab.solving import search_for
from mazelab.support.errors import LimitError, whole_number
from mazelab.support.progress import Progress
from mazelab.support.space import Space

WORTH_COMPILING = 1_000_000  # expansions in a whole sweep, which take as long as loading numba


class Sweep:
    """Searches on random square mazes, with the seeds 0, 1, 2, ...

    Each attribute holds, for each search, a figure for every maze.
    """

    def __init__(
        self, side: int, cycles: float, mazes: int, searches: Iterable[str] = FIVE
    ) -> None:
        chosen = {name: search_for(name) for name in searches}
        self.expanded: dict[str, list[int]] = {name: [] for name in chosen}
        self.detour: dict[str, list[float]] = {name: [] for name in chosen}  # length ÷ the shortest
        passes = len(chosen) + (side if ids in chosen.values() else 0)  # over a maze, roughly
        work = whole_number("mazes", mazes) * side * side * passes
        compiles = is_loaded() or work >= WORTH_COMPILING
        with Progress("Sweeping", "mazes", mazes) as progress:
            for seed in range(mazes):
                space = generate(side, side, cycles, seed).space()
                runs = {each: _run(space, each, compiles) for each in {*chosen.values(), bfs}}
                shortest = space.length(runs[bfs].path)
                for name, search in chosen.items():
                    path = runs[search].path
                    self.expanded[name].append(runs[search].expanded)
                    self.detour[name].append(space.length(path) / shortest if path else math.inf)
                progress.update(seed + 1)


def _run(space: Space, search: Search, compiles: bool) -> Run:
    found = run_compiled(search, space.graph, space.start) if compiles else None
    return run(space, search) if found is None else Run(*found)


def run_benchmarks(
    subject: Problem | CreatedGraph, searches: Iterable[str] = FIVE, limit: int | None = None
) -> list[dict[str, Any]]:
    """A row for each benchmark: each search's moves, if they are the least, and its expansions."""
    problem = subject.problem if isinstance(subject, CreatedGraph) else subject
    chosen = {name: search_for(name) for name in searches}
    adjacency = _adjacency(subject)
    rows = []
    for benchmark in problem.benchmarks:
        row = {"benchmark": benchmark.name, "least": benchmark.moves}
        for name, search in chosen.items():
            space = subject.space(start=benchmark.start, goal=benchmark.goal)
            if adjacency and search in (dfs, bfs, ids) and is_reviewed(search):
                assert isinstance(subject, CreatedGraph)
                start, goal = problem.ends(benchmark.start, benchmark.goal)
                space = ListedGraph(subject, goal, adjacency).space(start, space.why_no_path)
            try:
                row[name] = _entry(run(space, search, limit), benchmark.moves)
            except LimitError:
                row[name] = "cut off"
        rows.append(row)
    return rows


def _entry(result: Run, least: int) -> str:
    moves = len(result.path) - 1
    if not result.path:
        found = "no path"
    elif moves == least:
        found = f"{moves:,} met"
    else:
        found = f"{moves:,} missed"
    return f"{found}\n({result.expanded:,})"


class ListedGraph(ProblemGraph):
    """A created graph as it stands, which is quicker to search than one that is met afresh.

    Its vertices have other numbers, so it is only for searches that break no ties by number.
    """

    def __init__(self, created: CreatedGraph, goal: Goal, adjacency: list[list[int]]) -> None:
        moves = created.problem.try_each_move
        super().__init__(goal, moves, heuristic=None, cost=None, is_two_way=False)
        self.met = created.packed
        self.adjacency = adjacency

    def neighbors(self, u: int) -> list[int]:
        return self.adjacency[u]

    def table(self, fill: Any) -> VertexTable:
        return [fill] * len(self.adjacency)


def _adjacency(subject: Problem | CreatedGraph) -> list[list[int]]:
    """Each vertex's neighbours, if the whole graph is there."""
    if not isinstance(subject, CreatedGraph) or not subject.is_whole:
        return []
    edges = subject.packed.edges
    return [list(dict.fromkeys(edges[u].values())) for u in range(len(edges))]
