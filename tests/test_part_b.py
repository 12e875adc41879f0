import csv
import subprocess

import networkx as nx
import pytest

from mazelab import Maze
from mazelab.cli.mazerunner import main as mazerunner
from mazelab.course.part_b import FIVE, THIRTEEN
from mazelab.course.workbook import answers
from tests.oracle import MAZES, SAMPLE, as_networkx
from tools.recipes import part_b_mazes
from tools.refresh import ROOT

HAND_IN = ROOT / "notebooks/part_b"
STALE = "the hand-in is out of date; run: make hand-in"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


@pytest.mark.parametrize(("name", "maze"), part_b_mazes().items())
def test_the_mazes_are_those_of_the_recipe(name, maze):
    assert (MAZES / name).read_text() == str(maze), STALE
    assert nx.is_forest(as_networkx(maze)[0].to_undirected()) == name.startswith("nocycles")


def test_the_hand_in_is_up_to_date(tmp_path):
    subprocess.run(["mazelab", "part-b", "--out", tmp_path], check=True, cwd=tmp_path)
    written = answers(ROOT / "notebooks/11-written-answers.ipynb")
    assert contents(HAND_IN) == contents(tmp_path) | {"answers": written.encode()}, STALE
    assert len(contents(HAND_IN)) == 65 + 3
    assert Maze.load(HAND_IN / "astar-bigmaze1.txt") == Maze.load(MAZES / "bigmaze1.txt")


def test_results_are_what_mazerunner_prints(capfd, monkeypatch):
    monkeypatch.chdir(MAZES)
    for name in THIRTEEN:
        for search in FIVE:
            mazerunner([search, "-input", name])
    assert capfd.readouterr().out == (HAND_IN / "results").read_text()


def test_any_folder_will_do(tmp_path):
    files = {"m10.txt": SAMPLE, "m9.txt": (MAZES / "maze2.txt").read_text(), "=1+1.txt": SAMPLE}
    for name, text in (files | {"broken.txt": SAMPLE.replace("X", " "), "README.md": "#"}).items():
        (tmp_path / name).write_text(text)
    done = subprocess.run(["mazelab", "part-b", "."], cwd=tmp_path, capture_output=True, text=True)
    assert (
        done.returncode == 2
        and done.stderr.count("\n") == 1
        and "broken.txt: line 2" in done.stderr
    )
    rows = list(csv.DictReader((tmp_path / "part_b/figures.csv").read_text().splitlines()))
    lengths = [(row["maze"], row["length"]) for row in rows if row["search"] == "bfs"]
    assert lengths == [("'=1+1.txt", "10"), ("m9.txt", "inf"), ("m10.txt", "10")]
