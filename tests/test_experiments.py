"""The experiments' short cuts give what `solve` gives."""

import pytest

from mazelab import (
    Benchmark,
    FarmerProblem,
    PuzzleProblem,
    Sweep,
    create_graph,
    generate,
    run_benchmarks,
    solve,
)
from mazelab.course import experiments


@pytest.mark.parametrize("worth_compiling", [10**9, 0])
def test_a_sweep_has_each_mazes_figures(worth_compiling, monkeypatch):
    monkeypatch.setattr(experiments, "WORTH_COMPILING", worth_compiling)
    sweep = Sweep(6, 0.3, 5, ["dfs"])
    mazes = [generate(6, 6, 0.3, seed) for seed in range(5)]
    assert sweep.expanded == {"dfs": [solve(maze, "dfs").expanded for maze in mazes]}
    assert sweep.detour["dfs"] == [solve(m, "dfs").length / solve(m, "bfs").length for m in mazes]


def test_benchmarks_come_out_alike_on_a_problem_and_its_graph():
    farmer, puzzle = FarmerProblem(), PuzzleProblem("1203")
    farmer.add_benchmark(Benchmark("Back", "EEEW", {"WWWW", "WEWE"}, 2))
    puzzle.add_benchmark(Benchmark("Round", "0321", "1230", 6))
    puzzle.add_benchmark(Benchmark("Other parity", "1230", "2130", 1))
    for problem in farmer, puzzle:
        for limit in None, 5:
            rows = run_benchmarks(problem, limit=limit)
            assert rows == run_benchmarks(create_graph(problem), limit=limit)
    assert [row["bfs"] for row in rows] == ["cut off", "no path\n(0)"]


def test_a_benchmark_that_is_added_twice_is_listed_once():
    farmer = FarmerProblem()
    for moves in 7, 7, 8:
        farmer.add_benchmark(Benchmark("Across", "WWWW", "EEEE", moves))
    assert [benchmark.moves for benchmark in farmer.benchmarks] == [7, 8]
