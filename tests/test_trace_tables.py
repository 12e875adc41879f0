"""Trace tables, against a trace that is made from the rules alone."""

import csv
import random
import re
from heapq import heapify, heappop, heappush
from itertools import pairwise

import pytest

from mazelab import (
    GraphProblem,
    LimitError,
    RoadProblem,
    RomaniaProblem,
    generate,
    quiz,
    replay,
    trace_table,
)
from mazelab.searches import SEARCHES
from mazelab.variations import textbook_ids, weighted_astar
from tests import students
from tests.paper import on_paper

ROADS = RoadProblem(
    {"S": {"A": 1, "B": 5}, "A": {"B": 2, "C": 7}, "B": {"C": 1}, "C": {"G": 4}},
    "S",
    "G",
    {"S": 5, "A": 4, "B": 2, "C": 1},
)


def random_graph(seed):
    """With loops, free steps, ties, dead ends and estimates that may be inconsistent."""
    rng = random.Random(seed)
    names = "ABCDEFGHI"[: rng.randint(2, 9)]
    edges = {u: {v: rng.randint(0, 6) for v in names if rng.random() < 0.35} for u in names}
    h = {v: rng.randint(0, 7) for v in names}
    start, goal = rng.choice(names), rng.choice(names)
    return GraphProblem(edges, start, goal, h), (edges, h, start, goal)


def plain(table):
    def pairs(entries):
        return [(entry.state, entry.priority) for entry in entries]

    return [(row["expanded"], pairs(row["frontier"]), pairs(row["skipped"])) for row in table.rows]


@pytest.mark.parametrize("search", SEARCHES)
def test_tables_agree_with_a_trace_on_paper(search):
    for seed in range(200):
        problem, given = random_graph(seed)
        table = trace_table(problem, search)
        assert plain(table) == on_paper(*given, search), seed
        for row in table.rows:
            for entry in row["frontier"] if search == "astar" else ():
                assert (entry.f, entry.h) == (entry.g + entry.h, given[1][entry.state])
            assert search == "ids" or all(entry.is_outdated for entry in row["skipped"]), seed


def test_a_table_has_what_is_improved_and_skipped_and_states_its_rule():
    table = trace_table(ROADS, "ucs")
    assert table.cells[2] == ["2", "A", "B: 3, [B: 5], C: 8", "B: g 5 → 3", ""]
    assert table.cells[4] == ["4", "C", "[B: 5], [C: 8], G: 8", "", "[B: 5], [C: 8]"]
    assert "Ties go in the order of the names" in table.caption
    assert "S → A → B → C → G, of length 8" in table.caption


def test_rounds_have_their_limits_even_if_there_is_one():
    assert [row["limit"] for row in trace_table(ROADS, "ids").rows] == [1, 2, 2, 2, 3, 3, 3]
    assert [row["limit"] for row in trace_table(ROADS, "ids", goal="B").rows] == [1]


def looks_before_it_removes(graph, start):
    queue, parent = [start], {start: None}
    while queue:
        u = queue[0]
        if graph.is_goal(u):
            return students.trace_back(u, parent)
        for v in graph.neighbors(u):
            if v not in parent:
                parent[v] = u
                queue.append(v)
        del queue[0]
    return []


@pytest.mark.parametrize("search", [students.bfs_with_dicts, looks_before_it_removes])
def test_a_students_queue_is_read(search):
    for seed in range(60):
        problem, given = random_graph(seed)
        table, expected = trace_table(problem, search), on_paper(*given, "bfs")
        assert plain(table) == expected, seed


def replaces_entries(graph, start):
    heap, parent, cost = [(0, start)], {start: None}, {start: 0}
    while heap:
        g, u = heappop(heap)
        if graph.is_goal(u):
            return students.trace_back(u, parent)
        for v in graph.neighbors(u):
            via = g + graph.cost(u, v)
            if v not in cost or via < cost[v]:
                if v in cost:
                    heap.remove((cost[v], v))
                    heapify(heap)
                parent[v], cost[v] = u, via
                heappush(heap, (via, v))
    return []


def test_an_entry_that_is_replaced_is_not_called_skipped():
    maze = generate(5, 5, cycles=0.8, mud=0.6, seed=2)
    ours, theirs = (trace_table(maze, s, diagonal=True).rows for s in ("ucs", replaces_entries))
    assert any(row["skipped"] for row in ours)
    for our, their in zip(ours, theirs, strict=True):
        live = [entry.state for entry in our["frontier"] if not entry.is_outdated]
        assert sorted(live) == sorted(entry.state for entry in their["frontier"])
        assert (their["expanded"], their["skipped"]) == (our["expanded"], [])


@pytest.mark.parametrize(
    ("search", "words"),
    [
        (students.bfs_shuffled_with_paths, "oldest entry left first"),
        (students.bfs_by_layers, "No frontier was found"),
        (students.bidirectional(None), "No frontier was found"),
        (students.dfs_recursive_eastwards, "call stack"),
        (students.astar_with_nodes, "f=g+h"),
        (students.queue_search("stops when queued"), "The search returns"),
        (students.queue_search("forgets to reverse"), "The search then stopped"),
        (textbook_ids, "newest entry left first"),
        (weighted_astar(2), "vertex: priority"),
    ],
)
def test_any_search_has_a_table_that_says_what_is_known(search, words):
    maze = generate(4, 3, cycles=0.5, seed=3)
    table = trace_table(maze, search)
    assert [row["expanded"] for row in table.rows] == replay(maze, search).order
    assert words in table.caption


def lowers_entries_in_place(graph, start):
    heap, parent = [[0, start]], {start: None}
    while heap:
        g, u = heappop(heap)
        if graph.is_goal(u):
            return students.trace_back(u, parent)
        for v in graph.neighbors(u):
            via = g + graph.cost(u, v)
            if v not in parent:
                parent[v] = u
                heappush(heap, [via, v])
            for entry in heap:
                if entry[1] == v and via < entry[0]:
                    parent[v], entry[0] = u, via
                    heapify(heap)
    return []


def test_a_priority_that_was_changed_in_place_is_not_shown_before_its_time():
    for seed in range(10):
        problem = quiz("dijkstra", seed)
        ours, theirs = (trace_table(problem, s).rows for s in ("ucs", lowers_entries_in_place))
        for our, their in zip(ours, theirs, strict=True):
            right = {entry.state: entry.g for entry in our["frontier"] if not entry.is_outdated}
            assert all(entry.priority in (None, right[entry.state]) for entry in their["frontier"])


def test_a_heap_that_breaks_ties_in_its_own_way_is_listed_as_it_leaves():
    for seed in range(4):
        table = trace_table(quiz("astar", seed), students.astar_with_nodes)
        assert "the lowest entry left first" in table.caption
        for row, following in pairwise(table.rows):
            assert row["frontier"][len(row["skipped"])].state == following["expanded"]


def test_one_side_of_a_bidirectional_search_is_not_called_its_frontier():
    search = students.bidirectional_dijkstra(None)
    captions = [trace_table(random_graph(seed)[0], search).caption for seed in (1, 5, 7)]
    assert all("only a part of the frontier" in caption for caption in captions)


def test_a_long_search_is_refused():
    with pytest.raises(LimitError, match="more than 500 expansions"):
        trace_table(generate(40, 40), "ids")
    with pytest.raises(LimitError, match="more than 500 entries"):
        trace_table(GraphProblem({0: list(range(1, 600))}, 0, 1), "bfs")


def test_names_stay_text_in_every_form(tmp_path):
    table = trace_table(GraphProblem({"=1": ["<b>|_"], "<b>|_": ["G"]}, "=1", "G"), "bfs")
    for suffix in "md", "tex", "csv":
        table.save(tmp_path / f"t.{suffix}")
    rows = list(csv.reader((tmp_path / "t.csv").read_text("utf-8").splitlines()))
    assert rows == [["step", "expanded", "frontier"], ["1", "'=1", "<b>|_"], ["2", "<b>|_", "G"]]
    assert r"| 2 | \<b\>\|\_ | G |" in (tmp_path / "t.md").read_text("utf-8")
    assert r"\textless{}b" in (tmp_path / "t.tex").read_text("utf-8")
    assert "<b>" not in table._repr_html_()


def test_latex_leaves_every_column_room_for_an_entry():
    latex = trace_table(RomaniaProblem()).to_latex()
    shares = [float(share) for share in re.findall(r"p\{([\d.]+)\\linewidth", latex)]
    assert len(shares) > 1 and min(shares) >= 0.15
