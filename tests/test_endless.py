"""Every search that would never end is stopped, with its line named, and no other is."""

import signal
import subprocess
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from queue import Queue

import pytest

from mazelab import (
    FarmerProblem,
    LimitError,
    Maze,
    SearchError,
    generate,
    replay,
    solve,
    step_through,
)
from mazelab.engine import limits
from mazelab.engine.faults import explain
from mazelab.searches import UNSEEN, path_to
from tests import students
from tests.oracle import SAMPLE

sample = Maze.parse(SAMPLE)


def forgets_the_start(graph, start):
    frontier, parent = deque([start]), graph.table(UNSEEN)
    while frontier:
        u = frontier.popleft()
        if graph.is_goal(u):
            return path_to(u, parent)
        for v in graph.neighbors(u):
            if parent[v] == UNSEEN:
                parent[v] = u
                frontier.append(v)


def spins(graph, start):
    while True: pass  # fmt: skip  # noqa: E701


def swallows(graph, start):
    while True:
        try:  # noqa: SIM105
            start = graph.neighbors(start)[0]
        except:  # noqa: E722
            pass


def swallows_twice(graph, start):
    caught = []
    while True:
        try:
            while True:
                try:
                    while True:
                        start += 0
                except:  # noqa: E722
                    pass
        except BaseException as error:
            caught.append(error)


def gives_up_quietly(graph, start):
    try:
        while True:
            graph.neighbors(start)
    except:  # noqa: E722
        return []


def drains_a_generator(graph, start):
    return [start for _ in count()]


def waits(graph, start):
    return Queue().get()


def doubles(graph, start):
    path = [start]
    while True:
        path += path


ENDLESS = {
    forgets_the_start: "path_to(u, parent)",
    spins: "while True: pass",
    swallows: "graph.neighbors(start)",
    swallows_twice: "in swallows_twice",
    gives_up_quietly: "graph.neighbors(start)",
    drains_a_generator: "count()",
    waits: "Queue().get()",
    doubles: "in doubles",
}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(limits, "LEAST_SECONDS", 0.6)


def in_a_thread(job):
    """There is no timer here, as on Windows and in a browser."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(job).result()


@pytest.mark.parametrize("call", [lambda job: job(), in_a_thread], ids=["timer", "no timer"])
@pytest.mark.parametrize("search", ENDLESS)
def test_an_endless_search_is_stopped_at_its_line(search, call, impatient):
    with pytest.raises(LimitError) as stopped:
        call(lambda: solve(sample, search, limit=2000))
    assert ENDLESS[search] in stopped.value.place and stopped.value.place in str(stopped.value)
    assert sys.gettrace() is None and solve(sample, students.bfs_with_dicts).length == 10


@pytest.mark.parametrize("search", [spins, swallows, waits])
def test_a_player_keeps_what_an_endless_search_did(search, impatient):
    assert ENDLESS[search] in replay(sample, search, limit=50).fault
    assert ENDLESS[search] in step_through(sample, search, limit=50).animation.fault


def test_doubling_is_stopped_within_a_gigabyte():
    code = """
from mazelab import LimitError, generate, solve
from tests.test_endless import doubles
try:
    solve(generate(7, 5), doubles)
except LimitError as error:
    print(error.limit, next(line for line in open("/proc/self/status") if "VmHWM" in line))"""
    words = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert words[0] == "memory" and int(words[2]) < 10**6


@pytest.mark.parametrize(
    ("subject", "limit"),
    [(sample, "100,000"), (generate(24, 15), "360,000"), (FarmerProblem(), "100,000")],
)
def test_the_limit_is_in_proportion_to_the_subject(subject, limit):
    with pytest.raises(LimitError, match=f"limit of {limit} expansions"):
        solve(subject, swallows)


def test_a_path_may_be_lazy_but_not_endless():
    def endless(graph, start):
        while True:
            yield start

    assert solve(sample, lambda g, u: iter(students.bfs_with_dicts(g, u))).length == 10
    with pytest.raises(SearchError, match="never ends") as stopped:
        solve(sample, endless)
    assert "yield start" in explain(stopped.value)


def test_leaving_python_is_a_fault_with_a_line():
    assert "sys.exit(1)" in replay(sample, lambda graph, start: sys.exit(1)).fault


def test_a_search_that_is_only_solved_is_not_traced():
    traces = []
    solve(sample, lambda graph, start: traces.append(sys.gettrace()) or [])
    assert traces == [None]


def test_an_earlier_alarm_is_put_back():
    before = signal.getsignal(signal.SIGALRM), signal.getitimer(signal.ITIMER_REAL)[0] > 0
    solve(sample, students.bfs_with_dicts)
    assert (signal.getsignal(signal.SIGALRM), signal.getitimer(signal.ITIMER_REAL)[0] > 0) == before


def test_a_reader_may_wait_at_a_breakpoint():
    code = """
from mazelab import generate, solve
from mazelab.engine import limits
from mazelab.searches import bfs
import pdb
limits.LEAST_SECONDS = 0.5
def search(graph, start):
    breakpoint()
    return bfs(graph, start)
print(solve(generate(3, 1), search, limit=9))"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-uc", code], **pipes) as reader:
        assert "search()" in reader.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            reader.wait(2)
        printed = reader.communicate("p start + 7\ncontinue\n", timeout=30)[0]
    assert "7\n" in printed and "search: length 2, 2 expanded" in printed
