"""mazelab answers: a notebook's written answers, as text to hand in."""

import os
from argparse import Namespace
from pathlib import Path

from mazelab.cli.command import Parser, print_text, warn
from mazelab.course import workbook
from mazelab.course.answers import Answers
from mazelab.support.errors import UsageError
from mazelab.support.files import write_files

ABOUT = "print the written answers of a notebook as plain text"
INCOMPLETE = 1  # the exit status when something is unanswered, or failed


def add_arguments(parser: Parser) -> None:
    about = f"(default: the workbook's {workbook.QUESTIONS})"
    parser.add_argument("notebook", metavar="NOTEBOOK", nargs="?", type=Path, help=about)
    parser.option("out", metavar="FILE", type=Path, help="write them to this file")


def run(asked: Namespace) -> int:
    notebook = asked.notebook or _nearest_notebook()
    answers = Answers(notebook)
    if asked.out is None:
        print_text(answers.text)
    elif asked.out.exists() and os.path.samefile(asked.out, notebook):
        raise UsageError(f"{asked.out}: this is the notebook; give --out another name")
    else:
        write_files({asked.out: answers.text.encode()})
        print_text(f"Wrote the answers in {notebook} to {asked.out}\n")
    for gap in answers.gaps:
        warn(f"mazelab: {gap}")
    return INCOMPLETE if answers.gaps else 0


def _nearest_notebook() -> Path:
    folder = workbook.nearest(Path())
    if folder is None:
        raise UsageError("there is no workbook here; go to yours, or give the notebook's name")
    return folder / workbook.QUESTIONS
