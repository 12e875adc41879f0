"""The workbook as a course for nbgrader, in which each notebook with work in it is an assignment.

An exercise becomes two cells: the student's, and a locked test that nbgrader puts back before it
marks. A written question gets a cell that is marked by hand.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell

import mazelab
from mazelab.course.cells import PLACEHOLDER, notebook_file, read_notebook, tags
from mazelab.course.workbook import Files, files_in, is_model_work, original

EXERCISE_POINTS = 1
QUESTION_POINTS = 5
CONFIG = f'''\
c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "mazelab"
c.ClearSolutions.code_stub = {{"python": ""}}  # an exercise brings its own stub
c.ClearSolutions.text_stub = "{PLACEHOLDER}"
c.ExecutePreprocessor.timeout = 120  # seconds for a cell
'''
PYTHON_BLOCK = re.compile(r"```python\n(.*)\n```", re.DOTALL)
LINK_TO_A_NOTEBOOK = re.compile(r"\[([^\]]*)\]\([\w-]+\.ipynb[^)]*\)")


def course_files() -> Files:
    """An assignment's folder must hold all that it needs, so each has the mazes."""
    mazes = files_in(original(), "mazes/*")
    files = {Path("nbgrader_config.py"): CONFIG.encode()}
    for file in sorted(original().glob("notebooks/*.ipynb")):
        notebook = read_notebook(file)
        if any({"exercise", "question"} & tags(cell) for cell in notebook.cells):
            notebook.cells = [_moved(cell) for cell in _cells(notebook.cells)]
            folder = Path("source", file.stem)
            files[folder / file.name] = notebook_file(notebook)
            files |= {
                folder / name: data for name, data in mazes.items() if not is_model_work(name)
            }
    return files


def _cells(cells: list[Any]) -> Iterator[Any]:
    exercises = questions = 0
    for place, cell in enumerate(cells):
        if "exercise" in tags(cell):
            exercises += 1
            solution = next(later for later in cells[place:] if "solution" in tags(later))
            yield from _exercise(f"exercise-{exercises}", cell.source, solution.source)
        elif "question" in tags(cell):
            questions += 1
            yield _for_nbgrader(cell, cell.id, locked=True)
            yield from _answer(f"question-{questions}", cells[place + 1 :])
        elif not {"solution", "answer"} & tags(cell):
            yield cell


def _exercise(name: str, stub: str, solution: str) -> Iterator[Any]:
    """The student's cell ends at the last `...`. The test is the rest, with its own imports."""
    *statements, check = ast.parse(stub).body
    blanks = [statement for statement in statements if _has_a_blank(statement)]
    end = (blanks or statements)[-1].end_lineno  # code that is to be mended has no blank
    lines = stub.splitlines()
    theirs = "\n".join(lines[:end])
    given = "\n".join(lines[end : check.lineno - 1]).strip()
    (code,) = PYTHON_BLOCK.findall(solution)
    yield _for_nbgrader(new_code_cell(f"{theirs}\n{_hidden(code)}"), name, solution=True)

    verdict = f"verdict = {ast.get_source_segment(stub, check)}"
    test = f"{given}\n{verdict}\ndisplay(verdict)\nassert verdict".strip()
    used = {node.id for node in ast.walk(ast.parse(test)) if isinstance(node, ast.Name)}
    if ours := sorted(used & set(dir(mazelab))):
        test = f"from mazelab import {', '.join(ours)}\n\n{test}"
    yield _for_nbgrader(new_code_cell(test), f"{name}-check", locked=True, points=EXERCISE_POINTS)


def _has_a_blank(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(statement))


def _answer(name: str, following: list[Any]) -> Iterator[Any]:
    """A cell for the prose and one for the evidence. They hold the model answer until release."""
    model: dict[str, list[str]] = {"markdown": [], "code": []}
    for cell in following:
        if {"question", "end"} & tags(cell):
            break
        if "answer" in tags(cell):
            model[cell.cell_type].append(cell.source)
    prose = new_markdown_cell(_hidden("\n\n".join(model["markdown"])))
    yield _for_nbgrader(prose, name, solution=True, points=QUESTION_POINTS)
    code = "\n\n".join(model["code"])
    evidence = new_code_cell(f"# Your evidence\n{_hidden(code)}")
    yield _for_nbgrader(evidence, f"{name}-evidence", solution=True)


def _hidden(source: str) -> str:
    return f"### BEGIN SOLUTION\n{source}\n### END SOLUTION"


def _for_nbgrader(
    cell: Any, name: str, *, solution: bool = False, locked: bool = False, points: int = 0
) -> Any:
    cell.id = name
    cell.metadata["nbgrader"] = {
        "schema_version": 3,
        "grade_id": name,
        "grade": points > 0,
        "solution": solution,
        "locked": locked,
        "task": False,
    }
    if points:
        cell.metadata["nbgrader"]["points"] = points
    return cell


def _moved(cell: Any) -> Any:
    """The cell as it must be beside mazes/, away from the other notebooks."""
    cell.source = cell.source.replace("../mazes", "mazes")
    if cell.cell_type == "markdown":
        cell.source = LINK_TO_A_NOTEBOOK.sub(r"\1", cell.source)
    else:
        cell.update(outputs=[], execution_count=None)
    return cell
