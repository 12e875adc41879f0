"""Attempts to break what notebooks 7 to 16 say is always so, and their problems' known answers."""

import ast
import math
import random
from fractions import Fraction
from itertools import combinations, pairwise, permutations

import nbformat
import networkx as nx
import pytest

from mazelab import (
    GraphProblem,
    PuzzleProblem,
    check_heuristic,
    course_maze,
    create_graph,
    distances_to_goal,
    generate,
    manhattan,
    misplaced,
    shortest_solutions,
    solve,
    trace_table,
)
from mazelab.maze.generator import ALGORITHMS
from mazelab.maze.uptrees import knock_down
from mazelab.variations import astar_with, weighted_astar
from mazelab.views.forest import final_forest, tree_height
from tools.refresh import ROOT


def as_networkx(maze, **options):
    graph, result = maze.graph(**options), nx.DiGraph()
    result.add_nodes_from(range(maze.size))
    for u in range(maze.size):
        result.add_weighted_edges_from((u, v, graph.cost(u, v)) for v in graph.neighbors(u))
    return result


def random_edges(rng):
    """Some path leads from 0 to 6, and few costs differ, so that ties are common."""
    pairs = {*pairwise(range(7)), *rng.sample(list(permutations(range(7), 2)), 12)}
    return [(a, b, rng.randint(1, 4)) for a, b in sorted(pairs)]


def kruskal(size, edges):
    here, there = zip(*(edge[:2] for edge in edges), strict=True)
    is_kept = knock_down([-1] * size, here, there)
    return [edge for edge, kept in zip(edges, is_kept, strict=True) if kept]


# 7. Generating mazes


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_generator_makes_a_spanning_tree(algorithm):
    for seed in range(30):
        maze = generate(2 + seed % 5, 1 + seed % 7, seed=seed, algorithm=algorithm)
        assert nx.is_tree(as_networkx(maze).to_undirected())


def test_weighting_alone_keeps_a_tree_within_the_logarithm():
    for seed in range(100):
        assert 2 ** tree_height(final_forest(4, 4, seed, compress=False)) <= 16


def test_cheapest_first_gives_a_minimum_spanning_tree():
    for seed in range(100):
        edges = sorted(random_edges(random.Random(seed)), key=lambda edge: edge[2])
        graph = nx.MultiGraph()
        graph.add_weighted_edges_from(edges)
        least = nx.minimum_spanning_tree(graph).size("weight")
        assert sum(cost for *_, cost in kruskal(7, edges)) == least


def test_kruskals_mazes_are_not_quite_equally_likely():
    orders = list(permutations([(0, 1), (2, 3), (4, 5), (0, 2), (2, 4), (1, 3), (3, 5)]))
    trees = [frozenset(kruskal(6, order)) for order in orders]
    chances = {Fraction(trees.count(tree), len(orders)) for tree in set(trees)}
    assert len(set(trees)) == 15 and len(chances) > 1


# 8 and 9. Graphs from rules


def test_a_stack_and_a_queue_both_grow_just_what_can_be_reached():
    for seed in range(50):
        graph = nx.gnp_random_graph(9, 0.2, seed, directed=True)
        for frontier in "stack", "queue":
            created = create_graph(GraphProblem(graph, 0, 8), frontier=frontier)
            assert set(created.states) == {0} | nx.descendants(graph, 0)


@pytest.mark.parametrize("search", ["dfs", "bfs", "ids", "best", "astar"])
def test_a_created_graph_is_searched_as_its_problem_is(search):
    problem = PuzzleProblem("3102")
    graph = create_graph(problem)
    for start in graph.states:
        ours, theirs = (solve(subject, search, start=start) for subject in (graph, problem))
        assert (ours.path, ours.expanded) == (theirs.path, theirs.expanded)


def test_one_slide_changes_either_estimate_by_at_most_one():
    puzzle = PuzzleProblem()
    for seed in range(100):
        board = puzzle.scrambled(30, seed)
        assert misplaced(board, puzzle.goal) <= manhattan(board, puzzle.goal)
        for after in puzzle.moves_from(board).values():
            for h in misplaced, manhattan:
                assert abs(h(board, puzzle.goal) - h(after, puzzle.goal)) <= 1


def test_astar_expands_all_below_the_least_cost_and_nothing_above():
    for seed in range(100):
        edges = random_edges(random.Random(seed))
        truth = distances_to_goal(GraphProblem(edges, 0, 6))
        h = {v: min(cost, seed % 6) for v, cost in truth.items()}
        graph = nx.DiGraph()
        graph.add_weighted_edges_from(edges)
        f = {v: g + h[v] for v, g in nx.single_source_dijkstra_path_length(graph, 0).items()}
        expanded = set(solve(GraphProblem(edges, 0, 6, h)).visited)
        assert {v for v in f if f[v] < truth[0]} <= expanded <= {v for v in f if f[v] <= truth[0]}


# 10 and 11. Comparing the searches


def test_astar_expands_no_room_that_bfs_does_not_and_ids_no_fewer():
    for seed in range(200):
        maze = generate(6, 5, seed % 10 / 10, seed)
        start, goal = maze.rooms(random.Random(seed).sample(range(maze.size), 2))
        astar, bfs, ids = (solve(maze, s, start=start, goal=goal) for s in ("astar", "bfs", "ids"))
        assert set(astar.visited) <= set(bfs.visited) and ids.expanded >= astar.expanded


def test_best_first_walks_straight_across_an_open_floor():
    floor = generate(5, 4, cycles=1)
    for start, goal in permutations(floor.rooms(range(floor.size)), 2):
        result = solve(floor, "best", start=start, goal=goal)
        assert result.expanded == result.length == solve(floor, start=start, goal=goal).length


# 12. Prices and diagonals


def test_dearer_walls_are_broken_no_more_and_the_cost_rises_ever_more_slowly():
    for seed in range(40):
        maze = generate(7, 6, seed=seed, mud=seed % 2 / 2)
        runs = [solve(maze, knock=price) for price in range(10)]
        walls = [sum("wall" in move for move in run.moves) for run in runs]
        rises = [b.length - a.length for a, b in pairwise(runs)]
        assert walls == sorted(walls, reverse=True) and rises == sorted(rises, reverse=True)


def test_in_mud_alone_dijkstra_never_improves_an_entry():
    for seed in range(20):
        rows = trace_table(generate(5, 4, 0.5, seed, mud=0.6), "dijkstra").rows
        assert rows and not any(row["improved"] for row in rows)


def test_manhattan_distance_with_diagonals_errs_by_less_than_root_two():
    floor = generate(9, 7)
    hasty = astar_with(lambda _, u: 8 + 6 - sum(floor.room(u)), "A* with Manhattan")
    mazes = [generate(9, 7, 0.7, seed) for seed in range(60)]
    ratios = [solve(m, hasty, diagonal=True).length / solve(m, diagonal=True).length for m in mazes]
    assert 1.001 < max(ratios) < math.sqrt(2)


# 13. Stranger mazes


@pytest.mark.parametrize("options", [{}, {"knock": 2}, {"diagonal": True}])
def test_the_mended_estimate_is_consistent_with_every_feature(options):
    for seed in range(25):
        maze = generate(6, 5, 0.3, seed, exits=2, portals=2, trapdoors=2, floors=2, mud=0.2)
        h = maze.graph(**options).estimate
        for u, v, cost in as_networkx(maze, **options).edges(data="weight"):
            assert h(u) <= cost + h(v) + 1e-9
        assert not any(h(maze.vertex(room)) for room in maze.exits)


def test_the_exit_that_looks_nearest_is_not():
    maze = course_maze("exits.txt")
    x, y = maze.entrance
    looks = min(maze.exits, key=lambda room: abs(room[0] - x) + abs(room[1] - y))
    assert solve(maze, "best").path[-1] == looks != solve(maze).path[-1]
    assert solve(maze, goal=looks).length > solve(maze).length


# 15. The textbook's problems, as the notebook poses them


@pytest.fixture(scope="module")
def posed():
    """The notebook's imports and definitions, without its pictures and exercises."""
    names = {}
    notebook = nbformat.read(ROOT / "notebooks/15-your-own-graphs.ipynb", as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code" and not cell.metadata.get("tags"):
            module = ast.parse(cell.source)
            module.body = [line for line in module.body if not isinstance(line, ast.Expr)]
            exec(compile(module, cell.id, "exec"), names)
    return names


def test_missionaries_and_cannibals_cross_in_eleven_by_four_ways(posed):
    assert [len(moves) for moves in shortest_solutions(posed["river"])] == [11] * 4
    for m, c, _ in create_graph(posed["river"]).states:
        assert not 0 < m < c and not 0 < 3 - m < 3 - c


def test_eight_litres_are_halved_in_seven_pourings(posed):
    assert solve(posed["jugs"], "bfs", goal=(4, 4, 0)).length == 7
    states = create_graph(posed["jugs"]).states
    assert len(states) == 16 and {sum(state) for state in states} == {8}


def test_eight_queens_have_92_solutions(posed):
    boards = [board for board in create_graph(posed["queens"]).states if len(board) == 8]
    assert len(boards) == 92
    for board in boards:
        assert all(abs(board[a] - board[b]) not in (0, b - a) for a, b in combinations(range(8), 2))
    assert solve(posed["queens"], "dfs").path[-1] == (0, 4, 7, 5, 2, 6, 1, 3)


def test_cold_turns_warm_in_four(posed):
    ladder = solve(posed["ladder"]).path
    assert (ladder[0], len(ladder), ladder[-1]) == ("cold", 5, "warm")
    assert check_heuristic(posed["differ"], posed["ladder"])


def test_the_dots_are_eaten_in_the_best_of_all_orders(posed):
    apart = dict(nx.shortest_path_length(nx.grid_2d_graph(7, 6).subgraph(posed["CELLS"])))
    start, dots = posed["feast"].start
    tours = (sum(apart[a][b] for a, b in pairwise([start, *order])) for order in permutations(dots))
    assert solve(posed["feast"], "bfs").length == min(tours)


# 16. Revision


def test_an_admissible_estimate_is_enough_and_a_weight_bounds_the_harm():
    for seed in range(200):
        rng = random.Random(seed)
        edges = random_edges(rng)
        truth = distances_to_goal(GraphProblem(edges, 0, 6))
        problem = GraphProblem(edges, 0, 6, {v: rng.randint(0, truth[v]) for v in range(7)})
        assert solve(problem, "astar").length == solve(problem, "ucs").length == truth[0]
        assert solve(problem, weighted_astar(2)).length <= 2 * truth[0]
        assert all(solve(problem, search).path for search in ("dfs", "bfs", "ids", "greedy"))
