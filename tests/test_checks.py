import sys

import pytest

from mazelab import (
    Maze,
    UsageError,
    beat_breadth_first,
    check,
    check_answer,
    check_function,
    check_heuristic,
    check_that,
    generate,
    searches,
    solve,
    trap_best_first,
)
from mazelab.course.checks import attempt
from mazelab.searches import SEARCHES
from mazelab.variations import textbook_ids, weighted_astar
from tests import students
from tests.oracle import MAZES
from tests.students import (
    best_first_by,
    bidirectional,
    bidirectional_dijkstra,
    deepening,
    heap_search,
    ida_star,
    queue_search,
)

RIGHT = [  # each with words of the remark that it earns, if any
    *((search, name, "") for name, search in SEARCHES.items()),
    (textbook_ids, "ids", ""),
    (deepening(None), "ids", ""),
    (ida_star(None), "idastar", ""),
    (students.dfs_recursive_eastwards, "dfs", ""),
    (students.dfs_by_peeking, "dfs", "more than once"),
    (students.dfs_of_everything, "dfs", "explores all"),
    (students.bfs_with_dicts, "bfs", ""),
    (students.bfs_shuffled_with_paths, "bfs", ""),
    (students.bfs_by_layers, "bfs", ""),
    (queue_search("stops when queued"), "bfs", "as a room joins"),
    (queue_search("expands, then tests"), "bfs", "expands the goal"),
    (students.dijkstra_of_everything, "ucs", "explores all"),
    (heap_search("no estimate"), "dijkstra", ""),
    (heap_search("keeps outdated entries"), "astar", "outdated"),
    (students.astar_with_nodes, "astar", ""),
    (best_first_by(lambda g, h: g + h), "astar", "outdated"),
    (best_first_by(lambda g, h: h), "greedy", "more than once"),
    (bidirectional(None), "bidirectional", ""),
    (bidirectional_dijkstra(None), "bidirectional", ""),
]
WRONG = [  # each with words that its verdict must have
    (queue_search("pops the newest"), "bfs", ["not the shortest", "out of order", "oldest"]),
    (queue_search("pops the newest"), "dfs", ["are right", "not depth-first", "as it is pushed"]),
    (queue_search(None), "dfs", ["not depth-first", "newest"]),
    (queue_search("marks when popped"), "bfs", ["is expanded", "as it joins"]),
    (students.hasty_bfs, "bfs", ["are right", "is expanded", "as it joins"]),
    (queue_search("never marks"), "bfs", ["does not end", "line"]),
    (queue_search("overwrites parents"), "bfs", ["not the shortest", "overwrites the parent"]),
    (queue_search("requeues when stuck"), "bfs", ["does not end when there is no path"]),
    (queue_search("while True"), "bfs", ["when there is no path: IndexError"]),
    (queue_search("returns None"), "bfs", ["returned None"]),
    (queue_search("forgets to reverse"), "bfs", ["backwards", "It returned (1,0) → (0,0), where"]),
    (queue_search("drops the start"), "bfs", ["not at the start"]),
    (queue_search("takes one neighbour"), "bfs", ["says that there is no path", "but never"]),
    (queue_search("keeps state between calls"), "bfs", ["`left_over` is made only once"]),
    (heap_search("no estimate"), "bfs", ["counts steps"]),
    (queue_search(None), "best", ["out of order", "never calls `graph.estimate`"]),
    (heap_search(None), "best", ["out of order", "nothing else"]),
    (heap_search("greedy"), "astar", ["not the shortest", "plus the estimate"]),
    (heap_search("counts steps"), "astar", ["not the shortest", "never calls `graph.cost"]),
    (heap_search("never improves"), "astar", ["not the shortest", "never lowers"]),
    (heap_search("keeps the parent"), "astar", ["not the shortest", "keeps the old parent"]),
    (heap_search("never requeues"), "astar", ["keeps its old place"]),
    (heap_search("stops when queued"), "astar", ["not the shortest", "as soon as it sees"]),
    (heap_search("no estimate"), "astar", ["are right", "out of order"]),
    (heap_search("rounds"), "astar", ["may be a fraction"]),
    (best_first_by(lambda g, h: int(h)), "best", ["out of order"]),
    (lambda graph, start: queue_search(None)(graph, start)[:100], "bfs", ["not a goal"]),
    (weighted_astar(1.001), "astar", ["not the shortest", "no weight"]),
    (weighted_astar(1 + 1e-12), "astar", ["not the shortest", "no weight"]),
    (weighted_astar(0.999), "astar", ["out of order", "no weight"]),
    (queue_search(None), "ids", ["does not deepen"]),
    (students.deepening_by_layers, "ids", ["not depth-first"]),
    (deepening("to 19"), "ids", ["no path", "(20,0).", "after 19 rounds"]),
    (deepening("to 999"), "ids", ["999 rounds"]),
    (deepening("by twos"), "ids", ["not the shortest", "one more than the last"]),
    (deepening("visited set"), "ids", ["not the shortest", "plain set of visited"]),
    (deepening("never gives up"), "ids", ["does not end when there is no path"]),
    (ida_star("no estimate"), "idastar", ["are right", "over every bound"]),
    (ida_star("goal before bound"), "idastar", ["not the shortest", "within the bound"]),
    (heap_search(None), "idastar", ["rounds"]),
    (queue_search(None), "bidirectional", ["one end only"]),
    (bidirectional(None), "bfs", ["does not search forwards"]),
    (bidirectional("lopsided"), "bidirectional", ["do not stop in the middle"]),
    (bidirectional("a room each"), "bidirectional", ["not the shortest", "whole layer"]),
    (bidirectional("first goal"), "bidirectional", ["nearer one", "all of `graph.goals`"]),
    (
        bidirectional("two-way doors"),
        "bidirectional",
        ["graph.predecessors", "all of `graph.goals`"],
    ),
    (bidirectional_dijkstra("first shared vertex"), "bidirectional", ["both sides share"]),
]


@pytest.mark.parametrize(("search", "like", "remark"), RIGHT)
def test_a_right_search_passes(search, like, remark):
    verdict = check(search, like)
    assert verdict, verdict
    remarks = verdict.message.partition("\n")[2]
    assert remark in remarks and bool(remark) == bool(remarks)


@pytest.mark.parametrize(("search", "like", "phrases"), WRONG)
def test_a_mistake_is_named(search, like, phrases):
    verdict = check(search, like)
    assert verdict.outcome == "Not yet"
    assert all(phrase in verdict.message for phrase in phrases), verdict


def test_the_example_is_the_smallest_and_fails_again_in_solve():
    search = heap_search("keeps the parent")
    example = check(search, "astar").example
    assert len(example.subject.places) == 3
    assert solve(example.subject, search).path == example.returned != example.right
    assert solve(example.subject, "dijkstra").path == example.right


@pytest.mark.parametrize(
    ("habit", "like", "keeps_it", "lacks_it"),
    [
        ("recursion", "dfs", students.dfs_recursive_eastwards, SEARCHES["dfs"]),
        ("no heap", "dijkstra", students.bucket_search, heap_search("no estimate")),
        ("from scratch", "bfs", queue_search(None), lambda g, u: SEARCHES["bfs"](g, u)),
        ("ties to the goal", "astar", students.astar_towards_the_goal, heap_search(None)),
        ("reopening", "astar", SEARCHES["astar"], students.astar_with_nodes),
        ("late goal test", "bfs", queue_search(None), queue_search("stops when queued")),
        ("early goal test", "bfs", queue_search("stops when queued"), queue_search(None)),
        ("skipping outdated entries", "dfs", SEARCHES["dfs"], students.dfs_by_peeking),
    ],
)
def test_an_exercise_may_ask_for_a_habit(habit, like, keeps_it, lacks_it):
    assert check(keeps_it, like, habit=habit, whole_costs=True)
    message = check(lacks_it, like, habit=[habit], whole_costs=True).message
    assert "this exercise asks for" in message.lower() or "Reopen" in message


def test_a_search_that_remembers_its_last_call_is_told_so():
    class Search:
        def __init__(self):
            self.seen = set()

        def __call__(self, graph, start):
            return students.dfs_recursive_eastwards(graph, start, self.seen)

    assert "from one call to the next" in check(Search(), "dfs").message


def test_a_log_outside_the_search_does_not_hide_the_cause():
    log = []

    def search(graph, start):
        log.append(start)
        return heap_search("keeps the parent")(graph, start)

    assert "keeps the old parent" in check(search, "astar").message


def test_a_search_for_whole_costs_is_told_how_to_ask_for_them(monkeypatch):
    monkeypatch.setattr(attempt, "PATIENCE", 0.3)
    assert "whole_costs=True" in check(students.bucket_search, "dijkstra").message


@pytest.mark.parametrize("infinity", [999, 9999, 10**6])
def test_a_number_that_stands_for_infinity_is_named(infinity):
    def search(graph, start):
        frontier, distance = [(0, [start])], {start: 0}
        while frontier:
            frontier.remove(least := min(frontier))
            cost, path = least
            if graph.is_goal(u := path[-1]):
                return path
            for v in graph.neighbors(u):
                if cost + graph.cost(u, v) < distance.get(v, infinity):
                    distance[v] = cost + graph.cost(u, v)
                    frontier.append((distance[v], [*path, v]))
        return []

    assert "`math.inf`" in check(search, "dijkstra").message


def test_a_wrong_option_is_refused_with_the_choices():
    with pytest.raises(UsageError, match="one of dfs, bfs"):
        check(queue_search(None), "BFS")
    with pytest.raises(UsageError, match="may be 'recursion'"):
        check(queue_search(None), "bfs", habit="reopening")


def test_the_truth_owes_nothing_to_the_taught_searches():
    files = set()
    sys.setprofile(lambda frame, event, arg: files.add(frame.f_code.co_filename))
    try:
        assert not check(heap_search("never improves"), "astar")
    finally:
        sys.setprofile(None)
    assert students.__file__ in files and searches.__file__ not in files


def test_printing_does_not_bury_a_verdict(capsys):
    def chatty(graph, start):
        print("<thinking>\n" * 1000)
        return queue_search("takes one neighbour")(graph, start)

    page = check(chatty, "bfs")._repr_html_()
    assert page.count("&lt;thinking&gt;") == 20
    assert check_function(lambda n: print(n) or n, [(1, 2)]).printed == "1\n"
    assert check_that(1, {"Print.": lambda n: print(n) or n})
    assert check_heuristic(lambda room: print(room) or 0, generate(3, 3))
    assert capsys.readouterr().out == ""


def test_a_failure_is_drawn_and_quotes_the_students_line():
    verdict = check(queue_search("while True"), "bfs")
    assert "frontier.popleft()" in verdict.message
    assert '<img alt="The case that fails"' in verdict._repr_html_()


def test_a_default_argument_that_keeps_state_is_pointed_out():
    seen = set()
    verdict = check(lambda g, u, seen=seen: students.dfs_recursive_eastwards(g, u, seen), "dfs")
    assert "default argument" in verdict.message


def test_an_answer_is_judged_by_its_meaning():
    assert check_answer([4, 2], (4, 2), "") and check_answer("Best", "best", "")
    assert all(check_answer(order, "SAB", "") for order in ("S, A, B", "s a b", "S->A → B"))
    assert not check_answer("S, B, A", "SAB", "") and not check_answer("1 23", "12 3", "")
    assert check_answer("24", 24, "Count again.").message == "Give the answer as a number."


def test_a_stub_is_not_done():
    def unwritten(graph, start):
        raise NotImplementedError

    verdicts = [check(lambda graph, start: ..., "bfs"), check(unwritten, "dfs")]
    verdicts += check_heuristic(lambda a, b: ...), check_answer(..., 1, ""), trap_best_first(...)
    assert {verdict.outcome for verdict in verdicts} == {"Not done yet"}


def test_simple_checks_can_fail_and_keep_text_as_text():
    assert check_answer(3, 3, "") and "3" not in check_answer(2, 3, "Count again.").message
    assert "gave 1, not 2" in check_function(abs, [(-3, 3), (-1, 2)]).message
    assert "&lt;b&gt;" in check_that(0, {"<b>": bool})._repr_html_()


def test_each_challenge_takes_its_answer_and_no_other():
    lucky, trap, sealed = (Maze.load(MAZES / f"{n}.txt") for n in ("answer-3", "answer-4", "maze2"))
    assert beat_breadth_first(lucky) and trap_best_first(trap)
    for maze in lucky, sealed, generate(9, 1):
        assert not trap_best_first(maze)
    for maze in sealed, generate(9, 1), generate(6, 6, cycles=1):
        assert not beat_breadth_first(maze)


def test_a_challenge_needs_walls_and_heeds_the_options():
    floor = generate(7, 3, cycles=1)
    assert "no walls" in beat_breadth_first(floor, start=(6, 1), goal=(0, 1)).message
    assert not beat_breadth_first(Maze.load(MAZES / "answer-3.txt"), knock=0)
    assert not trap_best_first(Maze.load(MAZES / "answer-4.txt"), knock=0)


def test_a_table_of_no_cases_is_refused():
    with pytest.raises(ValueError, match="no cases"):
        check_function(abs, iter([]))
