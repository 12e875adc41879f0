"""Whole processes, from start to exit."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from mazelab import generate
from tests.bench.searches import SEED
from tests.bench.timing import best_of, duration, row, table, times

PLAIN = Path(__file__).with_name("plain_script.py")
WHOLE_JOB = """
import resource, sys, time
from mazelab import Maze, generate, solve
from mazelab.course.report import save_picture
solve(generate(250, 250))._repr_png_()  # so that loading the libraries is not counted
side, file, clock = int(sys.argv[1]), sys.argv[2], [time.perf_counter()]
def lap(value): clock.append(time.perf_counter()); return value
lap(lap(generate(side, side, 0.1, 1)).save(file, overwrite=True))
lap(save_picture(lap(solve(lap(Maze.load(file)))), file + ".png"))
peak = next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1]
print(int(peak) * 1024, *(b - a for a, b in zip(clock, clock[1:])))
"""


def output(*words, **environment):
    environment["PYTHONDONTWRITEBYTECODE"] = ""  # an installed package has its bytecode
    settings = {"capture_output": True, "check": True, "env": os.environ | environment}
    return subprocess.run(list(map(str, words)), **settings).stdout.decode()


def run():
    table(
        "File to printed answer, `mazerunner astar`",
        "maze",
        "mazelab",
        "networkx",
        "first ever run",
    )
    with tempfile.TemporaryDirectory() as folder:
        for side in 10, 40, 300, 1000:
            file = Path(folder, f"{side}.txt")
            generate(side, side, 0.1, SEED).save(file)
            ours, theirs = ["mazerunner", "astar", "-input", file], [sys.executable, PLAIN, file]
            began = time.perf_counter()
            answer = output(*ours, NUMBA_CACHE_DIR=f"{folder}/empty-{side}")
            cold = time.perf_counter() - began
            assert answer.split("\n")[3] == output(*theirs).split("\n")[3]
            mine, peer = (best_of(lambda w=w: output(*w), seconds=2) for w in (ours, theirs))
            row(f"{side}×{side}", duration(mine), times(peer / mine), duration(cold))

        table("Other commands", "command", "time")
        for words in "mazegen 40 40", "mazegen 1000 1000", "mazegen 3000 3000", "mazelab part-b":
            extra = ["--out", folder] * words.startswith("mazelab")
            row(f"`{words}`", duration(best_of(lambda w=words, e=extra: output(*w.split(), *e))))


def scaling():
    steps = "generate", "write", "read", "solve (A*)", "draw"
    table("One process from generating to drawing", "maze", *steps, "peak memory")
    with tempfile.TemporaryDirectory() as folder:
        for side in 300, 950, 3000:
            figures = output(sys.executable, "-c", WHOLE_JOB, side, f"{folder}/maze.txt")
            peak, *laps = map(float, figures.split())
            row(f"{side}×{side}", *map(duration, laps), f"{peak / 1e6:,.0f} MB")
