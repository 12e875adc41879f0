"""mazelab grade: what it accepts, what it catches, and what a bad program cannot do to it."""

import csv
import json
import shlex
import signal
import subprocess
import sys
import time

import networkx as nx
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazelab import Maze, generate, solve
from mazelab.course.marking.cases import cases
from mazelab.course.marking.judging import Mistake, judge
from mazelab.course.marking.truth import Truth
from mazelab.course.part_b import FIVE
from mazelab.course.report import six_lines
from mazelab.maze.plan import Plan
from tests import part_a
from tests.oracle import SAMPLE
from tests.part_a import Solver

RIGHT = [
    *FIVE,
    "dfs_marking_on_entry",
    "dfs_stopping_early",
    "bfs_stopping_early",
    "best_marking_on_entry",
    "ids_by_the_book",
]
SOLVER = shlex.join([sys.executable, "-IS", part_a.__file__])


def mistake_in(output, search, truth):
    try:
        judge(output, search, "m.txt", truth)
    except Mistake as mistake:
        return str(mistake)
    return None


@st.composite
def plain_mazes(draw):
    """The ends are anywhere, and a few more walls may part them."""
    width, height = draw(st.integers(2, 6)), draw(st.integers(1, 4))
    cycles = draw(st.sampled_from([0, 0.2, 0.5, 1]))
    plan = Plan(generate(width, height, cycles, draw(st.integers(0, 999))))
    rooms = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    plan.move((0, 0), draw(rooms))
    plan.move((width - 1, height - 1), draw(rooms))
    for x, y in draw(st.lists(rooms, max_size=2)):
        plan.east[0, x, y] = True
    return plan.maze()


@given(plain_mazes(), st.integers(0, 999))
def test_every_right_search_is_accepted_on_any_maze(maze, seed):
    truth = Truth(maze)
    for method in RIGHT:
        search = method.split("_")[0]
        output = Solver(str(maze), seed).output("m.txt", search, method)
        assert mistake_in(output, search, truth) is None, method
    for search in FIVE:
        assert mistake_in(six_lines("m.txt", solve(maze, search)), search, truth) is None


@given(plain_mazes())
def test_the_true_distances_are_those_of_networkx(maze):
    solver, graph = Solver(str(maze)), nx.DiGraph()
    for room in maze.rooms(range(maze.size)):
        graph.add_node(room)
        graph.add_edges_from((room, v) for v in solver.expand(room) if room != solver.goal)
    assert Truth(maze).distance == nx.shortest_path_length(graph, solver.start)


@pytest.mark.parametrize("seed", range(3))
def test_right_searches_pass_every_case(seed):
    for case in cases(seed):
        for method in [method for method in RIGHT if method.startswith(case.search)]:
            output = Solver(case.maze_text, seed).output("m.txt", case.search, method)
            assert mistake_in(output, case.search, case.truth) is None, (method, case.kind)


@pytest.mark.parametrize(
    ("search", "method"),
    [
        *((search, other) for search in FIVE for other in FIVE if other != search),
        ("ids", "ids_that_gives_up"),
        ("ids", "ids_with_a_visited_set"),
        ("astar", "astar_with_other_ties"),
        ("bfs", "bfs_counting_the_exit"),
    ],
)
def test_a_wrong_search_loses_a_case(search, method):
    assert any(
        mistake_in(Solver(case.maze_text).output("m.txt", search, method), search, case.truth)
        for case in cases(1)
        if case.search == search and case.kind != "long path"
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\n", " \r\n", None),
        (",", ", ", None),
        ("A* Search", "A-star", None),
        ("m.txt", "debug\nm.txt", "6 lines"),
        ("m.txt", "n.txt", "Line 1"),
        ("A* Search", "Best-First Search", "Line 2"),
        ("(0,2) ", "", "from (0,1) to (0,3)"),
        ("(0,0) ", "", "begins at (0,1)"),
        (" (6,4)", "", "ends at (5,4)"),
        ("(0,1) ", "(0,1) (0,0) (0,1) ", "(0,0) twice"),
        ("\n10\n", "\n11\n", "10 steps"),
        ("\n15\n", "\n16\n", "The exit does not count"),
        ("\n15\n", "\n15 rooms\n", "whole number"),
    ],
)
def test_a_mistake_in_the_sample_is_named(old, new, cause):
    output = Solver(SAMPLE).output("m.txt", "astar").replace(old, new)
    mistake = mistake_in(output, "astar", Truth(Maze.parse(SAMPLE)))
    assert cause in mistake if cause else mistake is None


def hand_in(folder, scripts):
    for student, script in scripts.items():
        (folder / "class" / student).mkdir(parents=True)
        (folder / "class" / student / "run").write_text(script)


def grade(folder, *options):
    words = ["mazelab", "grade", "--run", "sh run", "--seed", "1", *options]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True)


def is_running(pid_file):
    return psutil.pid_exists(int(pid_file.read_text()))


def test_a_bad_run_loses_its_case_and_harms_no_other(tmp_path):
    accidents = {  # one for each of the first runs
        "sleep 100": "still running after 3 s",
        "yes": "more than 1 MB",
        "kill -SEGV $$": "Segmentation fault",
        "sleep 100 & echo $! > child": "left a process",
        "setsid sleep 100 & echo $! > daemon": "left a process",
        ': > "$3"; printf "\\033[2J\\377" >&2': "exit status 1",
    }
    branches = "".join(f"{n}) {accident};;\n" for n, accident in enumerate(accidents, 1))
    script = f'echo >> runs; case $(($(wc -l < runs))) in\n{branches}esac; exec {SOLVER} "$@"'
    hand_in(tmp_path, {"=1+1": f'exec {SOLVER} "$@"', "unlucky": script, "007": "echo hello"})
    done = grade(tmp_path, "class", "--timeout", "3")
    assert (done.returncode, done.stderr) == (0, "")

    rows = csv.DictReader((tmp_path / "marks/marks.csv").read_text().splitlines())
    marks = [(row["student"], row["score"], row["max_score"]) for row in rows]
    assert marks == [("'007", "0", "39"), ("'=1+1", "39", "39"), ("unlucky", "33", "39")]
    results = json.loads((tmp_path / "marks/students/unlucky/results.json").read_text())
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 33
    for test, cause in zip(results["tests"], accidents.values(), strict=False):
        assert "\033" not in test["output"]
        assert cause in test["output"]
    assert not is_running(tmp_path / "class/unlucky/child")
    assert not is_running(tmp_path / "class/unlucky/daemon")
    assert cases(1)[0].maze_text in (tmp_path / "marks/students/unlucky/feedback.txt").read_text()


def test_a_worker_that_dies_costs_one_case(tmp_path):
    hand_in(tmp_path, {"ada": "[ -e once ] || { : > once; kill -KILL $PPID; }; echo hello"})
    lost = grade(tmp_path, "class", "--run", "exec sh run").stdout
    assert (lost.count("that was marking it"), lost.count("It printed 1 line")) == (1, 38)


def test_a_student_marks_their_own_folder_twice(tmp_path):
    hand_in(tmp_path, {"ada": "echo hello"})
    for build, cause in ("true", "1 line,"), ("false", "The build failed"):
        done = grade(tmp_path / "class/ada", ".", "--build", build)
        assert done.stdout.startswith("ada: 0 of 39") and cause in done.stdout


def test_marking_a_late_student_keeps_the_marks_of_the_class(tmp_path):
    hand_in(tmp_path, {"ada": "", "bo": ""})
    assert "nobody scored" in grade(tmp_path, "class").stderr
    table = (tmp_path / "marks/marks.csv").read_text()
    done = grade(tmp_path, "class/bo")
    assert done.returncode == 2 and "has marks for ada" in done.stderr
    assert (tmp_path / "marks/marks.csv").read_text() == table


def test_ctrl_c_ends_the_program_that_is_being_marked(tmp_path):
    hand_in(tmp_path, {"ada": "echo $$ > new; mv new pid; exec sleep 100"})
    with subprocess.Popen(
        ["mazelab", "grade", "class", "--run", "sh run"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as marker:
        while not (tmp_path / "class/ada/pid").exists():
            assert marker.poll() is None
            time.sleep(0.05)
        marker.send_signal(signal.SIGINT)
        assert (marker.wait(30), marker.stderr.read()) == (130, b"")
    assert not is_running(tmp_path / "class/ada/pid")
