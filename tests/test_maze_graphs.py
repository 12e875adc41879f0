import math
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings

from mazelab import generate, solve
from mazelab.maze.edges import BREAK, FALL
from mazelab.support.errors import UsageError
from tests.oracle import as_networkx, cases, floor, is_close, mazes


@settings(max_examples=150)
@given(cases())
def test_the_graph_has_the_edges_of_the_maze(case):
    maze, options = case
    (truth, start, goals), space = as_networkx(maze, **options), maze.space(**options)
    graph = space.graph
    assert space.start == maze.vertex(start)
    assert graph.goals == sorted(map(maze.vertex, goals))
    for room, edges in truth.adj.items():
        u = maze.vertex(room)
        assert list(graph.neighbors(u)) == sorted(map(maze.vertex, edges))
        assert list(graph.predecessors(u)) == sorted(map(maze.vertex, truth.pred[room]))
        for end, edge in edges.items():
            step = u, maze.vertex(end)
            assert is_close(graph.cost(*step), edge["weight"])
            assert space.moves(step) == [edge["move"]]
            assert (step in graph.steps_of_kind(BREAK, step)) == edge["move"].endswith("wall")
            assert (step in graph.steps_of_kind(FALL, step)) == (edge["move"] == "fall")


@given(cases())
def test_the_estimate_is_consistent(case):
    maze, options = case
    graph = maze.space(**options).graph
    for u in range(maze.size):
        assert (graph.estimate(u) == 0) == graph.is_goal(u)
        for v in graph.neighbors(u):
            assert graph.estimate(u) <= graph.cost(u, v) + graph.estimate(v)


@given(cases())
def test_the_estimate_is_the_distance_with_no_wall_ceiling_or_mud(case):
    maze, options = case
    truth, _, goals = as_networkx(maze, **options)
    easier = nx.DiGraph()
    for room in truth:
        for step in np.ndindex((3,) * len(room)):
            beside = tuple(at + by - 1 for at, by in zip(room, step, strict=True))
            span = math.dist(room, beside)
            is_slanting = options["diagonal"] and room[2:] == beside[2:]
            if beside in truth and (span == 1 or is_slanting):
                easier.add_edge(room, beside, weight=span)
    jumps = [(a, b) for a, b, move in truth.edges(data="move") if move in ("portal", "fall")]
    easier.add_edges_from(jumps, weight=1)
    wanted = nx.multi_source_dijkstra_path_length(easier.reverse(), goals)
    estimates = maze.space(**options).graph.estimates
    assert dict(zip(maze.rooms(range(maze.size)), estimates, strict=True)) == pytest.approx(wanted)


@given(mazes())
def test_the_plain_estimate_is_manhattan_distance(maze):
    ((a, b),) = maze.exits
    wanted = [abs(x - a) + abs(y - b) for x, y in maze.rooms(range(maze.size))]
    assert list(maze.graph().estimates) == wanted


@pytest.mark.parametrize(
    ("goal", "move"),
    [
        ((0, 0), "northwest"),
        ((1, 0), "north"),
        ((2, 0), "northeast"),
        ((0, 1), "west"),
        ((2, 1), "east"),
        ((0, 2), "southwest"),
        ((1, 2), "south"),
        ((2, 2), "southeast"),
    ],
)
def test_each_direction_has_its_name(goal, move):
    assert solve(floor("   ", " * ", "   "), goal=goal, diagonal=True).moves == [move]


def test_a_diagonal_step_cuts_no_corner():
    assert solve(floor("* ", " X"), diagonal=True).length == math.sqrt(2)
    assert solve(floor("*#", " X"), diagonal=True).moves == ["south", "east"]
    assert solve(floor("*#", "#X"), diagonal=True).path == []
    assert solve(floor("*#", "#X"), diagonal=True, knock=5).length == 7


def test_paths_of_the_same_steps_tie_exactly():
    graph = generate(300, 150, cycles=1).graph(diagonal=True)
    early = [x * 150 + min(x, 149) for x in range(300)]
    late = [x * 150 + max(x - 150, 0) for x in range(300)]
    costs = [sum(graph.cost(*step) for step in pairwise(path)) for path in (early, late)]
    assert costs == [graph.estimate(0)] * 2


@pytest.mark.parametrize("search", ["dijkstra", "astar"])
@pytest.mark.parametrize("knock", [10**30, 10**400])
def test_a_dear_wall_does_not_drown_the_diagonal_steps_beyond_it(search, knock):
    maze = floor("*#    ", "##    ", "##    ", "##   X")
    result = solve(maze, search, knock=knock, diagonal=True)
    assert float(result.length - knock) == pytest.approx(2 + 3 * math.sqrt(2))


def test_the_options_of_one_search_do_not_reach_the_next():
    maze = floor("*#X", "   ")
    asked = [{}, {"goal": (0, 1)}, {"knock": 0}, {"knock": 1}, {"start": (2, 0)}, {}]
    assert [solve(maze, **options).length for options in asked] == [4, 1, 2, 3, 0, 4]


def test_a_room_may_be_a_list_or_an_array():
    maze = floor("    ")
    for goal in [3, 0], np.array([3, 0]), [[3, 0]], np.array([[3, 0]]), frozenset({(3, 0)}):
        assert solve(maze, start=[0, 0], goal=goal).length == 3


@pytest.mark.parametrize(
    ("row", "options", "message"),
    [
        ("   ", {}, r"-from X,Y and -to X,Y \(start= and goal="),
        ("  X", {}, r"no entrance.*-from \(start="),
        ("*  ", {}, r"no exit.*-to \(goal="),
        ("*#X", {"start": (1, 0)}, r"-from \(start=.*\(1, 0\), which is solid"),
        ("*#X", {"goal": {(1, 0), (2, 0)}, "knock": 1}, r"-to \(goal=.*solid"),
        ("* X", {"goal": (0, 2)}, r"-to \(goal=.*outside.*\(0, 0\) to \(2, 0\)"),
        ("* X", {"start": (-1, 0)}, "outside"),
        ("* X", {"start": (0, 0, 1)}, "outside"),
        ("* X", {"start": 2}, r"must be a room \(x, y\)"),
        ("* X", {"start": (0.5, 0)}, "whole numbers"),
        ("* X", {"goal": "2,0"}, "must be a room"),
        ("* X", {"goal": {0, 2}}, "must be a room"),
        ("* X", {"goal": []}, "at least one room"),
        ("* X", {"diagonal": "no"}, "True or False"),
    ],
)
def test_a_bad_start_or_goal_is_explained(row, options, message):
    with pytest.raises(UsageError, match=message):
        solve(floor(row), **options)
