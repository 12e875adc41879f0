"""Every quiz has one right answer, and the usual mistake gives another."""

from itertools import combinations

import networkx as nx
import pytest

from mazelab import UsageError, quiz, solve, trace_table
from mazelab.searches import SEARCHES
from tests import students
from tests.paper import on_paper

SEEDS = range(12)


def network(problem):
    return nx.Graph(
        (u, v, {"weight": cost}) for u, ends in problem.costs.items() for v, cost in ends.items()
    )


def rows_on_paper(problem, search):
    h = {place: problem.estimates(place) for place in problem.places}
    return on_paper(problem.costs, h, "S", "G", search)


def deepening_with_a_visited_set(graph, start):
    def visit(path, limit, seen):
        seen.add(path[-1])
        if graph.is_goal(path[-1]):
            return path
        for v in graph.neighbors(path[-1]) if len(path) <= limit else ():
            if v not in seen and (found := visit([*path, v], limit, seen)):
                return found
        return []

    return next(filter(None, (visit([start], limit, set()) for limit in range(1, 9))))


def dijkstra_with(slip):
    search = students.heap_search(slip)

    def unguided(graph, start):
        graph.estimate = lambda u: 0
        return search(graph, start)

    return unguided


MISTAKES = {
    "dfs": [students.queue_search("pops the newest")],
    "bfs": [students.queue_search("marks when popped")],
    "ids": [deepening_with_a_visited_set],
    "best": ["astar"],
    "dijkstra": [dijkstra_with("never improves"), dijkstra_with("stops when queued")],
    "astar": [
        *map(students.heap_search, ["never improves", "stops when queued"]),
        "best",
        "dijkstra",
    ],
}


def answer(problem, search):
    """All that a student writes down, but for the figures."""
    rows = trace_table(problem, search).rows
    frontiers = [(row["expanded"], sorted(e.state for e in row["frontier"])) for row in rows]
    return frontiers, solve(problem, search).path


@pytest.mark.parametrize("search", SEARCHES)
def test_every_quiz_is_tidy_and_catches_the_usual_mistakes(search):
    lengths = set()
    for seed in SEEDS:
        problem = quiz(search, seed)
        graph = network(problem)
        assert (len(graph), graph.number_of_edges(), nx.is_connected(graph)) == (8, 11, True)
        assert len(set(problem.positions)) == 8
        for u, v in combinations(graph, 2):
            if graph.has_edge(u, v):
                assert abs(problem.estimates(u) - problem.estimates(v)) <= graph[u][v]["weight"]
        right, path = answer(problem, search)
        assert [u for u, _ in right] == [u for u, _, _ in rows_on_paper(problem, search)]
        lengths.add(len(right))
        for mistake in MISTAKES[search]:
            wrong, wrong_path = answer(problem, mistake)
            if search == "bfs":  # its mistake leaves the path as it is
                assert wrong != right, seed
            else:
                assert ([u for u, _ in wrong], wrong_path) != ([u for u, _ in right], path), seed
        if search in ("dijkstra", "astar"):
            assert list(nx.all_shortest_paths(graph, "S", "G", "weight")) == [path]
        if search == "best":
            assert solve(problem, "best").length > nx.dijkstra_path_length(graph, "S", "G")
    assert min(lengths) >= 5
    assert max(lengths) <= 1.5 * min(lengths)


def test_a_quiz_on_consistency_has_admissible_estimates_and_a_vertex_expanded_twice():
    for seed in SEEDS:
        problem = quiz("astar", seed, consistent=False)
        distances = nx.single_source_dijkstra_path_length(network(problem), "G")
        assert all(problem.estimates(place) <= d for place, d in distances.items())
        order = [u for u, _, _ in rows_on_paper(problem, "astar")]
        assert len(order) > len(set(order))


def test_a_seed_means_one_graph():
    assert quiz("ucs", 7).costs == quiz("dijkstra", 7).costs != quiz("dijkstra", 8).costs
    assert quiz("bfs", "李明").costs == quiz("bfs", "李明").costs


@pytest.mark.parametrize("arguments", [("a*", 1), (print, 1), ("bfs", -1), ("bfs", 1.5)])
def test_what_cannot_be_quizzed_is_refused(arguments):
    with pytest.raises(UsageError):
        quiz(*arguments)
