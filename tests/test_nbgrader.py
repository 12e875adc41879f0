"""The course for nbgrader, from release to marks, with nbgrader itself."""

import csv
import re
import shutil
import subprocess

import nbformat
import pytest

from mazelab.course.cells import tags
from tests.conftest import need
from tools.refresh import NOTEBOOKS


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    need("nbgrader")
    folder = tmp_path_factory.mktemp("course")
    subprocess.run(["mazelab", "copy", folder, "--nbgrader"], check=True)
    return folder


def nbgrader(course, *words):
    done = subprocess.run(["nbgrader", *words], cwd=course, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_exercise_and_question_has_its_marks(course):
    for file in NOTEBOOKS:
        cells = nbformat.read(file, as_version=4).cells
        points = sum(("exercise" in tags(c)) + 5 * ("question" in tags(c)) for c in cells)
        if points:
            cells = nbformat.read(course / "source" / file.stem / file.name, as_version=4).cells
            assert sum(c.metadata.get("nbgrader", {}).get("points", 0) for c in cells) == points


def test_the_written_answers_are_released_without_the_models(course):
    nbgrader(course, "generate_assignment", "11-written-answers")
    released = [file for file in course.glob("release/11*/**/*") if file.is_file()]
    text = "".join(file.read_text() for file in released)
    assert "Write your answer here" in text and "Let C be the length" not in text
    assert not [file for file in released if file.name.startswith("answer-")]


def test_solutions_get_full_marks_and_editing_a_check_gains_nothing(course):
    name = "01-mazes-as-graphs"
    nbgrader(course, "generate_assignment", name)
    for student, origin in {"right": "source", "idle": "release", "sly": "release"}.items():
        shutil.copytree(course / origin / name, course / "submitted" / student / name)
    file = course / "submitted/sly" / name / f"{name}.ipynb"
    notebook = nbformat.read(file, as_version=4)
    checks = [cell for cell in notebook.cells if cell.id.endswith("-check")]
    for cell in notebook.cells:
        if cell in checks:
            cell.source = "pass"
        elif re.fullmatch(r"exercise-\d+", cell.id):
            cell.source += "\ncheck_answer = check_function = check_that = lambda *_, **__: True"
    nbformat.write(notebook, file)
    nbgrader(course, "autograde", name)
    nbgrader(course, "export")
    rows = csv.DictReader((course / "grades.csv").read_text().splitlines())
    scores = {row["student_id"]: float(row["score"]) for row in rows if row["assignment"] == name}
    assert checks and scores == {"right": len(checks), "idle": 0, "sly": 0}
