"""A trace must tell the truth about the search, whoever wrote the search."""

import numpy as np
import pytest
from hypothesis import given

from mazelab import (
    FarmerProblem,
    Maze,
    PuzzleProblem,
    RoadProblem,
    create_graph,
    generate,
    replay,
    solve,
    step_through,
    watch,
)
from mazelab.engine.tracing import recorder
from mazelab.engine.tracing.trace import CUT_OFF, EXPANDED, FRONTIER
from mazelab.searches import SEARCHES
from mazelab.variations import textbook_ids, weighted_astar
from tests import students
from tests.oracle import SAMPLE, mazes

sample = Maze.parse(SAMPLE)


def trace_of(subject, search, **options):
    return replay(subject, search, **options).traces[0]


def slots(trace, step):
    return slice(trace.entries.ends[step], trace.entries.ends[step + 1])


def entries(trace, step):
    shown = trace.entries.shown[slots(trace, step)]
    return [(trace.entries.priority[e], trace.entries.vertex[e]) for e in shown]


def in_state(trace, step, state):
    latest = dict(zip(*trace.known_at(step), strict=True))
    return {v for v in latest if latest[v] == state}


@pytest.mark.parametrize("search", ["dfs", "bfs", "best", "astar", "dijkstra"])
@given(mazes(features=True))
def test_the_colours_agree_with_the_frontier(search, maze):
    trace, result = trace_of(maze, search, knock=2), solve(maze, search, knock=2)
    assert (list(trace.run.path), trace.last) == (list(result.vertices), result.expanded)
    for step in range(trace.last):
        expanded, listed = in_state(trace, step, EXPANDED), [v for _, v in entries(trace, step)]
        assert expanded == set(trace.steps.current[:step])
        if trace.entries.size[step] == len(listed):
            assert (
                in_state(trace, step, FRONTIER) == {trace.steps.current[step], *listed} - expanded
            )
        way = trace.way_back(step)
        assert way[0] == result.space.start
        assert trace.steps.distance[step] == sum(map(result.space.graph.cost, way, way[1:]))


def test_the_heap_is_in_order_with_its_priorities():
    trace = trace_of(generate(20, 20, 0.3, 1), "astar")
    assert trace.entries.kind == "heap" and trace.entries.size.max() > 24
    for step in range(trace.last):
        listed = entries(trace, step)
        assert listed == sorted(listed) and len(listed) >= min(12, trace.entries.size[step])
    assert entries(trace_of(sample, "astar"), 8) == [(10, sample.vertex((2, 3))), (12, 4)]


def test_iterative_deepening_has_rounds_and_cuts_off():
    trace = trace_of(sample, "ids")
    assert trace.entries.kind == "stack" and [limit for _, limit in trace.rounds] == [*range(1, 11)]
    second, third = trace.rounds[1][0], trace.rounds[2][0]
    assert in_state(trace, third, EXPANDED) == set() == in_state(trace, second, CUT_OFF)
    assert in_state(trace, trace.rounds[3][0] - 1, CUT_OFF) == set(map(sample.vertex, [(0, 3)]))
    assert len(trace_of(generate(3, 3, 1), textbook_ids).rounds) == 4


@pytest.mark.parametrize(
    ("search", "kind"),
    [
        (students.bfs_with_dicts, "queue"),
        (students.bfs_shuffled_with_paths, "queue"),
        (students.bfs_by_layers, "unseen"),
        (students.astar_with_nodes, "heap"),
        (students.dfs_recursive_eastwards, "calls"),
        (weighted_astar(2.5), "heap"),
    ],
)
@pytest.mark.parametrize(
    "subject", [generate(6, 6, 0.3, 1), FarmerProblem(), PuzzleProblem("1203")]
)
def test_any_search_is_traced_on_anything(search, kind, subject):
    trace, result = trace_of(subject, search), solve(subject, search)
    assert (trace.fault, trace.run.path) == ("", result.vertices)
    assert trace.entries.kind == kind or not isinstance(
        subject, Maze
    )  # those are too small to tell
    assert (trace.entries.vertex >= 0).all() and trace.last == result.expanded
    assert trace.way_back(trace.last - 1)[0] == result.space.start
    assert step_through(subject, search).animation.results[0].path == result.path


@pytest.mark.parametrize("search", [*SEARCHES, students.bfs_with_dicts])
def test_a_long_search_says_what_it_leaves_out(search, monkeypatch):
    monkeypatch.setattr(recorder, "STEPS", 10)
    show, result = replay(sample, search), solve(sample, search)
    assert show.last == 10 and show.text == repr(result)
    assert f"first 10 of {result.expanded} expansions" in show.note
    assert np.count_nonzero(show.lanes[0].final) == len(result.visited)


def test_what_a_failed_search_did_can_still_be_played():
    def circles(graph, start):
        while True:
            start = graph.neighbors(start)[0]

    def slips(graph, start):
        parent = {}
        for v in graph.neighbors(start):
            return parent[v]

    endless, failed = replay(sample, circles, limit=50), replay(sample, slips)
    assert endless.last == 50 and "limit of 50 expansions" in endless.fault
    assert failed.last == 1 and "KeyError" in failed.fault and "return parent[v]" in failed.fault
    with pytest.raises(KeyError):
        solve(sample, slips)


def running(code, step):
    function, line, *variables = code.lines[step]
    return code.sources[function].splitlines()[line].strip(), dict(
        code.variables[i] for i in variables
    )


def test_the_stepper_follows_the_real_source_with_rooms_as_coordinates():
    code = step_through(sample, "astar").animation.listing
    steps = [running(code, step) for step in range(len(code.lines))]
    assert steps[0] == ("frontier = [(graph.estimate(start), start)]", {"start": "(0,0)"})
    variables = [v for line, v in steps if line == "priority, u = heappop(frontier)"][1]
    assert (
        variables["frontier"] == "[(10, (0,1))]" and variables["distance"] == "{(0,0): 0, (0,1): 1}"
    )
    assert steps[-1][0] == "return path"


def test_the_stepper_follows_graph_creation():
    show = step_through(FarmerProblem(), create_graph).animation
    steps = [running(show.listing, step) for step in range(show.last)]
    assert [v["v"] for line, v in steps if line == "frontier.append(v)"][:3] == [
        "EWEW",
        "WWEW",
        "EEEW",
    ]
    assert show.text == "Graph Creation: 10 vertices, 20 edges, 10 expanded"


def test_a_search_with_no_frontier_has_its_waiting_rooms_counted():
    trace = trace_of(generate(8, 8, 0.3, 1), students.bfs_by_layers)
    for step in range(trace.last + 1):
        assert trace.entries.size[step] == len(
            in_state(trace, step, FRONTIER) - {trace.steps.current[step]}
        )


def test_a_parent_that_is_no_neighbour_is_not_followed():
    def muddled(graph, start):
        parent = {}
        for u in start, *graph.neighbors(start):
            for v in graph.neighbors(u):
                parent[v] = start
        graph.neighbors(max(parent))
        return []

    trace = trace_of(RoadProblem({"AB": 1, "BC": 1, "CD": 1}, "A", "D"), muddled)
    assert trace.way_back(trace.last - 1) == [0, 1, 2]


def test_a_cost_of_any_size_can_be_shown():
    sealed = Maze.parse("+-+-+\n|*|X|\n+-+-+")
    text = "A* Search: length ≈1.000e5000, 1 expanded"
    assert repr(solve(sealed, knock=10**5000)) == repr(watch(sealed, knock=10**5000)) == text


def test_a_list_that_is_sorted_each_time_is_not_called_a_queue():
    def sorts(graph, start):
        frontier = [start]
        frontier.sort()
        return graph.neighbors(frontier.pop(0))[:0]

    assert trace_of(sample, sorts).entries.kind == "unordered"


def test_a_hopeless_problem_says_why_nothing_plays():
    assert "parities differ" in replay(PuzzleProblem("213804765")).note


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("options", [{}, {"knock": 3}, {"diagonal": True}, {"goal": (0, 13)}])
def test_the_quick_way_to_record_our_searches_gives_the_same_trace(name, options):
    def wrapped(graph, start):
        return SEARCHES[name](graph, start)

    maze = generate(19, 14, 0.3, seed=5, mud=0.3)
    quick, general = (trace_of(maze, search, **options) for search in (name, wrapped))
    for part in "steps", "entries", "events":
        np.testing.assert_equal(vars(getattr(quick, part)), vars(getattr(general, part)))
    assert quick.rounds == general.rounds
