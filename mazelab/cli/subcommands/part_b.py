"""mazelab part-b: run the five searches on a set of mazes, and write the hand-in."""

import os
import tempfile
from argparse import Namespace
from pathlib import Path

from mazelab.cli.command import BAD_INPUT, Parser, print_text, warn
from mazelab.course import workbook
from mazelab.support.errors import UsageError
from mazelab.support.text import counted

ABOUT = "write results, pictures and figures.csv"


def add_arguments(parser: Parser) -> None:
    about = "a folder of .txt mazes (default: the workbook's thirteen)"
    parser.add_argument("folder", metavar="MAZE_FOLDER", nargs="?", type=Path, help=about)
    parser.option("out", metavar="FOLDER", type=Path, default=Path("part_b"), help="(part_b)")
    parser.option("seed", metavar="NAME", help="make the key: use this student's own thirteen")


def run(asked: Namespace) -> int:
    from mazelab.course.part_b import THIRTEEN, maze_files
    from mazelab.course.recipes import student_mazes

    if asked.seed is None:
        folder = asked.folder or (workbook.nearest(Path()) or workbook.original()) / "mazes"
        files = maze_files(folder) if asked.folder else [folder / name for name in THIRTEEN]
        if os.path.realpath(asked.out) == os.path.realpath(folder):
            raise UsageError(
                f"{asked.out}: the pictures would be mixed with the mazes; give another --out"
            )
        return _hand_in(files, f"in {folder}", asked.out)
    if asked.folder:
        raise UsageError("--seed makes the mazes; leave out either that or MAZE_FOLDER")
    with tempfile.TemporaryDirectory() as place:
        for name, maze in student_mazes(asked.seed).items():
            maze.save(Path(place, name))
        return _hand_in([Path(place, name) for name in THIRTEEN], f"for {asked.seed}", asked.out)


def _hand_in(files: list[Path], origin: str, out: Path) -> int:
    from mazelab.course.part_b import Experiment

    experiment = Experiment(files)
    for fault in experiment.faults:
        warn(f"mazelab: {fault}")
    if experiment.results:
        experiment.write(out)
        mazes = counted(len(experiment.results), "maze")
        print_text(f"Wrote the results of {mazes} {origin} to {out}\n")
    return BAD_INPUT if experiment.faults else 0
