"""A seeded search for a counterexample to each general claim of lectures 1 to 6."""

import math
import random
from collections import Counter
from itertools import pairwise

import networkx as nx
import pytest

from mazelab import (
    GraphProblem,
    LimitError,
    Maze,
    adjacency_lists,
    adjacency_matrix,
    generate,
    graph_over,
    solve,
    trace_table,
)
from mazelab.applications import components, topological_order, visit_all
from mazelab.variations import (
    astar_without_reopening,
    endless_tree,
    textbook_ids,
    tree_dfs,
    weighted_astar,
)

TRIALS = 150
START, GOAL = 0, 1


def graphs(costs=(1,), trials=TRIALS):
    """Small directed graphs, each with the source of chance that made it."""
    for seed in range(trials):
        chance = random.Random(seed)
        size = chance.randint(3, 9)
        graph = nx.gnp_random_graph(size, chance.uniform(0.15, 0.5), seed, directed=True)
        for edge in graph.edges.values():
            edge["weight"] = chance.choice(costs)
        yield graph, chance


def solvable(costs=(1,), trials=TRIALS):
    return [pair for pair in graphs(costs, trials) if nx.has_path(pair[0], START, GOAL)]


def problem(graph, estimates=None):
    return GraphProblem(graph, START, GOAL, estimates)


def expansions(graph, search):
    return [row["expanded"] for row in trace_table(problem(graph), search).rows]


def from_start(graph):
    return nx.single_source_dijkstra_path_length(graph, START)


def to_goal(graph):
    left = nx.single_source_dijkstra_path_length(graph.reverse(), GOAL)
    return {v: left.get(v, 1000) for v in graph}


def admissible(graph, chance):
    return {v: chance.choice([0, left]) for v, left in to_goal(graph).items()}


def relaxed(graph, chance):
    """The exact costs when some edges are cheaper, and one more is allowed."""
    easier = graph.copy()
    for edge in easier.edges.values():
        edge["weight"] = chance.randint(0, edge["weight"])
    easier.add_edge(*chance.sample(list(graph), 2), weight=0)
    return to_goal(easier)


# 1. Mazes as graphs


def test_lists_and_matrices_hold_the_same_edges():
    for graph, _ in graphs(range(1, 6), 30):
        assert adjacency_lists(problem(graph)) == {u: sorted(graph[u]) for u in graph}
        rows = adjacency_matrix(problem(graph)).rows
        found = {(u, v): rows[u][v] for u in graph for v in graph if rows[u][v] != "·"}
        assert found == nx.get_edge_attributes(graph, "weight")


def test_a_maze_is_sparse_and_bipartite_and_each_spare_door_closes_a_cycle():
    for seed in range(40):
        graph = nx.Graph(adjacency_lists(generate(2 + seed % 5, 4, seed % 8 / 7, seed)))
        assert len(graph.edges) <= 2 * len(graph) and nx.is_bipartite(graph)
        assert len(nx.cycle_basis(graph)) == len(graph.edges) - (len(graph) - 1)


def test_the_graph_over_a_maze_has_each_edge_once_and_each_label():
    maze = generate(4, 3, 0.5, seed=1)
    shapes = graph_over(maze, labels={(1, 1): "a"}).shapes[0]["shapes"]
    kinds = Counter(shape["is"] for shape in shapes)
    assert kinds["line"] == len(nx.Graph(adjacency_lists(maze)).edges)
    assert (kinds["box"], kinds["text"]) == (maze.size, 1)


@pytest.mark.parametrize("show", [graph_over, adjacency_matrix])
def test_what_would_be_too_small_to_read_is_refused(show):
    with pytest.raises(LimitError):
        show(generate(29, 18))


# 2. Depth-first search


@pytest.mark.parametrize("search", ["dfs", "bfs", "greedy", "ucs", "astar"])
def test_the_frontier_fences_in_what_is_expanded(search):
    for graph, chance in graphs(range(1, 6), 40):
        subject, expanded = problem(graph, admissible(graph, chance)), set()
        for row in trace_table(subject, search).rows:
            expanded.add(row["expanded"])
            fence = {entry.state for entry in row["frontier"]}
            assert nx.node_boundary(graph, expanded) <= fence
        assert bool(solve(subject, search).path) == nx.has_path(graph, START, GOAL)


def test_the_stack_keeps_the_order_of_recursion():
    for graph, _ in graphs(trials=60):
        order = [*nx.dfs_preorder_nodes(graph, START, sort_neighbors=sorted), GOAL]
        assert expansions(graph, "dfs") == order[: order.index(GOAL)]


def test_tree_search_is_complete_only_without_cycles():
    for graph, _ in graphs():
        if nx.is_directed_acyclic_graph(graph):
            assert solve(problem(graph), tree_dfs).path == solve(problem(graph), "dfs").path
    with pytest.raises(LimitError):
        solve(Maze.parse("+-+-+-+\n|  * X|\n+-+-+-+"), tree_dfs, limit=100)


def test_components_back_edges_and_topological_order():
    acyclic = 0
    for graph, _ in graphs():
        two_way = graph.to_undirected()
        parts = components(nx.to_dict_of_lists(two_way))
        assert sorted(map(sorted, parts)) == sorted(map(sorted, nx.connected_components(two_way)))
        lists = nx.to_dict_of_lists(graph)
        assert all(nx.has_path(graph, v, u) for u, v in visit_all(lists)[1])
        if nx.is_directed_acyclic_graph(graph):
            acyclic += 1
            order = topological_order(lists)
            assert sorted(order) == sorted(graph)
            assert all(order.index(u) < order.index(v) for u, v in graph.edges)
        else:
            with pytest.raises(ValueError, match="closes a cycle"):
                topological_order(lists)
    assert 10 < acyclic < TRIALS - 10


# 3. Breadth-first search


def test_the_queue_holds_two_layers_in_order_and_all_that_is_nearer_is_expanded():
    for graph, _ in solvable(trials=80):
        distance, rows = from_start(graph), trace_table(problem(graph), "bfs").rows
        for row in rows:
            layers = [distance[entry.state] for entry in row["frontier"]]
            assert layers == sorted(layers) and layers[-1] - layers[0] <= 1
        nearer = {v for v in distance if distance[v] < distance[GOAL]}
        assert nearer <= {row["expanded"] for row in rows}


# 4. Iterative deepening


def test_both_deepenings_end_and_find_the_path_of_breadth_first_search():
    for graph, _ in graphs():
        paths = [solve(problem(graph), search).path for search in ("bfs", "ids", textbook_ids)]
        assert paths[0] == paths[1] == paths[2]


def test_a_round_of_ours_expands_each_vertex_above_its_limit_once():
    for graph, _ in solvable(trials=80):
        distance, rows = from_start(graph), trace_table(problem(graph), "ids").rows
        for limit in range(1, distance[GOAL]):
            expanded = sorted(row["expanded"] for row in rows if row["limit"] == limit)
            assert expanded == sorted(v for v in distance if distance[v] < limit)


@pytest.mark.parametrize("b, d", [(2, 6), (3, 4), (6, 3)])
def test_deepening_in_a_tree_holds_little_and_repeats_little(b, d):
    rows = trace_table(endless_tree(b, d), textbook_ids).rows
    assert max(len(row["frontier"]) for row in rows) <= b * d
    last = sum(row["limit"] == d for row in rows)
    assert last == sum(b**k for k in range(d)) and len(rows) <= last * b / (b - 1)


# 5. Best-first search


def test_uniform_cost_search_expands_in_order_of_least_cost_even_with_free_steps():
    for graph, _ in solvable(range(6)):
        order, least = expansions(graph, "ucs"), from_start(graph)
        assert len(set(order)) == len(order)
        assert all(least[u] <= least[v] for u, v in pairwise([*order, GOAL]))
        assert solve(problem(graph), "ucs").length == least[GOAL]


def test_a_perfect_estimate_leads_greedy_search_straight_there_only_if_steps_cost_the_same():
    for graph, _ in solvable():
        result = solve(problem(graph, to_goal(graph)), "greedy")
        assert result.expanded == result.length == from_start(graph)[GOAL]
    assert any(
        solve(problem(graph, to_goal(graph)), "greedy").length > from_start(graph)[GOAL]
        for graph, _ in solvable(range(1, 9))
    )


# 6. A*


def test_an_admissible_estimate_is_enough_only_with_reopening():
    fooled = 0
    for graph, chance in solvable((1, 2, 3, 9), 1000):
        subject, least = problem(graph, admissible(graph, chance)), from_start(graph)[GOAL]
        assert solve(subject, "astar").length == least
        assert solve(subject, weighted_astar(1.5)).length <= 1.5 * least
        fooled += solve(subject, astar_without_reopening).length > least
    assert fooled


def test_a_relaxed_problem_gives_a_consistent_estimate_which_reopens_nothing():
    for graph, chance in solvable(range(1, 9)):
        h, g = relaxed(graph, chance), from_start(graph)
        assert all(h[u] <= cost + h[v] for u, v, cost in graph.edges(data="weight") if h[v] < 1000)
        result = solve(problem(graph, h), "astar")
        assert result.expanded == len(result.visited)
        assert solve(problem(graph, h), astar_without_reopening).length == g[GOAL]
        f = {v: g.get(v, math.inf) + h[v] for v in graph}
        assert {v for v in f if f[v] < g[GOAL]} <= set(result.visited)
        assert all(f[v] <= g[GOAL] for v in result.visited)


def test_a_dominant_estimate_expands_nothing_more_ties_apart():
    for graph, chance in solvable(range(1, 4)):
        low, other, g = relaxed(graph, chance), relaxed(graph, chance), from_start(graph)
        high = {v: max(low[v], other[v]) for v in graph}
        by_low, by_high = (set(solve(problem(graph, h)).visited) for h in (low, high))
        assert all(g[v] + high[v] == g[GOAL] for v in by_high - by_low)


def test_a_matrix_heads_its_columns_with_the_names_of_its_rows():
    assert adjacency_matrix(GraphProblem({"S": {"G": 2}}, "S", "G")).headings[1:] == ["G", "S"]
