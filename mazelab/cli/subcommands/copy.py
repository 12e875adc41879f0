"""mazelab copy: lay out the workbook in a folder."""

import shlex
from argparse import Namespace
from pathlib import Path

from mazelab.cli.command import Parser, print_text
from mazelab.course import workbook
from mazelab.support.errors import UsageError
from mazelab.support.text import counted

ABOUT = "lay out notebooks/ and mazes/, never replacing a file"


def add_arguments(parser: Parser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.option("student", action="store_true", help="leave out solutions and model answers")
    parser.option("seed", metavar="NAME", help="with --student: thirteen mazes of NAME's own")
    parser.option("nbgrader", action="store_true", help="lay out a course for nbgrader instead")


def run(asked: Namespace) -> int:
    if asked.nbgrader and asked.student:
        raise UsageError("nbgrader makes the students' notebooks itself; leave out --student")
    if asked.seed is not None and not asked.student:
        raise UsageError(
            "--seed goes with --student, as the model answers are about the model's mazes;"
            " for a student's key, use: mazelab part-b --seed NAME"
        )
    folder = shlex.quote(str(asked.folder))
    if asked.nbgrader:
        from mazelab.course.nbgrader_course import course_files

        added, kept = workbook.add_missing(asked.folder, course_files())
        advice = f"To begin: cd {folder} && nbgrader generate_assignment 00-start-here"
    else:
        added, kept = workbook.copy(asked.folder, asked.student, asked.seed)
        advice = f"To open it: mazelab lab {folder}"
    print_text(f"Added {counted(added, 'file')} to {asked.folder}, and left {kept} as they were.\n")
    print_text(f"{advice}\n")
    return 0
