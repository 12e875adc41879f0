"""A lecturer's own graphs and problems, against networkx."""

import csv
import math
from decimal import Decimal
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazelab import (
    GraphProblem,
    Mover,
    Problem,
    ProblemError,
    PuzzleProblem,
    RoadProblem,
    RomaniaProblem,
    check_heuristic,
    create_graph,
    play_moves,
    replay,
    solve,
    try_moves,
)
from mazelab.searches import SEARCHES

COSTS = {
    "whole": st.integers(0, 9),
    "fractions": st.fractions(0, 3, max_denominator=7),
    "tenths": st.integers(1, 9).map(lambda n: n * 0.1),
    "roots": st.integers(1, 9).map(math.sqrt),
}


@st.composite
def digraphs(draw):
    graph = nx.DiGraph()
    graph.add_nodes_from(draw(st.permutations("SABCDEFG")))
    names, cost = st.sampled_from("SABCDEFG"), COSTS[draw(st.sampled_from(list(COSTS)))]
    graph.add_weighted_edges_from(
        draw(st.lists(st.tuples(names, names, cost), min_size=6, max_size=24))
    )
    return graph


@pytest.mark.parametrize("search", SEARCHES)
@given(digraphs(), st.sets(st.sampled_from("SEFG"), min_size=1, max_size=2), st.floats(0, 1))
def test_a_directed_graph_agrees_with_networkx(search, truth, goals, share):
    left = nx.multi_source_dijkstra_path_length(truth.reverse(), goals)
    estimates = {place: left[place] * Fraction(share).limit_denominator(4) for place in left}
    problem = GraphProblem(truth, "S", goals, {p: estimates.get(p, math.inf) for p in truth})
    result, on_created = solve(problem, search), solve(create_graph(problem), search)
    assert result.path == on_created.path and bool(result.path) == ("S" in left)
    if result.path:
        assert result.length == pytest.approx(nx.path_weight(truth, result.path, "weight"))
        assert result.moves == [f"Go to {place}" for place in result.path[1:]]
    if result.path and search in ("astar", "dijkstra"):
        assert result.length == pytest.approx(left["S"])
        assert result.expanded == len(result.visited)


@given(digraphs())
def test_a_created_graph_is_drawn_with_its_own_edges_and_costs(truth):
    space = create_graph(GraphProblem(truth, "S", "G")).as_created()
    places = space.states(range(space.size()))
    for u, place in enumerate(places):
        costs = {places[v]: space.graph.cost(u, v) for v in space.graph.neighbors(u)}
        assert costs == {end: edge["weight"] for end, edge in truth[place].items()}


@given(digraphs())
def test_neighbours_and_predecessors_go_by_name(truth):
    space = GraphProblem(truth, "S", "G").space()
    assert space.states(range(space.size())) == sorted(truth)
    for v, place in enumerate(sorted(truth)):
        assert space.states(space.graph.neighbors(v)) == sorted(truth.successors(place))
        assert space.states(space.graph.predecessors(v)) == sorted(truth.predecessors(place))


@pytest.mark.parametrize(
    "edges",
    [
        {"S": {"A": 1, "G": 4}, "A": {"G": 2}},
        {"S": [("A", 1), ("G", 4)], "A": [["G", 2]]},
        {"S": {"A": {}, "G": {"weight": 4}}, "A": {"G": {"weight": 2}}},
        [("S", "A"), ("S", "G", 4), ("A", "G", 9), ("A", "G", 2.0)],
        {("S", "A"): np.uint8(1), ("S", "G"): Decimal(4), ("A", "G"): 2},
        list(csv.reader(["S,A,1", "", "S,G, 4", "A,G,2.0"])),
        list(csv.reader(["S, A, 1", " ", "S , G, 4", "A, G, 2"])),
        nx.MultiDiGraph([("S", "A"), ("A", "G", {"weight": 2}), ("A", "G", {"weight": 3})]),
    ],
)
def test_a_graph_may_be_given_in_many_forms(edges):
    assert solve(GraphProblem(edges, "S", "G"), "ucs").length == 3
    assert solve(GraphProblem(edges, "G", "S")).path == []
    assert solve(RoadProblem(edges, "G", "S")).path == ["G", "A", "S"]


def test_pairs_may_name_places_and_a_place_may_have_no_edges():
    assert solve(GraphProblem({(0, 0): [(0, 1)], (5, 5): []}, (0, 0), (0, 1))).length == 1
    assert solve(GraphProblem({"S": [], "G": []}, "S", "G")).path == []


def test_costs_that_differ_only_by_rounding_tie():
    edges = {"S": {"X": 0.1, "B": 0.3}, "X": {"A": 0.2}, "G": {}}
    assert replay(GraphProblem(edges, "S", "G"), "ucs").order == ["S", "X", "A", "B"]
    edges = {"S": {"A": 10**15 + 1, "B": 10**15}, "G": {}}
    assert replay(GraphProblem(edges, "S", "G"), "ucs").order == ["S", "B", "A"]


def test_rounding_never_makes_astar_expand_a_vertex_twice():
    def steps(at):
        ways = [(dx, dy) for dx in (0, 1, 2) for dy in (0, 1, 2) if dx or dy]
        return {str(d): (at[0] + d[0], at[1] + d[1]) for d in ways if max(at) < 20}

    def tenth(a, b):
        return 0.1 * math.dist(a, b)

    result = solve(Problem("Plane", (0, 0), (30, 30), steps, tenth, tenth))
    assert result.expanded == len(result.visited) > 400


def test_what_went_wrong_with_roads():
    assert solve(RoadProblem({(0, 1): 1, (0, "1"): 5}, 0, 1)).length == 1
    assert solve(RoadProblem({"AB": np.uint8(200), "BC": np.uint8(200)}, "A", "C")).length == 400
    with pytest.raises(ProblemError, match="from 'A' to 'G' is -5"):
        RoadProblem({("S", "G"): 1, ("S", "A"): 2, ("A", "G"): -5}, "S", "G")
    with pytest.raises(ProblemError, match="not in the graph") as refusal:
        RoadProblem([(n, n + 1) for n in range(5000)], 0, "nowhere")
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: RomaniaProblem("Arda"), "did you mean 'Arad'"),
        (lambda: GraphProblem({"S": ["A", "B"]}, "S", ["A", "B"]), "several goals, give a set"),
        (lambda: GraphProblem("roads.csv", "S", "G"), "read a file with networkx or csv"),
        (lambda: GraphProblem([["from", "to", "km"]], "S", "G"), "row of headings"),
        (lambda: GraphProblem({"S": ["G"]}, "S", "G", positions={"S": (0, 0)}), "'G' has no pos"),
        (lambda: GraphProblem({"S": ["G"]}, "S", "G", {"S": -1}), "estimate at 'S'"),
        (lambda: solve(Problem("P", 1, 0, Mover({"M": lambda n: n < 2 and 2}))), "return None"),
        (lambda: solve(Problem("P", 1, 0, lambda n: [n + 1])), "should give a dict"),
        (lambda: solve(Problem("P", 1, lambda n: 1 / 0, lambda n: {})), "goal test on state 1"),
        (lambda: solve(Problem("P", object(), 0, lambda s: 1 / 0)), "state <object object> raised"),
    ],
)
def test_bad_input_names_its_cause(action, message):
    with pytest.raises(ProblemError, match=message):
        action()


def test_romania_is_searched_as_in_the_book():
    romania = RomaniaProblem()
    assert replay(romania).order == ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti"]
    assert (solve(romania).length, solve(romania, "greedy").length) == (418, 450)
    assert check_heuristic(romania.heuristic, romania)
    assert solve(romania, goal="Neamt").length == solve(romania, "ucs", goal="Neamt").length


def test_a_goal_is_a_state_a_set_or_a_test():
    def counting(n):
        return {"Next": n + 1, "Double": 2 * n} if n < 40 else {}

    assert solve(Problem("P", 1, {9, 12}, counting, lambda n, goal: 0), "bfs").path[-1] == 12
    assert solve(Problem("P", 1, lambda n: n % 7 == 0, counting, lambda n: 0)).length == 4
    assert Problem("P", 1, lambda n: n > 77, counting).space().graph.goals != []
    frozen = Problem("P", frozenset(), frozenset([1]), lambda s: {"Add": s | {1}})
    assert solve(frozen).length == 1
    assert solve(Problem("P", True, False, Mover({"Flip": lambda b: not b}))).length == 1


@pytest.mark.parametrize("search", ["dfs", "bfs", "best", "astar"])
def test_a_created_graph_is_searched_just_as_its_problem(search):
    problem = PuzzleProblem("3021", "1230")
    direct, created = solve(problem, search), solve(create_graph(problem), search)
    assert direct.path and (direct.path, direct.expanded) == (created.path, created.expanded)


def test_a_board_of_the_other_parity_is_told_the_goal_and_why():
    text = repr(solve(PuzzleProblem("3\n 1 2 3\n 4 5 6\n 7 0 8\n")))
    assert "goal 123804765" in text and "parities" in text and 'goal="123456780"' in text
    assert solve(PuzzleProblem("123456708", goal="123456780")).length == 1


def test_a_problem_of_functions_is_tried_by_hand_and_a_fault_is_shown():
    def moves(n):
        return {f"Add {k}": n + k for k in range(1, 3 - n)}

    attempt = try_moves(Problem("P", 0, lambda n: n == 2, moves, picture=lambda n: [[n]]))
    attempt.move("Add 1")
    assert [button.description for button in attempt.bar.children] == ["Add 1", "Undo", "Restart"]
    attempt.move("Add 1")
    assert "Solved in 2 moves" in repr(attempt)
    faulty = try_moves(Problem("P", 0, 1, Mover({"Odd": lambda n: 1 / n})))
    faulty.bar.children[0].click()
    assert "ZeroDivisionError" in faulty.player.error
    assert play_moves(attempt.problem, ["Add 2"]).text.startswith("1 move:")
