"""Compiling is only a speed-up: whatever is edited, missing or broken, the answer is the same."""

import heapq
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations, product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazelab
from mazelab import Maze, generate, searches, solve
from mazelab.engine.compiling import is_reviewed, run_compiled
from mazelab.engine.compiling.calling import METHODS
from mazelab.maze import uptrees
from mazelab.maze.graph import FractionGraph, MazeGraph, lower_bounds
from mazelab.searches import SEARCHES
from mazelab.support.reviewed import REVIEWED
from mazelab.support.reviewing import Review, passed_review
from tests.oracle import cases, floor, mazes

RENEW = """
Source that gets compiled has changed, so it now runs plain: right, but slowly on a large maze.
To have it compiled again, check that its tables and priorities hold only integers, that it
takes at most two tables and indexes them only with vertices, and that it uses its frontier and
the graph only in the ways that engine/compiling/adapter.py knows. A change to the graph's methods
needs the same change in engine/compiling/graph.py. Then put these lines in
mazelab/support/reviewed.py, and run the tests again.

"""


def test_the_shipped_source_is_the_reviewed_source():
    functions = [*SEARCHES.values(), uptrees.knock_down, lower_bounds, FractionGraph.estimate]
    functions += [getattr(MazeGraph, name) for name in METHODS]
    found = {function.__qualname__: Review(function).fingerprint for function in functions}
    lines = [
        f'    "{name}": "{found[name]}",' for name in found if found[name] != REVIEWED.get(name)
    ]
    assert found == REVIEWED, RENEW + "\n".join(lines)


def assert_same(maze, search, **options):
    plain = solve(maze, search, limit=10**7, **options)
    path, expanded, flags = run_compiled(SEARCHES[search], plain.space.graph, plain.space.start)
    assert (list(path), expanded) == (list(plain.vertices), plain.expanded)
    assert flags.nonzero()[0].tolist() == plain.visited


@pytest.mark.parametrize("search", SEARCHES)
@given(cases())
def test_compiled_and_plain_agree(search, case):
    assert_same(case[0], search, **case[1])


@pytest.mark.parametrize("search", ["best", "astar", "dijkstra"])
@pytest.mark.parametrize("options", [{"knock": 7}, {"knock": 10**30}, {"diagonal": True}])
def test_they_agree_on_a_large_maze(search, options):
    maze = generate(180, 180, 0.1, seed=1, floors=2, portals=2, trapdoors=9)
    assert_same(maze, search, **options)


@pytest.mark.parametrize("search", ["best", "astar"])
@pytest.mark.parametrize("diagonal", [False, True])
@given(mazes(), st.sampled_from([None, 2]))
def test_they_agree_where_the_estimate_is_never_laid_out(search, diagonal, maze, knock):
    assert_same(maze, search, diagonal=diagonal, knock=knock)


@pytest.mark.parametrize("cycles", [1, 0.9])
@pytest.mark.parametrize("height", [3, 49, 98])  # 49 * (1 / 49) is less than 1 in floats
def test_they_agree_between_any_two_corners_of_open_ground(cycles, height):
    maze = generate(40, height, cycles, seed=1)
    for start, goal in permutations(product((0, 39), (0, height - 1)), 2):
        assert_same(maze, "astar", start=start, goal=goal)


def test_they_agree_where_most_rooms_have_a_pattern_of_their_own():
    marks = np.full((2, 200, 200), ord(">"))
    marks[1] = ord("<")
    marks[0, 0, 0], marks[1, -1, -1] = b"*X"
    maze = Maze(np.zeros_like(marks), np.zeros_like(marks), marks)
    assert solve(maze, "bfs").length == 399
    assert_same(maze, "bfs")


def test_threads_do_not_share_a_searchs_memory():
    graph = generate(200, 200, 0.1, seed=1).graph()
    starts = range(0, graph.size, 1000)

    def path_from(start):
        return list(run_compiled(searches.bfs, graph, start)[0])

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(path_from, starts)) == list(map(path_from, starts))


def test_priorities_that_outgrow_64_bits_are_left_to_plain_python():
    space = floor("*" + "#" * 50_000 + "X").space(knock=10**30, diagonal=True)
    assert run_compiled(searches.dijkstra, space.graph, space.start) is None


@pytest.mark.parametrize(
    ("owner", "name", "value"),
    [
        (searches, "UNSEEN", 0),
        (searches, "UNSEEN", -1.0),
        (searches, "heappush", heapq.heappushpop),
        (searches, "path_to", lambda u, parent: [u]),
        (searches, "path_to", searches.bfs),
        (searches.path_to, "__code__", (lambda u, parent: [u]).__code__),
        (searches.astar, "__code__", searches.best.__code__),
        (MazeGraph, "cost", lambda self, u, v: 0.5),
        (MazeGraph, "estimate", MazeGraph.is_goal),
    ],
)
def test_what_is_replaced_in_memory_runs_plain_until_it_is_put_back(owner, name, value):
    graph, original = generate(5, 5, seed=1).graph(), getattr(owner, name)
    assert run_compiled(searches.astar, graph, 0)
    setattr(owner, name, value)
    try:
        assert run_compiled(searches.astar, graph, 0) is None
        assert is_reviewed(searches.astar) == (owner is MazeGraph)
    finally:
        setattr(owner, name, original)
    assert run_compiled(searches.astar, graph, 0)


def test_a_shadowed_built_in_or_a_new_default_is_noticed(monkeypatch):
    assert is_reviewed(searches.dfs) and passed_review(uptrees.knock_down)
    monkeypatch.setattr(searches, "reversed", list, raising=False)
    monkeypatch.setattr(uptrees.union, "__defaults__", (False,))
    assert not is_reviewed(searches.dfs) and not passed_review(uptrees.knock_down)


# Each of the rest has a process and a copy of the package to itself.

PRELUDE = """
import mazelab
import numpy as np
from mazelab.engine.compiling import is_loaded, is_reviewed
from mazelab.searches import SEARCHES

def large_maze(is_sealed=False):
    east, south = np.random.RandomState(1).random_sample((2, 1, 250, 250)) < 0.2
    east[0, -2, -1] = south[0, -1, -2] = is_sealed
    marks = np.full(east.shape, ord(" "))
    marks[0, 0, 0], marks[0, -1, -1] = b"*X"
    return mazelab.Maze(east, south, marks)
"""
GENERATE = "print(mazelab.generate(250, 250, seed=1).east.nonzero()[1].sum(), is_loaded())"


@pytest.fixture(scope="module")
def generated():
    return generate(250, 250, seed=1).east.nonzero()[1].sum()


@pytest.fixture
def package(tmp_path):
    source = Path(mazelab.__file__).parent
    return shutil.copytree(source, tmp_path / "mazelab", ignore=shutil.ignore_patterns("__py*"))


def printed(package, code, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    command = [sys.executable, "-Bc", PRELUDE + code]
    settings = {"capture_output": True, "text": True, "timeout": 120}
    done = subprocess.run(command, cwd=package.parent, env=inherited | environment, **settings)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_a_large_maze_is_compiled_unasked_and_a_small_one_is_not(package):
    code = """
for maze in mazelab.generate(30, 30), large_maze():
    mazelab.solve(maze, "bfs")
    print(is_loaded())"""
    assert printed(package, code) == "False\nTrue"


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("search", "old", "new"),
    [
        ("bfs", "while frontier:", "while len(frontier) > 0:"),
        ("astar", "graph.estimate(", "1.5 * graph.estimate("),
    ],
)
def test_an_edited_search_gives_its_plain_answer(package, search, old, new):
    edit(package / "searches.py", old, new)
    code = f"""
for maze in large_maze(), large_maze(is_sealed=True):
    path = SEARCHES[{search!r}](maze.graph(), 0)
    print(list(mazelab.solve(maze, {search!r}).vertices) == path, bool(path))
print(is_reviewed(SEARCHES[{search!r}]), is_loaded())"""
    assert printed(package, code) == "True True\nTrue False\nFalse False"


def test_comments_docstrings_and_other_searches_may_change(package):
    edit(package / "searches.py", "Take the oldest vertex first.", "Oldest\n    first.")
    edit(package / "searches.py", "deque([start])", "deque([start])  # a queue")
    edit(package / "searches.py", "frontier.pop()", "frontier.pop(-1)")
    code = "print(*(name for name in SEARCHES if not is_reviewed(SEARCHES[name])))"
    assert printed(package, code) == "dfs ids"


@pytest.mark.parametrize("edited_first", [True, False])
def test_a_file_that_changes_after_import_does_not_speak_for_the_code(package, edited_first):
    versions = "frontier.popleft()", "frontier.pop()"
    if edited_first:
        edit(package / "searches.py", *versions)
        versions = versions[::-1]
    code = f"""
from pathlib import Path
file = Path("mazelab/searches.py")
file.write_text(file.read_text().replace("u = " + {versions[0]!r}, "u = " + {versions[1]!r}))
maze = large_maze()
same = list(mazelab.solve(maze, "bfs").vertices) == SEARCHES["bfs"](maze.graph(), 0)
print(same, is_reviewed(SEARCHES["bfs"]))"""
    assert printed(package, code) == "True False"


@pytest.mark.parametrize("numba", ["raise ImportError", "raise OSError('no libllvmlite')", ""])
def test_a_missing_or_broken_numba_changes_nothing(package, numba):
    (package.parent / "numba.py").write_text(numba)
    code = "print(mazelab.solve(mazelab.generate(250, 250, seed=1), 'bfs'), is_loaded())"
    assert printed(package, code) == f"{solve(generate(250, 250, seed=1), 'bfs')} False"


def test_it_compiles_with_nowhere_to_write(package, generated):
    (package / "maze/__pycache__").write_text("a file, so that not even root can make the folder")
    homeless = {"HOME": os.devnull, "XDG_CACHE_HOME": os.devnull}
    assert printed(package, GENERATE, **homeless) == f"{generated} True"


def test_it_compiles_with_a_full_disk(package, generated):
    pytest.importorskip("resource")
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))\n"
    assert printed(package, full + GENERATE) == f"{generated} True"


def test_a_damaged_cache_is_made_anew(package, generated):
    damages = {
        "*.nbi": lambda data: data[:20],
        "*.nbc": lambda data: data[:600] + b"\xcc" * 2000 + data[2600:],  # it still unpickles
    }
    printed(package, GENERATE)
    for pattern, damage in damages.items():
        (file,) = package.glob(f"maze/__pycache__/{pattern}")
        file.write_bytes(damaged := damage(file.read_bytes()))
        assert printed(package, GENERATE) == f"{generated} True"
        assert file.read_bytes() != damaged
    assert "data loaded" in printed(package, GENERATE, NUMBA_DEBUG_CACHE="1")


def test_stop_during_the_import_of_numba_leaves_it_working(package, generated):
    code = """
import signal, sys, threading
signal.signal(signal.SIGINT, signal.default_int_handler)

class Interrupter:
    def find_spec(self, name, *_):
        if name == "numba.core.registry":
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

sys.meta_path.insert(0, Interrupter())
try:
    mazelab.generate(250, 250)
except KeyboardInterrupt:
    print("stopped")
"""
    assert printed(package, code + GENERATE) == f"stopped\n{generated} True"
