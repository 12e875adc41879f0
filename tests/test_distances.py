"""True distances, and the heuristics that are judged against them."""

import math
import sys
from fractions import Fraction

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazelab import (
    FarmerProblem,
    GraphProblem,
    Maze,
    Mover,
    Problem,
    PuzzleProblem,
    RoadProblem,
    check_heuristic,
    create_graph,
    distances_to_goal,
    generate,
    manhattan,
    misplaced,
    shortest_solutions,
)
from mazelab.course.distances import survey_of
from tests.oracle import MAZES


def steps(room, goal):
    return abs(room[0] - goal[0]) + abs(room[1] - goal[1])


@given(st.dictionaries(st.tuples(*[st.integers(0, 5)] * 2), st.integers(0, 4), max_size=16))
def test_every_cheapest_path_is_found_whatever_the_rounding(tenths):
    graph = nx.DiGraph()
    graph.add_nodes_from([0, 5])
    graph.add_weighted_edges_from((u, v, cost) for (u, v), cost in tenths.items())
    paths = list(nx.all_simple_paths(graph, 0, 5))
    costs = [nx.path_weight(graph, path, "weight") for path in paths]
    right = [path for path, cost in zip(paths, costs, strict=True) if cost == min(costs)]
    for _, _, edge in graph.edges(data=True):
        edge["weight"] /= 10
    found = shortest_solutions(GraphProblem(graph, 0, 5))
    assert sorted(found) == sorted([f"Go to {v}" for v in path[1:]] for path in right)


def test_two_moves_to_one_state_are_two_solutions():
    mover = Mover(
        {"Add": lambda n: n + 1 if n < 3 else None, "Double": lambda n: 2 * n % 4 or None}
    )
    assert list(shortest_solutions(Problem("p", 1, 3, mover))) == [
        ["Add", "Add"],
        ["Double", "Add"],
    ]


@pytest.mark.parametrize("cost", [10**9 + 1, math.inf])
def test_a_dear_dead_end_is_passed_by(cost):
    problem = GraphProblem({"S": {"A": cost, "G": 1}}, "S", "G")
    assert list(shortest_solutions(problem)) == [["Go to G"]]


def test_a_long_corridor_has_one_solution():
    assert list(shortest_solutions(generate(30_000, 1))) == [["east"] * 29_999]


def test_a_puzzle_is_surveyed_once_and_again_after_any_change():
    puzzle = PuzzleProblem("1203")
    assert survey_of(puzzle) is survey_of(PuzzleProblem("1203"))
    assert distances_to_goal(puzzle)["1203"] == 1
    puzzle.goal = "0213"
    assert distances_to_goal(puzzle)["1230"] == 2
    puzzle.cost = lambda a, b: 5
    assert distances_to_goal(puzzle)["1230"] == 10
    puzzle.cost = None
    puzzle.mover.moves["Slide Right"] = puzzle.mover.moves["Slide Left"]
    assert distances_to_goal(puzzle) == distances_to_goal(create_graph(puzzle))
    assert "1230" not in distances_to_goal(puzzle)


def test_heuristics_are_tried_on_every_board():
    verdict = check_heuristic(manhattan, better_than=misplaced)
    assert verdict and "181,440" in verdict.message


def test_a_heuristics_faults_are_told_apart():
    floor, small = generate(5, 5, cycles=1), PuzzleProblem("1203")
    assert check_heuristic(steps, floor)
    assert "not admissible" in check_heuristic(steps, Maze.load(MAZES / "portal.txt")).message
    assert "not consistent" in check_heuristic(lambda r, g: steps(r, g) * (r[0] % 2), floor).message
    assert "no higher" in check_heuristic(misplaced, small, better_than=manhattan).message
    assert "ZeroDivisionError" in check_heuristic(lambda r, g: 1 / steps(r, g), floor).message
    assert "not a number" in check_heuristic(lambda r, g: None, floor).message
    assert "0x" not in check_heuristic(lambda r, g: object(), floor).message
    assert "SystemExit" in check_heuristic(lambda r, g: sys.exit(), floor).message
    assert "not in this graph" in check_heuristic(manhattan, PuzzleProblem("2103")).message
    verdict = check_heuristic(lambda banks, goal: banks.count("W"), FarmerProblem())
    assert "at WEWE it says 2, but the true cost from there is 1" in verdict.message
    assert verdict.example.path == ["WEWE", "EEEE"]


def test_fractions_and_large_numbers_compare_exactly():
    assert check_heuristic(lambda r, g: Fraction(steps(r, g), 2), generate(3, 1))
    assert "says 3.5" in check_heuristic(lambda r, g: Fraction(7, 2), generate(3, 1)).message
    far = GraphProblem({"S": {"G": 10**15}}, "S", "G")
    assert not check_heuristic({"S": 10**15 + 1, "G": 0}.__getitem__, far)


def test_the_true_way_costs_what_the_verdict_says():
    roads = RoadProblem({("A", "B"): 0, ("B", "G"): 1}, "A", "G")
    verdict = check_heuristic(lambda place: 5 if place == "A" else 0, roads)
    assert "true cost from there is 1" in verdict.message
    assert verdict.example.path == ["A", "B", "G"] and verdict.example.length == 1


@pytest.mark.parametrize("goal", [{4, 9}, lambda n: n in (4, 9)])
def test_a_goal_may_be_a_set_or_a_test(goal):
    line = Problem("Line", 0, goal, lambda n: {"On": n + 1} if n < 9 else {})
    assert check_heuristic(lambda n: min(abs(4 - n), 9 - n), line)
    assert not check_heuristic(lambda n: 9 - n, line)


def test_solids_are_not_rooms_and_diagonals_are_rounded():
    def octile(room, goal):
        short, long = sorted([abs(room[0] - goal[0]), abs(room[1] - goal[1])])
        return long + (math.sqrt(2) - 1) * short

    grid = Maze.parse("#####\n#A  #\n# # #\n#  B#\n#####")
    assert "all 8 rooms" in check_heuristic(steps, grid).message
    floor = generate(40, 40, cycles=1)
    assert check_heuristic(octile, floor, diagonal=True)
    assert not check_heuristic(steps, floor, diagonal=True)
