import pytest

from mazelab import (
    Maze,
    beat_breadth_first,
    check,
    check_answer,
    check_function,
    check_heuristic,
    check_that,
    generate,
    trap_best_first,
)
from mazelab.searches import SEARCHES
from mazelab.variations import textbook_ids
from tests import students
from tests.oracle import MAZES
from tests.students import heap_search, queue_search


@pytest.mark.parametrize(
    ("search", "like"),
    [
        *((search, name) for name, search in SEARCHES.items()),
        (textbook_ids, "ids"),
        (students.bfs_with_dicts, "bfs"),
        (students.bfs_shuffled_with_paths, "bfs"),
        (students.bfs_by_layers, "bfs"),
        (students.dfs_recursive_eastwards, "dfs"),
        (students.astar_with_nodes, "astar"),
        (students.bidirectional_smaller_first, "bidirectional"),
        (queue_search(None), "bfs"),
        (heap_search(None), "astar"),
        (heap_search("no estimate"), "dijkstra"),
    ],
)
def test_a_right_search_passes(search, like):
    verdict = check(search, like)
    assert verdict, verdict


@pytest.mark.parametrize(
    ("search", "like", "words"),
    [
        (queue_search("pops the newest"), "bfs", "out of order"),
        (queue_search("pops the newest"), "dfs", "not depth-first"),
        (queue_search("marks when popped"), "bfs", "expanded twice"),
        (queue_search("never marks"), "bfs", "expanded twice"),
        (queue_search("stops when queued"), "bfs", "stopped when the goal was queued"),
        (queue_search("requeues when stuck"), "bfs", "does not end when there is no path"),
        (queue_search("while True"), "bfs", "when there is no path: IndexError"),
        (queue_search("returns None"), "bfs", "returned None"),
        (queue_search("forgets to reverse"), "bfs", "backwards"),
        (queue_search("drops the start"), "bfs", "not at the start"),
        (queue_search("loops over the path"), "bfs", "never ends"),
        (queue_search("takes one neighbour"), "bfs", "says that there is no path"),
        (queue_search("expands, then tests"), "bfs", "expands the exit"),
        (queue_search("keeps state between calls"), "bfs", "no path"),
        (queue_search(None), "ids", "does not deepen"),
        (queue_search(None), "best", "out of order"),
        (queue_search(None), "bidirectional", "one end only"),
        (heap_search("greedy"), "astar", "not the shortest"),
        (heap_search("counts steps"), "astar", "not the shortest"),
        (heap_search("never improves"), "astar", "not the shortest"),
        (heap_search("stops when queued"), "astar", "stopped when the goal was queued"),
        (heap_search("no estimate"), "astar", "out of order"),
        (heap_search("keeps outdated entries"), "astar", "expanded twice"),
        (heap_search(None), "idastar", "rounds"),
    ],
)
def test_a_mistake_is_named_on_a_small_maze(search, like, words):
    verdict = check(search, like)
    assert verdict.outcome == "Not yet" and words in verdict.message
    assert getattr(verdict.example, "subject", verdict.example).size <= 12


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
