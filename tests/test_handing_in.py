"""A student's copy of the workbook, and the written answers that come back."""

import hashlib
import re
import subprocess

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from mazelab import Maze, UsageError, generate, watch
from mazelab.course import workbook
from mazelab.course.answers import MAZE, WIDGET, Answers
from mazelab.course.cells import PLACEHOLDER
from mazelab.course.part_b import THIRTEEN
from mazelab.course.recipes import model_mazes, student_mazes
from tests.browsing import at, command, open_notebook, serve
from tests.oracle import SAMPLE
from tools.refresh import KERNEL, ROOT, execute


def shell(commands, folder):
    words = ["sh", "-ec", commands]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True)


def tagged(tag, text):
    return new_markdown_cell(text, metadata={"tags": [tag]})


def showing(*bundles):
    outputs = [new_output("display_data", bundle) for bundle in bundles]
    return new_code_cell("x", execution_count=1, outputs=outputs)


@pytest.fixture
def export(tmp_path):
    def export(*cells):
        nbformat.write(new_notebook(cells=[tagged("question", "## Why?"), *cells]), tmp_path / "n")
        return Answers(tmp_path / "n")

    return export


def test_prose_is_left_as_it_was_typed(export):
    typed = f"It is 3**10.\n\n1. one\n2. [two](https://example.org)\n\n```\n{SAMPLE}\n\n```"
    answers = export(new_markdown_cell(typed))
    assert (answers.text, answers.gaps) == (f"## Why?\n\n{typed}\n", [])


def test_mazes_and_views_are_exported_and_progress_is_not(export):
    widget = {WIDGET: {"model_id": "1"}}
    bars = [
        new_output("stream", name="stderr", text="Part B: 8%|"),
        new_output("stream", name="stdout", text="\rPart B: 8%|\r           \rprinted\n"),
    ]
    answers = export(
        new_markdown_cell("Because."),
        showing({MAZE: SAMPLE, "image/png": "", "text/plain": "Maze of 7×5 rooms"}),
        showing(widget | {"text/plain": "Part B: 8%|"}),
        new_code_cell("x", execution_count=1, outputs=bars),
        showing(widget | {"text/plain": ""}, {"text/html": "<img>", "text/plain": "new view"}),
        showing(widget | {"image/png": "", "text/plain": "old view"}),
        tagged("end", "Draw your own"),
        showing({"text/plain": "not an answer"}, {MAZE: SAMPLE, "text/plain": "an editor"}),
    )
    _, _, shown, *rest, drawn = answers.text.split("\n\n")
    assert Maze.parse(shown) == Maze.parse(drawn) == Maze.parse(SAMPLE)
    assert rest[:-1] == ["    printed", "    new view", "    old view"]
    assert answers.gaps == []


def test_a_progress_bar_that_was_saved_in_pieces_is_not_exported(export):
    pieces = "\rPart B: 8%|", "\r           ", "\r", "length ", "10\n"
    outputs = [new_output("stream", name="stdout", text=text) for text in pieces]
    outputs.insert(1, new_output("stream", name="stderr", text="a warning\n"))
    cell = new_code_cell("x", execution_count=1, outputs=outputs)
    assert export(new_markdown_cell("Because."), cell).text.endswith("Because.\n\n    length 10\n")


def test_whatever_is_missing_is_reported(export):
    error = new_output("error", ename="NameError", evalue="no maze", traceback=[])
    answers = export(
        new_markdown_cell(PLACEHOLDER),
        new_code_cell("x", execution_count=1, outputs=[error]),
        new_code_cell("x"),
        showing({"image/png": "", "text/plain": "Maze of 7×5 rooms"}),
    )
    causes = "no written answer", "NameError: no maze", "not been run", "only a picture"
    for gap, cause in zip(answers.gaps, causes, strict=True):
        assert cause in gap and "Why?" in gap


def test_a_maze_that_is_shown_or_drawn_in_jupyterlab_is_exported(page, tmp_path):
    workbook.copy(tmp_path, student=False)
    cells = [
        tagged("question", "## Design one"),
        new_code_cell("from mazelab import *\nMaze.load('../mazes/maze0.txt')"),
        new_code_cell("draw(generate(2, 1))"),
    ]
    file = tmp_path / "notebooks/mine.ipynb"
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), file)
    with serve(tmp_path) as address:
        open_notebook(page, address, file.name)
        command(page, "notebook:run-all-cells")
        scene = watch(generate(2, 1)).animation.lanes[0].scene
        page.mouse.click(*at(page.locator(".mz-player"), scene, 1, 0.5))
        expect(page.locator(".mz-outcome")).to_have_text("no path")
        page.wait_for_function(
            "jupyterapp.shell.currentWidget.model.toString().includes('|*|X|')", timeout=30_000
        )
        command(page, "docmanager:save")
    _, shown, drawn = Answers(file).text.split("\n\n")
    assert Maze.parse(shown) == Maze.parse(SAMPLE)
    assert Maze.parse(drawn) == Maze.parse(str(generate(2, 1)).replace("* X", "*|X"))


@pytest.fixture(scope="module")
def adas(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ada")
    workbook.copy(folder, student=True, seed="Ada Núñez")
    return folder


def test_the_handouts_commands_work_and_give_what_the_key_has(adas, tmp_path):
    handout = (adas / "ASSIGNMENT.md").read_text()
    testing, part_b, answers = re.findall(r"```sh\n(.*?)```", handout, re.DOTALL)
    assert shell(testing.splitlines()[0], adas).stdout.startswith("part_a: 0 of 39")
    assert "read the maze" in (adas / "marks/students/part_a/feedback.txt").read_text()
    assert SAMPLE in handout
    assert shell(part_b, adas).returncode == 0
    done = shell(answers, adas)
    assert done.returncode == 1
    assert done.stderr.count("no written answer") == 6
    assert (adas / "part_b/answers").read_text().count(PLACEHOLDER) == 6

    shell("mazelab part-b --seed 'ada  NU\u0301N\u0303EZ ' --out key", tmp_path)
    assert (tmp_path / "key/results").read_text() == (adas / "part_b/results").read_text()


def test_each_student_has_mazes_of_their_own(adas):
    model, bos = model_mazes(), student_mazes("bo")
    for name in THIRTEEN:
        assert len({Maze.load(adas / "mazes" / name), bos[name], model[name]}) == 3


def test_a_name_always_gives_the_same_mazes():
    """Or else a key would not match the copies that were handed out before."""
    text = "".join(map(str, student_mazes("bo").values()))
    assert hashlib.sha256(text.encode()).hexdigest().startswith("63858c4c0804")


def test_the_notebooks_that_use_the_thirteen_run_on_a_students_own(adas):
    ran = []
    for file in sorted(adas.glob("notebooks/*.ipynb")):
        notebook = nbformat.read(file, as_version=4)
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        if any(workbook.NAMES_THE_THIRTEEN.search(cell.source) for cell in code):
            assert not code[-1].outputs
            ran.append(execute(notebook, file.parent))
    assert len(ran) >= 2


def test_copying_again_keeps_to_the_students_mazes(adas):
    maze = adas / "mazes/bigmaze1.txt"
    text = maze.read_text()
    maze.unlink()
    assert workbook.copy(adas, student=True)[0] == 1 and maze.read_text() == text
    with pytest.raises(UsageError, match="not the maze for bo"):
        workbook.copy(adas, student=True, seed="bo")


def test_a_students_copy_is_not_laid_over_the_answers(tmp_path):
    workbook.copy(tmp_path, student=False)
    with pytest.raises(UsageError, match="holds answers"):
        workbook.copy(tmp_path, student=True)


def test_the_manuals_commands_for_handing_out_and_in_work(tmp_path):
    manual = (ROOT / "docs/teaching.md").read_text()
    lines = "".join(re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)).splitlines()
    commands = [line for line in lines if not line.startswith(("pip ", "mazelab lab"))]
    done = shell("\n".join(commands), tmp_path)
    assert done.stderr.count("no written answer") == 6
    assert done.stderr.count("has not been run") == 2  # the editors of questions 3 and 4
    assert done.stderr.count("\n") == 8
    assert {"results", "answers"} < {file.name for file in (tmp_path / "course/part_b").iterdir()}
