"""Larger experiments: random mazes by the hundred, and a problem's benchmarks."""

from collections.abc import Iterable
from typing import Any

from mazelab.course.part_b import FIVE
from mazelab.maze.generator import generate
from mazelab.problems.created import CreatedGraph
from mazelab.problems.problem import Problem
from mazelab.solving import solve
from mazelab.support.errors import LimitError
from mazelab.support.progress import Progress


class Sweep:
    """Searches on random square mazes, with the seeds 0, 1, 2, ...

    Each attribute holds, for each search, a figure for every maze.
    """

    def __init__(
        self, side: int, cycles: float, mazes: int, searches: Iterable[str] = FIVE
    ) -> None:
        self.expanded: dict[str, list[int]] = {search: [] for search in searches}
        self.detour: dict[str, list[float]] = {search: [] for search in self.expanded}  # ÷ shortest
        with Progress("Sweeping", "mazes", mazes) as progress:
            for seed in range(mazes):
                maze = generate(side, side, cycles, seed)
                results = {search: solve(maze, search) for search in {*self.expanded, "bfs"}}
                for search in self.expanded:
                    self.expanded[search].append(results[search].expanded)
                    self.detour[search].append(results[search].length / results["bfs"].length)
                progress.update(seed + 1)


def run_benchmarks(
    subject: Problem | CreatedGraph, searches: Iterable[str] = FIVE, limit: int | None = None
) -> list[dict[str, Any]]:
    """A row for each benchmark: each search's moves, if they are the least, and its expansions."""
    problem = subject.problem if isinstance(subject, CreatedGraph) else subject
    rows, searches = [], list(searches)
    for benchmark in problem.benchmarks:
        row = {"benchmark": benchmark.name, "least": benchmark.moves}
        for search in searches:
            try:
                result = solve(
                    subject, search, start=benchmark.start, goal=benchmark.goal, limit=limit
                )
            except LimitError:
                row[search] = "cut off"
                continue
            moves = len(result.vertices) - 1
            found = f"{moves:,} {'met' if moves == benchmark.moves else 'missed'}"
            row[search] = f"{found if result.vertices else 'no path'}\n({result.expanded:,})"
        rows.append(row)
    return rows
