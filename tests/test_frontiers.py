"""The panel tells the truth about any search's frontier, whatever it is called or made of."""

import heapq
import sys
import time
from collections import deque
from dataclasses import dataclass
from queue import LifoQueue, SimpleQueue

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazelab import GraphProblem, generate, quiz, replay, step_through
from mazelab.engine import limits
from mazelab.engine.tracing import frontier
from mazelab.engine.tracing.trace import FRONTIER
from mazelab.searches import SEARCHES
from mazelab.variations import tree_dfs, weighted_astar
from tests import students
from tests.oracle import mazes
from tests.test_tracing import entries, in_state, running, sample, slots, trace_of

maze = generate(12, 9, 0.3, seed=2, mud=0.3)


def marking_search(make, put, take):
    def search(graph, start):
        max_depth, visited, to_visit, came_from = 0, {start}, make(), {start: None}
        put(to_visit, start)
        while True:
            u = take(to_visit)
            max_depth += 1
            if graph.is_goal(u):
                return students.trace_back(u, came_from)
            around = sorted(graph.neighbors(u))
            for v in around:
                if v not in visited:
                    visited.add(v)
                    came_from[v] = u
                    put(to_visit, v)

    return search


class Fringe:
    def __init__(self):
        self.explored, self.items = [], []

    def add(self, u):
        self.items.insert(0, u)

    def remove(self):
        self.explored.append(self.items.pop())
        return self.explored[-1]


@dataclass
class Node:
    g: int
    f: int
    vertex: int
    parent: object

    def __lt__(self, other):
        return self.f < other.f


def astar_of_nodes(graph, start):
    nodes, closed = [Node(0, 0, start, None)], set()
    while nodes:
        node = heapq.heappop(nodes)
        if graph.is_goal(node.vertex):
            path = []
            while node:
                path, node = [node.vertex, *path], node.parent
            return path
        if node.vertex not in closed:
            closed.add(node.vertex)
            for v in graph.neighbors(node.vertex):
                g = node.g + graph.cost(node.vertex, v)
                heapq.heappush(nodes, Node(g, g + graph.estimate(v), v, node))


def put_in_a_dict(pool, vertex):
    pool.append({"at": vertex, "number": len(pool)})


def take_least(pool):
    pool.remove(least := min(pool))
    return least


KINDS = {
    "appendleft and pop": (marking_search(deque, deque.appendleft, deque.pop), "queue"),
    "appendleft and popleft": (marking_search(deque, deque.appendleft, deque.popleft), "stack"),
    "a list": (marking_search(list, list.append, list.pop), "stack"),
    "a LifoQueue": (marking_search(LifoQueue, LifoQueue.put, LifoQueue.get), "stack"),
    "a SimpleQueue": (marking_search(SimpleQueue, SimpleQueue.put, SimpleQueue.get), "queue"),
    "a list of dicts": (marking_search(list, put_in_a_dict, lambda q: q.pop(0)["at"]), "queue"),
    "an object's field": (marking_search(Fringe, Fringe.add, Fringe.remove), "queue"),
    "a set": (marking_search(set, set.add, take_least), "unordered"),
    "a PriorityQueue": (students.astar_with_nodes, "heap"),
    "a heap of nodes": (astar_of_nodes, "heap"),
    "recursion": (students.dfs_recursive_eastwards, "calls"),
}


@pytest.mark.parametrize(("search", "kind"), KINDS.values(), ids=KINDS)
def test_a_frontier_is_found_by_what_it_holds_and_named_by_what_it_does(search, kind):
    trace = trace_of(maze, search)
    assert (trace.entries.kind, trace.fault, trace.rounds) == (kind, "", [])
    assert step_through(maze, search).animation.traces[0].entries.kind == kind
    for step in range(trace.last - 1):
        listed = [v for _, v in entries(trace, step)]
        if kind == "calls":
            assert listed == trace.way_back(step)[-2::-1][: len(listed)]
        elif kind == "queue" and listed:
            assert listed[0] == trace.steps.current[step + 1]


def test_a_node_is_shown_with_the_number_that_orders_it():
    trace = trace_of(maze, astar_of_nodes)
    graph = maze.graph()
    assert all(f >= graph.estimate(v) for f, v in entries(trace, 20))


@pytest.mark.parametrize("seed", range(6))
def test_a_heap_is_told_even_on_a_few_vertices(seed):
    assert trace_of(quiz("astar", seed), students.astar_with_nodes).entries.kind == "heap"


def test_the_recorders_own_work_is_not_blamed_on_the_search(monkeypatch):
    monkeypatch.setattr(limits, "LEAST_SECONDS", 0.1)
    monkeypatch.setattr(frontier, "discover", lambda *_: time.sleep(0.4))
    assert "3,000 expansions" in replay(maze, tree_dfs, limit=3000).fault


def test_where_the_order_never_shows_none_is_claimed():
    assert trace_of(generate(9, 1), students.bfs_with_dicts).entries.kind == "unordered"
    assert trace_of(generate(9, 1), "bfs").entries.kind == "queue"


def true_peak(search, subject, **options):
    """Run the very search on the bare graph, and look at its frontier before every line."""
    space, peak = subject.space(**options), 1

    def on_line(frame, event, arg):
        nonlocal peak
        peak = max(peak, len(frame.f_locals.get("frontier", ())))
        return on_line

    sys.settrace(lambda frame, *_: on_line if frame.f_code is search.__code__ else None)
    try:
        search(space.graph, space.start)
    finally:
        sys.settrace(None)
    return peak


@pytest.mark.parametrize("search", SEARCHES)
@given(mazes(features=True), st.sampled_from([None, 3]))
def test_the_peak_is_the_longest_that_the_frontier_ever_is(search, maze, knock):
    trace = trace_of(maze, search, knock=knock)
    assert trace.entries.peak == true_peak(SEARCHES[search], maze, knock=knock)


@pytest.mark.parametrize("search", ["dfs", "dijkstra", "astar", weighted_astar(2), astar_of_nodes])
@given(st.integers(0, 200))
def test_the_first_entry_that_is_not_struck_out_is_the_next_old_one_expanded(search, seed):
    trace = trace_of(generate(7, 6, 0.4, seed, mud=0.4), search, knock=3)
    if trace.entries.kind not in ("stack", "heap"):
        return
    for step in range(trace.last - 1):
        shown = trace.entries.shown[slots(trace, step)]
        is_struck = trace.entries.is_outdated[slots(trace, step)]
        after = set(trace.entries.shown[slots(trace, step + 1)])
        gone = np.array([entry not in after for entry in shown], bool)
        is_next = (trace.entries.vertex[shown] == trace.steps.current[step + 1]) & (
            trace.entries.from_step[shown] == trace.steps.parent_step[step + 1]
        )
        assert not (is_next & is_struck).any()
        if trace.entries.size[step + 1] == len(after) and search is not astar_of_nodes:
            assert (is_struck[gone & ~is_next]).all()


def test_a_reopened_room_is_amber_and_not_struck_out():
    edges = {"S": {"A": 1, "B": 1}, "A": {"C": 1, "D": 0}, "B": {"C": 2}, "C": {"G": 3}}
    trace = trace_of(GraphProblem(edges, "S", "G", {"S": 2, "A": 4, "B": 1, "C": 1}), "astar")
    assert entries(trace, 4)[0] == (3, 2) and 2 in trace.steps.current[:4]
    assert not trace.entries.is_outdated[slots(trace, 4)][0] and 2 in in_state(trace, 4, FRONTIER)


def test_duplicates_are_struck_out_only_if_the_search_skips_them():
    floor = generate(4, 4, cycles=1)
    assert not trace_of(floor, students.hasty_bfs).entries.is_outdated.any()
    trace = trace_of(floor, "dfs")
    for step in range(trace.last):
        listed = [v for _, v in entries(trace, step)]
        done = trace.steps.current[: step + 1]
        older = [v in listed[:place] or v in done for place, v in enumerate(listed)]
        assert trace.entries.is_outdated[slots(trace, step)].tolist() == older


def test_the_steppers_way_back_is_true_whatever_the_variables_are_called():
    def search(graph, start):
        pending, before = deque([start]), {start: None}
        while pending:
            room = pending.popleft()
            if graph.is_goal(room):
                return students.trace_back(room, before)
            for u in graph.neighbors(room):
                if u not in before:
                    before[u] = room
                    pending.append(u)

    animation = step_through(sample, search).animation
    trace, graph = animation.traces[0], sample.graph()
    for step in range(trace.last):
        line, variables = running(animation.listing, step)
        way = trace.way_back(step)
        if line == "if u not in before:":
            assert str(sample.room(way[-1])).replace(" ", "") == variables["room"]
            assert way[0] == 0 and all(map(lambda u, v: v in graph.neighbors(u), way, way[1:]))


def test_the_steppers_tables_show_the_entry_that_the_line_reads():
    listing = step_through(sample, "bfs").animation.listing
    steps = [running(listing, step) for step in range(len(listing.lines))]
    reading = [variables for line, variables in steps if line == "if parent[v] == UNSEEN:"]
    assert len(reading) > 40 and all(f"{seen['v']}: " in seen["parent"] for seen in reading)


def test_a_backward_search_is_played_from_both_ends():
    def backwards(graph, start):
        frontier, after = deque(graph.goals), dict.fromkeys(graph.goals)
        while start not in after:
            v = frontier.popleft()
            for u in graph.predecessors(v):
                if u not in after:
                    after[u] = v
                    frontier.append(u)
        return students.trace_back(start, after)[::-1]

    played = replay(GraphProblem({"S": {"A": 2}, "A": {"G": 5}}, "S", "G"), backwards)
    assert (played.order, played.traces[0].steps.distance) == (["G", "A"], [0, 5, 7])


def test_a_backward_heap_is_not_asked_for_forward_costs():
    def backwards(graph, start):
        heap, after = [(0, goal, None) for goal in graph.goals], {}
        while start not in after:
            cost, v, onward = heapq.heappop(heap)
            if after.setdefault(v, onward) is onward:
                for u in graph.predecessors(v):
                    heapq.heappush(heap, (cost + graph.cost(u, v), u, v))
        return students.trace_back(start, after)[::-1]

    edges = {"S": {"A": 9}, "A": {"G": 1, "B": 1}, "B": {"G": 2}, "C": {"G": 3, "B": 9}}
    assert replay(GraphProblem(edges, "S", "G"), backwards).results[0].length == 10


@pytest.mark.parametrize("search", ["dfs", "bfs", "astar"])
def test_in_the_stepper_a_room_is_amber_only_while_it_is_listed(search):
    trace = step_through(sample, search).animation.traces[0]
    for step in range(trace.last):
        amber = in_state(trace, step, FRONTIER) - {trace.steps.current[step]}
        assert amber <= {v for _, v in entries(trace, step)}
