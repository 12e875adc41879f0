import inspect
import os
import shutil
import subprocess
import sys

from mazelab import generate, solve
from tests import students
from tools.refresh import ROOT


def test_several_processes_compile_with_nowhere_to_write(tmp_path):
    shutil.copytree(ROOT / "mazelab", tmp_path / "mazelab", ignore=shutil.ignore_patterns("__py*"))
    (tmp_path / "mazelab/__pycache__").write_text("a file, so that not even root can make it")
    code = "import mazelab as m; print(m.solve(m.generate(250, 250, seed=1), 'bfs'))"
    homeless = os.environ | {"HOME": os.devnull, "XDG_CACHE_HOME": os.devnull}
    settings = {"cwd": tmp_path, "env": homeless, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-Bc", code], **settings) for _ in range(2)]
    right = f"{solve(generate(250, 250, seed=1), 'bfs')}\n"
    assert [process.communicate()[0] for process in processes] == [right, right]


def test_a_search_added_to_the_package_runs_even_if_it_cannot_be_compiled(tmp_path):
    shutil.copytree(ROOT / "mazelab", tmp_path / "mazelab", ignore=shutil.ignore_patterns("__py*"))
    searches = tmp_path / "mazelab/searches.py"
    added = inspect.getsource(students.trace_back) + inspect.getsource(students.bfs_with_dicts)
    titles = "TITLES: dict[Search, str] = {"
    searches.write_text(
        searches.read_text().replace(titles, f"{added}{titles}bfs_with_dicts: 'Mine',")
    )
    code = "import mazelab as m; print(m.solve(m.generate(250, 250, seed=1), 'bfs_with_dicts'))"
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert printed == f"{solve(generate(250, 250, seed=1), 'bfs')}\n".replace(
        "Breadth-First Search", "Mine"
    )
