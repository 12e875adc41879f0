"""The written answers in a notebook, as one text to hand in."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from mazelab.course.cells import PLACEHOLDER, read_notebook, tags
from mazelab.support.errors import UsageError
from mazelab.support.text import brief

MAZE = "text/x-maze"
WIDGET = "application/vnd.jupyter.widget-view+json"
SIZE_OF_A_MAZE = re.compile(r"Maze of \d+×\d+ rooms.*")  # all the text that an older notebook has


class Answers:
    """`text` has the prose as it was typed, and what the cells showed, as last saved.

    It runs from the first cell tagged "question" to one tagged "end", and takes in any maze that
    was drawn after that. `gaps` says what the text lacks.
    """

    def __init__(self, file: Path) -> None:
        self.gaps: list[str] = []
        self._parts: list[str] = []
        before, questions, after = _sections(read_notebook(file).cells)
        if not questions:
            raise UsageError(f'{file}: no cell is tagged "question", so it has no answers')
        for cell in before:
            self._note_errors(cell, "before the first question")
        for question, *cells in questions:
            self._add_question(question, cells)
        outputs = [output.get("data", {}) for cell in after for output in cell.get("outputs", ())]
        if mazes := [_indented(data[MAZE]) for data in outputs if data.get(MAZE)]:
            self._parts += ["## Mazes from the end of the notebook", *mazes]
        self.text = "\n\n".join(part for part in self._parts if part.strip()) + "\n"

    def _add_question(self, question: Any, cells: list[Any]) -> None:
        title = brief(question.source.lstrip("# ").replace("\\", ""), 40)
        where = f'under "{title}"'
        prose = [cell.source for cell in cells if cell.cell_type != "code"]
        if not "".join(prose).replace(PLACEHOLDER, "").strip():
            self.gaps.append(f"there is no written answer {where}")
        for cell in question, *cells:
            if cell.cell_type == "code":
                self._add_outputs(cell, where)
            else:
                self._parts.append(cell.source.strip("\n"))
            if cell.get("attachments"):
                self.gaps.append(f"a pasted picture {where} cannot go into plain text")

    def _add_outputs(self, cell: Any, where: str) -> None:
        self._note_errors(cell, where)
        if cell.source.strip() and cell.execution_count is None and not cell.outputs:
            self.gaps.append(f"a cell {where} has not been run; run it, and save the notebook")
        for output in _with_streams_joined(cell.outputs):
            text = _text_of(output)
            if "image/png" in output.get("data", {}) and SIZE_OF_A_MAZE.fullmatch(text):
                self.gaps.append(f"a maze {where} is only a picture; run its cell again, and save")
            self._parts.append(_indented(text))

    def _note_errors(self, cell: Any, where: str) -> None:
        for output in cell.get("outputs", ()):
            if output.output_type == "error":
                self.gaps.append(f"a cell {where} failed with {brief(_text_of(output), 80)}")


def _sections(cells: list[Any]) -> tuple[list[Any], list[list[Any]], list[Any]]:
    """The cells before the questions, those of each question, and those after an "end"."""
    before: list[Any] = []
    questions: list[list[Any]] = []
    after: list[Any] = []
    section = before
    for cell in cells:
        if "question" in tags(cell):
            section = []
            questions.append(section)
        elif "end" in tags(cell):
            section = after
        section.append(cell)
    return before, questions, after


def _with_streams_joined(outputs: list[Any]) -> Iterator[Any]:
    """A notebook that was run by nbconvert holds what was printed in pieces, even within a line."""
    shown = (output for output in outputs if output.get("name") != "stderr")
    for kind, group in groupby(shown, lambda output: output.output_type):
        if kind == "stream":
            first, *rest = group
            first.text += "".join(piece.text for piece in rest)
            yield first
        else:
            yield from group


def _text_of(output: Any) -> str:
    """Nothing for a progress bar: a line that was written over, or a widget with no picture."""
    if output.output_type == "error":
        return f"{output.ename}: {output.evalue}"
    if output.output_type == "stream":
        lines = output.text.split("\n")
        return "\n".join(line.rstrip("\r").rpartition("\r")[2].rstrip() for line in lines)
    data = output.data
    if MAZE in data:
        return data[MAZE]
    if WIDGET in data and "image/png" not in data:
        return ""
    return data.get("text/markdown") or data.get("text/latex") or data.get("text/plain", "")


def _indented(text: str) -> str:
    return textwrap.indent(text.rstrip(), "    ")
