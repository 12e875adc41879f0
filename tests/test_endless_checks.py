"""Every check ends with a verdict that names the line, whatever the answer does."""

import subprocess
import sys

import pytest

from mazelab import check, check_function, check_heuristic, check_that, generate
from mazelab.course import heuristics
from mazelab.course.checks import attempt
from tests.test_endless import ENDLESS, in_a_thread, spins, swallows_twice

WITH_OR_WITHOUT_A_TIMER = pytest.mark.parametrize(
    "call", [lambda job: job(), in_a_thread], ids=["timer", "no timer"]
)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(attempt, "PATIENCE", 0.2)
    monkeypatch.setattr(heuristics, "PATIENCE", 0.2)


@WITH_OR_WITHOUT_A_TIMER
@pytest.mark.parametrize("search", ENDLESS)
def test_an_endless_search_gets_a_verdict_with_its_line(search, call):
    verdict = call(lambda: check(search, "bfs"))
    assert verdict.outcome == "Not yet" and ENDLESS[search] in verdict.message
    assert "limit=" not in verdict.message


def test_so_do_an_endless_path_and_leaving_python():
    def endless(graph, start):
        while True:
            yield start

    assert "yield start" in check(endless, "dfs").message
    assert "sys.exit(1)" in check(lambda graph, start: sys.exit(1), "bidirectional").message


@WITH_OR_WITHOUT_A_TIMER
def test_the_other_checks_stop_an_endless_answer(call):
    verdicts = [
        call(lambda: check_function(spins, [(0, 0, 0)], seconds=0.2)),
        call(lambda: check_that(spins, {"It ends.": lambda f: f(0, 0)}, seconds=0.2)),
        call(lambda: check_heuristic(spins, generate(3, 3))),
    ]
    assert all("while True: pass" in verdict.message for verdict in verdicts)
    assert not call(lambda: check_function(swallows_twice, [(0, 0, 0)], seconds=0.2))


@WITH_OR_WITHOUT_A_TIMER
def test_a_check_within_a_check_takes_the_time_that_it_needs(call, monkeypatch):
    monkeypatch.setattr(attempt, "PATIENCE", 1)
    requirements = {"It is BFS.": lambda search: check(search, "bfs")}
    verdict = call(lambda: check_that(spins, requirements, seconds=0.6))
    assert verdict.message.startswith("It does not end") and "while True: pass" in verdict.message


def test_doubling_is_stopped_within_a_gigabyte():
    code = """
from mazelab import check, check_function
from tests.test_endless import doubles
verdicts = check(doubles, "idastar"), check_function(doubles, [(0, 0, 0)])
assert all("memory" in verdict.message for verdict in verdicts)
print(next(line for line in open("/proc/self/status") if "VmHWM" in line))"""
    words = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert int(words[1]) < 10**6


def test_a_reader_may_wait_at_a_breakpoint_and_then_leave():
    code = """
from mazelab import check
from mazelab.course.checks import attempt
attempt.PATIENCE = 0.1
def search(graph, start):
    breakpoint()
    return []
print(check(search, "bfs"))"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([sys.executable, "-uc", code], text=True, **pipes) as reader:
        assert "search()" in reader.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            reader.wait(1)
        printed = reader.communicate("p 6 * 7\nquit\n", timeout=30)[0]
    assert "(Pdb) 42" in printed and "Not yet" not in printed
