"""The lab's three tests come first: graph creation, searching the graphs, and benchmarks."""

import math
from collections import Counter

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazelab import (
    Benchmark,
    FarmerProblem,
    LimitError,
    Mover,
    Problem,
    ProblemError,
    PuzzleProblem,
    RoadProblem,
    create_graph,
    distances_to_goal,
    manhattan,
    misplaced,
    run_benchmarks,
    shortest_solutions,
    solve,
)
from mazelab.searches import SEARCHES
from mazelab.views.scenes.creation import pops
from mazelab.views.scenes.states import number_of

FIFTEEN = "5 1 2 4 / 6 11 12 3 / 9 7 0 8 / 13 10 14 15"


@pytest.fixture(scope="module")
def puzzle_graph():
    return create_graph(PuzzleProblem())


def doubling(goal=64):
    return Problem("Doubling", 1, goal, Mover({"Double": lambda n: 2 * n if n < 50 else None}))


def test_graph_creation(puzzle_graph):
    farmer = create_graph(FarmerProblem())
    assert (farmer.vertex_count, farmer.edge_count) == (10, 20)
    assert (puzzle_graph.vertex_count, puzzle_graph.edge_count) == (181_440, 483_840)


def test_searching_the_created_graphs(puzzle_graph):
    assert solve(create_graph(FarmerProblem()), "bfs").length == 7
    problem = puzzle_graph.problem
    assert [benchmark.moves for benchmark in problem.benchmarks] == [5, 10, 13, 18, 20, 24, 30, 30]
    for benchmark in problem.benchmarks:
        for search in "bfs", "astar":
            result = solve(puzzle_graph, search, start=benchmark.start, goal=benchmark.goal)
            assert len(result.moves) == result.length == benchmark.moves
            board = benchmark.start
            for move in result.moves:
                board = problem.mover.do_move(move, board)
            assert board == benchmark.goal


def test_problem_benchmarks():
    problem, easy = doubling(), Benchmark("Easy", start=1, goal=4, moves=2)
    assert problem.benchmarks == []
    problem.add_benchmark(easy)
    assert problem.benchmarks == [easy] and doubling().benchmarks == []
    problem.add_benchmark(Benchmark("Hopeful", 1, 8, 2))
    problem.add_benchmark(Benchmark("Long", 1, 64, 6))
    cells = [row["bfs"] for row in run_benchmarks(problem, ["bfs"], limit=4)]
    assert cells == ["2 met\n(2)", "3 missed\n(3)", "cut off"]


def test_the_farmers_graph_is_created_pop_by_pop_as_in_the_lab():
    graph = create_graph(FarmerProblem())

    def numbers(*vertices):
        return {int(number_of(graph.state(v), v)) for v in vertices}

    table = [
        (*numbers(p.vertex), numbers(*p.new), numbers(*p.reclaimed)) for p in pops(graph.packed)
    ]
    assert table == [
        (1, {7}, set()),
        (7, {4}, {1}),
        (4, {10, 8}, {7}),
        (8, {5}, {4}),
        (5, {9}, {8}),
        (9, {2, 3}, {5}),
        (3, set(), {10, 9}),
        (2, {6}, {9}),
        (6, set(), {2}),
        (10, set(), {4, 3}),
    ]
    assert [len(moves) for moves in shortest_solutions(graph)] == [7, 7]


def test_boards_by_distance(puzzle_graph):
    counts = Counter(distances_to_goal(puzzle_graph).values())
    near = [1, 4, 8, 8, 16, 32, 60, 72, 136, 200, 376, 512, 964, 1296, 2368, 3084, 5482, 6736]
    far = [11132, 12208, 18612, 18444, 24968, 19632, 22289, 13600, 11842, 4340, 2398, 472, 148]
    assert [counts[distance] for distance in range(len(counts))] == near + far


STATES = [0, "", (), 1.5, "a", frozenset(), (1, None), b"x"]  # falsy, and not ordered


@pytest.mark.parametrize("search", SEARCHES)
@given(
    st.lists(st.dictionaries(st.sampled_from(STATES), st.sampled_from(STATES)), max_size=4),
    st.data(),
)
def test_any_problem_agrees_with_networkx(search, tables, data):
    start, goal = data.draw(st.sampled_from(STATES)), data.draw(st.sampled_from(STATES))
    mover = Mover({f"move {i}": table.get for i, table in enumerate(tables)})
    problem, truth = Problem("Random", start, goal, mover), nx.MultiDiGraph()
    truth.add_nodes_from(STATES)
    truth.add_edges_from(edge for table in tables for edge in table.items())
    distances, graph = nx.single_source_shortest_path_length(truth, start), create_graph(problem)
    assert set(graph.states) == set(distances)
    assert graph.edge_count == truth.subgraph(distances).number_of_edges()
    for result in solve(problem, search), solve(graph, search):
        assert bool(result.path) == (goal in distances)
        assert list(map(mover.do_move, result.moves, result.path)) == result.path[1:]
        if search not in ("dfs", "best"):
            assert result.length == distances.get(goal, math.inf)


@given(
    st.dictionaries(
        st.sets(st.sampled_from("ABCDEF"), min_size=2, max_size=2).map(sorted).map(tuple),
        st.integers(0, 9),
    )
)
def test_roads_agree_with_networkx(roads):
    roads |= {("A", "B"): 20, ("B", "F"): 20}
    truth = nx.Graph((a, b, {"weight": cost}) for (a, b), cost in roads.items())
    assert solve(RoadProblem(roads, "A", "F")).length == nx.dijkstra_path_length(truth, "A", "F")


def test_the_15_puzzle_is_solved_without_its_graph():
    result = solve(PuzzleProblem(FIFTEEN), "astar")
    assert result.length == 16 and result.space.size() < 1000
    assert result.path[0] == FIFTEEN and result.path[-1].tiles == (*range(1, 16), 0)


@pytest.mark.parametrize(
    "board", ["283 164 705", [2, 8, 3, 1, 6, 4, 7, 0, 5], [[2, 8, 3], [1, 6, 4], [7, 0, 5]]]
)
def test_a_board_may_be_written_in_several_ways(board):
    assert PuzzleProblem(board).start == "283164705"
    assert (manhattan(board, "123804765"), misplaced(board, "123804765")) == (5, 4)


@given(st.permutations(range(4)), st.permutations(range(4)))
def test_parity_tells_exactly_which_boards_can_reach_a_goal(start, goal):
    problem = PuzzleProblem(start, goal)
    assert bool(problem.space().why_no_path) == (goal not in create_graph(problem))


@pytest.mark.parametrize("board", ["213804765", [2, 1, *range(3, 16), 0]])
def test_a_hopeless_board_has_no_path_at_once(board):
    result = solve(PuzzleProblem(board), "bfs")
    assert (result.path, result.length, result.expanded) == ([], math.inf, 0)


def test_a_goal_that_the_graph_lacks_means_no_path():
    assert solve(create_graph(doubling()), goal=3).path == solve(doubling(3)).path == []


def with_move(move):
    return Problem("Faulty", 1, 99, Mover({"Fine": lambda n: None, "Odd": move}))


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (lambda: Problem("P", [1], 2, Mover({})), r"unhashable.*\[1\].*tuple"),
        (
            lambda: create_graph(with_move(lambda n: [n])),
            "move 'Odd' gave on state 1 is unhashable",
        ),
        (
            lambda: create_graph(with_move(lambda n: 1 // (2 - n) + 1)),
            "'Odd' on state 2 raised Zero",
        ),
        (lambda: solve(with_move(lambda n: n.oops)), "'Odd' on state 1 raised Attr"),
        (lambda: doubling().mover.do_move("Triple", 1), "no move 'Triple'.*'Double'"),
        (lambda: solve(create_graph(doubling()), start=3), "start 3 is not in this graph"),
        (lambda: PuzzleProblem("283164700"), "tile 5 is missing and 0 is repeated"),
        (lambda: PuzzleProblem("123456789"), "tile 0 is missing and 9 does not belong"),
        (lambda: PuzzleProblem("28316470"), "not a board"),
        (lambda: PuzzleProblem(FIFTEEN, "123804765"), "has 9 tiles"),
        (lambda: FarmerProblem("WWNW"), "W or E"),
        (lambda: solve(PuzzleProblem(heuristic=lambda a, b: None)), "heuristic .* not a number"),
        (lambda: solve(RoadProblem({("A", "B"): -1}, "A", "B")), "cost .* from 0 up"),
    ],
)
def test_bad_input_gets_a_message_to_act_on(action, message):
    with pytest.raises(ProblemError, match=message):
        action()


def test_an_endless_problem_stops_at_a_limit_that_can_be_raised():
    counting = Problem("Counting", 0, 500, Mover({"Next": lambda n: n + 1}))
    with pytest.raises(LimitError, match=r"1,000,000 vertices.*limit="):
        create_graph(counting)
    with pytest.raises(LimitError, match="499 expansions"):
        solve(counting, limit=499)
    assert solve(counting, limit=500).length == 500
    assert create_graph(doubling(), limit=7).vertex_count == 7
