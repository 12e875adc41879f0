"""The tests' Pyodide has no matplotlib. So charts are tried here, with what a browser has."""

import subprocess
import sys

AS_IN_A_BROWSER = """
import os, signal, subprocess, sys, threading

def refuse(*arguments, **options):
    raise RuntimeError("a browser cannot do this")

sys.modules.update(dict.fromkeys(["numba", "psutil", "resource"]))
threading.Thread.start = subprocess.Popen.__init__ = os.fork = os.system = refuse
del signal.setitimer
"""
CHARTS = """
from IPython.core.formatters import DisplayFormatter
from mazelab import *

def show(thing):
    forms = DisplayFormatter().format(thing)[0]
    assert "image/png" in forms or "data:image/png" in forms["text/html"], thing

maze = generate(8, 6, cycles=0.2, seed=1)
show(maze)
show(solve(maze, "astar"))
show(line_chart("rooms", {"expanded": {"bfs": {1: 2, 2: 4}}}, log="y"))
show(bar_chart("distance", "rooms", {1: 2, 2: 4}))
show(ratio_chart({"expanded": {"bfs": {1: 0.5, 2: 4}}}))
show(spread_chart({"expanded": Sweep(5, 0, 3).expanded}))
view = watch(generate(3, 2, seed=1), "bfs")
for name in "film.gif", "still.png", "slides.pdf":
    view.save(name)
assert solve(generate(260, 260, seed=1), "bfs").path
"""


def test_charts_need_no_compiler_threads_or_processes(tmp_path):
    subprocess.run([sys.executable, "-c", AS_IN_A_BROWSER + CHARTS], cwd=tmp_path, check=True)
    assert (tmp_path / "film.gif").read_bytes().startswith(b"GIF")
