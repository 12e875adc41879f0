import csv
import subprocess

import networkx as nx
import pytest

from mazelab import Experiment, Maze
from mazelab.cli.mazerunner import main as mazerunner
from mazelab.course.answers import Answers
from mazelab.course.part_b import FIVE, THIRTEEN
from mazelab.course.recipes import model_mazes
from tests.oracle import MAZES, SAMPLE, as_networkx
from tools.refresh import ROOT

HAND_IN = ROOT / "notebooks/part_b"
STALE = "the hand-in is out of date; run: make hand-in"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


@pytest.mark.parametrize(("name", "maze"), model_mazes().items())
def test_the_mazes_are_those_of_the_recipe(name, maze):
    assert (MAZES / name).read_text() == str(maze), STALE
    assert nx.is_forest(as_networkx(maze)[0].to_undirected()) == name.startswith("nocycles")


def test_the_hand_in_is_up_to_date(tmp_path):
    subprocess.run(["mazelab", "part-b", "--out", tmp_path], check=True, cwd=tmp_path)
    written = Answers(ROOT / "notebooks/11-written-answers.ipynb").text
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


@pytest.fixture
def mazes(tmp_path):
    for name in "a/m.txt", "a/n.txt", "b/m.txt":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(SAMPLE)
    return tmp_path


def test_an_experiment_takes_a_folder_or_one_file(mazes):
    assert list(Experiment(str(mazes / "a")).results) == ["m.txt", "n.txt"]
    assert repr(Experiment(str(mazes / "a/m.txt"))) == "5 runs on 1 maze"


def test_files_of_one_name_are_told_apart(mazes):
    experiment = Experiment([mazes / "a/m.txt", mazes / "a/n.txt", mazes / "b/m.txt"])
    assert list(experiment.results) == ["a/m.txt", "n.txt", "b/m.txt"]
    experiment.write(mazes / "out")
    assert len(list(mazes.glob("out/**/*.txt"))) == 15


def test_a_new_hand_in_drops_the_old_pictures_and_nothing_else(mazes):
    Experiment(mazes / "a").write(mazes / "out")
    for name in "answers", "astar-notes.txt":
        (mazes / "out" / name).write_text("mine")
    Experiment(mazes / "b").write(mazes / "out")
    pictures = {f"{search}-m.txt" for search in FIVE}
    others = {"results", "figures.csv", "answers", "astar-notes.txt"}
    assert contents(mazes / "out").keys() == pictures | others


def test_a_hand_in_that_fails_half_way_changes_nothing(mazes):
    Experiment(mazes / "b").write(mazes / "out")
    before = contents(mazes / "out")
    (mazes / "out/best-n.txt").mkdir()
    with pytest.raises(OSError, match=r"best-n\.txt"):
        Experiment(mazes / "a").write(mazes / "out")
    assert contents(mazes / "out") == before
