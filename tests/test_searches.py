import math
from itertools import pairwise, takewhile

import networkx as nx
import pytest
from hypothesis import given

from mazelab import Maze, SearchError, generate, replay, solve
from mazelab.searches import SEARCHES
from mazelab.variations import textbook_ids, weighted_astar
from tests import students
from tests.oracle import MAZES, SAMPLE, as_networkx, cases, floor, is_close, least, mazes

every_search = pytest.mark.parametrize("search", SEARCHES)


@pytest.mark.parametrize(
    ("search", "expanded"), [("dfs", 26), ("bfs", 26), ("best", 11), ("astar", 15)]
)
def test_the_assignments_sample(search, expanded):
    result = solve(Maze.parse(SAMPLE), search)
    assert result.path[:6] == [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3)]
    assert (result.length, result.expanded) == (10, expanded)


@every_search
@given(cases())
def test_paths_are_real_and_as_short_as_promised(search, case):
    maze, options = case
    graph, start, goals = as_networkx(maze, **options)
    result, cheapest = solve(maze, search, **options), least(graph, start, goals)
    if cheapest == math.inf:
        assert (result.path, result.length) == ([], math.inf)
        assert len(result.visited) == 1 + len(nx.descendants(graph, start))
        return
    assert result.path[0] == start and result.path[-1] in goals
    exact = nx.path_weight(graph, result.path, "weight")
    assert is_close(result.length, exact)
    assert isinstance(result.length, int) == isinstance(exact, int)
    assert result.moves == [graph.edges[step]["move"] for step in pairwise(result.path)]
    if search in ("astar", "dijkstra"):
        assert exact == cheapest
    if search in ("bfs", "ids"):
        assert len(result.moves) == least(graph, start, goals, weight=lambda *_: 1)
    if search != "ids":
        assert result.expanded == len(result.visited)


@pytest.mark.parametrize("search", ["dijkstra", "astar"])
def test_a_step_costs_the_room_that_it_enters_and_not_the_one_that_it_leaves(search):
    maze = floor("9 *  2")
    result = solve(maze, search, goal=[(0, 0), (5, 0)])
    assert (result.path[-1], result.length) == ((5, 0), 4)
    assert solve(maze, search, start=(0, 0), goal=(5, 0)).length == 6
    assert solve(maze, search, start=(5, 0), goal=(0, 0)).length == 13


def test_the_estimate_stays_useful_with_portals():
    samples = [generate(40, 40, 0.2, seed, portals=3) for seed in range(20)]
    astar, dijkstra = (sum(solve(m, s).expanded for m in samples) for s in ("astar", "dijkstra"))
    assert astar < 0.6 * dijkstra


@pytest.mark.parametrize("search", ["dfs", "bfs"])
@given(mazes(features=True))
def test_the_order_of_expansion_is_that_of_networkx(search, maze):
    graph, start, exits = as_networkx(maze)
    walk = nx.dfs_edges if search == "dfs" else nx.bfs_edges
    edges = walk(graph, start, sort_neighbors=lambda rooms: sorted(rooms, key=maze.vertex))
    order = takewhile(lambda room: room not in exits, [start, *(v for _, v in edges)])
    assert replay(maze, search).order == list(order)


@given(mazes())
def test_astar_follows_the_assignments_formula(maze):
    graph, start, ((a, b),) = as_networkx(maze)
    waiting, order = {start: 0}, []

    def priority(room):
        x, y = room
        return (waiting[room] + abs(x - a) + abs(y - b)) * maze.size + x * maze.height + y

    while waiting and (room := min(waiting, key=priority)) != (a, b):
        order.append(room)
        steps = waiting.pop(room) + 1
        waiting |= {v: min(steps, waiting.get(v, steps)) for v in graph[room] if v not in order}
    assert replay(maze, "astar").order == order


@every_search
def test_a_long_path_needs_no_recursion(search):
    assert solve(generate(3000, 1), search).length == 2999


def test_iterative_deepening_expands_a_room_once_a_round():
    result = solve(generate(60, 60, cycles=1), "ids")
    rounds_of = [118 - x - y for x in range(60) for y in range(60)]  # for each room
    assert sum(rounds_of) - 3600 < result.expanded <= sum(rounds_of)


def test_the_variations():
    hall = Maze.load(MAZES / "maze3.txt")
    assert solve(generate(5, 5, cycles=1), textbook_ids).expanded == 411
    assert solve(hall, weighted_astar(0)).visited == solve(hall, "dijkstra").visited
    assert solve(hall, weighted_astar(1.001)).expanded == 16


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ([0, 1, 6, 11, 34], r"step 3 .* from \(1, 1\) to \(2, 1\)"),
        ([34, 29, 0], "backwards"),
        ([0, 1], r"ends at \(0, 1\)"),
        ([0, 99], "99 .not a vertex"),
        (None, "returned None"),
        ([(0, 0)], "list of vertices"),
    ],
)
def test_an_illegal_path_is_refused(answer, message):
    with pytest.raises(SearchError, match=message):
        solve(Maze.parse(SAMPLE), lambda graph, start: answer)


@pytest.mark.parametrize("vertex", [-1, 35, (0, 0), None])
def test_only_a_vertex_can_be_expanded(vertex):
    with pytest.raises(SearchError, match="not a vertex"):
        solve(Maze.parse(SAMPLE), lambda graph, start: graph.neighbors(vertex))


def test_a_students_search_runs_on_a_large_maze():
    maze = generate(300, 300, 0.1, seed=1)
    assert solve(maze, students.bfs_with_dicts).path == solve(maze, "bfs").path


@pytest.mark.parametrize("options", [{"knock": -1}, {"knock": 1.5}, {"seed": "x"}, {"limit": 0}])
def test_bad_options_are_named(options):
    with pytest.raises(ValueError, match=f"{next(iter(options))} must be a whole number"):
        solve(Maze.parse(SAMPLE), **options)


def test_a_wrong_name_or_subject_is_explained():
    with pytest.raises(ValueError, match="choose from dfs"):
        solve(Maze.parse(SAMPLE), "a*")
    with pytest.raises(TypeError, match=r"Maze\.load"):
        solve("maze0.txt")
