"""The workbook as files: where it is, and copies of it."""

import os
import re
from pathlib import Path
from typing import Any

from mazelab.course.cells import PLACEHOLDER, notebook_file, read_notebook, tags
from mazelab.support.errors import UsageError
from mazelab.support.files import write_file

FIRST = "notebooks/00-start-here.ipynb"
QUESTIONS = "notebooks/11-written-answers.ipynb"
MODEL_WORK = "notebooks/part_b/*", "mazes/answer-*"  # left out of a student's copy
HANDOUT = Path(__file__).with_name("handout")  # goes at the top of every copy
SEED = "seed.txt"  # in a copy whose thirteen mazes are a student's own: that student's name
NAMES_THE_THIRTEEN = re.compile("THIRTEEN|bigmaze|nocycles")

Files = dict[Path, bytes]  # by their names within a folder


def original() -> Path:
    """Where notebooks/ and mazes/ are as they came: in the wheel, or in the checkout."""
    package = Path(__file__).parents[1]
    return package / "workbook" if (package / "workbook").is_dir() else package.parent


def nearest(folder: Path) -> Path | None:
    """The workbook that this folder is in, or else the only one directly inside it."""
    folder = Path(os.path.realpath(folder, strict=True))
    for place in folder, *folder.parents:
        if (place / FIRST).is_file():
            return place
    inside = [first.parents[1] for first in folder.glob(f"*/{FIRST}")]
    return inside[0] if len(inside) == 1 else None


def files_in(folder: Path, *patterns: str) -> Files:
    """The files that match, apart from checkpoints and caches."""
    found = sorted(file for pattern in patterns for file in folder.glob(pattern) if file.is_file())
    names = [file.relative_to(folder) for file in found]
    return {
        name: (folder / name).read_bytes()
        for name in names
        if not any(part.startswith((".", "__")) for part in name.parts)
    }


def is_model_work(name: Path) -> bool:
    return any(name.match(pattern) for pattern in MODEL_WORK)


def copy(folder: Path, student: bool, seed: str | None = None) -> tuple[int, int]:
    """Add the files that the folder lacks. Gives how many were added, and how many left alone.

    `seed` is the name of a student who is to have thirteen mazes of their own.
    """
    files = files_in(original(), "notebooks/**/*", "mazes/*") | files_in(HANDOUT, "**/*")
    if student:
        _refuse_if_it_has_answers(folder)
        if seed is None and (folder / SEED).is_file():
            seed = os.fsdecode((folder / SEED).read_bytes())
        files = {name: data for name, data in files.items() if not is_model_work(name)}
        for name in files:
            if name.suffix == ".ipynb":
                files[name] = as_homework(original() / name, has_own_mazes=seed is not None)
    if seed is not None:
        files |= _own_mazes(folder, seed)
    return add_missing(folder, files)


def add_missing(folder: Path, files: Files) -> tuple[int, int]:
    """Write the files that the folder lacks. Gives how many it lacked, and how many it had."""
    missing = [name for name in files if not os.path.lexists(folder / name)]
    for name in missing:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / name, files[name], overwrite=False)
    return len(missing), len(files) - len(missing)


def _refuse_if_it_has_answers(folder: Path) -> None:
    """A copy replaces nothing, so one laid over a full copy would keep the answers."""
    giveaways = files_in(original(), "notebooks/part_b/answers", "mazes/answer-*")
    for name, data in files_in(folder, "notebooks/*.ipynb", *MODEL_WORK).items():
        if giveaways.get(name) == data or (
            name.suffix == ".ipynb" and _has_solutions(folder / name)
        ):
            raise UsageError(
                f"{folder / name} holds answers, and a copy replaces no file;"
                " make the students' copy in a new folder"
            )


def _has_solutions(file: Path) -> bool:
    try:
        return any("solution" in tags(cell) for cell in read_notebook(file).cells)
    except UsageError:
        return False


def _own_mazes(folder: Path, seed: str) -> Files:
    from mazelab.course.recipes import student_mazes  # NumPy loads only now
    from mazelab.maze.maze import Maze

    files = {Path(SEED): os.fsencode(f"{seed.strip()}\n")}
    for name, maze in student_mazes(seed).items():
        file = folder / "mazes" / name
        if file.exists() and Maze.load(file) != maze:
            raise UsageError(
                f"{file} is not the maze for {seed.strip()}, and a copy replaces no file;"
                " delete it, or make the copy in a new folder"
            )
        files[Path("mazes", name)] = str(maze).encode()
    return files


def as_homework(file: Path, has_own_mazes: bool) -> bytes:
    """The notebook without its solutions, and with room for an answer after each question."""
    from nbformat.v4 import new_markdown_cell

    notebook = read_notebook(file)
    cells = []
    for cell in notebook.cells:
        if not {"solution", "answer"} & tags(cell):
            cells.append(cell)
        if "question" in tags(cell):
            metadata = {"tags": ["answer"]}
            cells.append(new_markdown_cell(PLACEHOLDER, id=f"{cell.id}-yours", metadata=metadata))
    notebook.cells = cells
    if has_own_mazes:
        _clear_outputs_of_the_thirteen([cell for cell in cells if cell.cell_type == "code"])
    return notebook_file(notebook)


def _clear_outputs_of_the_thirteen(cells: list[Any]) -> None:
    """From the first cell that uses those mazes on, what is stored may be true only of ours."""
    is_outdated = False
    for cell in cells:
        is_outdated = is_outdated or bool(NAMES_THE_THIRTEEN.search(cell.source))
        if is_outdated:
            cell.update(outputs=[], execution_count=None)
