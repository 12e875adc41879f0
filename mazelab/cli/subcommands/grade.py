"""mazelab grade: mark Part A, in any language."""

import os
import secrets
import tempfile
from argparse import Namespace
from pathlib import Path

from mazelab.cli.command import Parser, print_text, require, warn, whole
from mazelab.support.errors import UsageError, whole_number
from mazelab.support.text import brief, counted

ABOUT = "mark Part A by running each student's program; this is not a sandbox"


def add_arguments(parser: Parser) -> None:
    about = "holds a folder for each student"
    parser.add_argument("submissions", metavar="SUBMISSIONS", type=Path, help=about)
    about = "is run in each folder, with ALG -input FILE added"
    parser.option("run", metavar="COMMAND", required=True, help=about)
    parser.option("build", metavar="COMMAND", help="is run once in each folder, first")
    parser.option("single", action="store_true", help="SUBMISSIONS is one student's own folder")
    parser.option("out", metavar="FOLDER", type=Path, default=Path("marks"), help="(marks)")
    parser.option("seed", metavar="N", type=whole, help="the same seed gives the same mazes")
    parser.option("timeout", metavar="SECONDS", type=float, default=10, help="for each run (10)")
    parser.option("jobs", metavar="N", type=whole, help="students at a time (one for each core)")


def run(asked: Namespace) -> int:
    require("psutil", "psutil")
    from mazelab.course.marking import marker, reports
    from mazelab.course.marking.cases import cases

    if not asked.run.strip():
        raise UsageError('--run needs a command, such as "java MazeRunner"')
    if not asked.timeout > 0:
        raise UsageError(f"--timeout must be more than 0 seconds, not {asked.timeout:g}")
    jobs = marker.cores() if asked.jobs is None else whole_number("--jobs", asked.jobs, least=1)
    folders = _folders(asked.submissions, asked.out, asked.single)
    reports.refuse_to_lose_marks(asked.out, list(folders))
    _make_sure_of(asked.out)

    seed = secrets.randbelow(10**9) if asked.seed is None else asked.seed
    scheme = marker.Scheme(cases(seed), asked.run, asked.build, asked.timeout)
    outcomes = marker.mark_all(list(folders.values()), scheme, jobs)
    everyone = [
        reports.Marks(student, seed, scheme.cases, theirs)
        for student, theirs in zip(folders, outcomes, strict=True)
    ]
    reports.write(asked.out, everyone)

    first = everyone[0]
    page = reports.folder_for(first.student, asked.out) / "feedback.txt"
    if len(everyone) == 1:
        print_text(f"{reports.summary(first)}The details are in {page}\n")
        return 0
    scores = [marks.score for marks in everyone]
    print_text(
        f"Marked {len(everyone):,} students with seed {seed}: from {min(scores)} to {max(scores)}"
        f" of {len(scheme.cases)}. The marks are in {asked.out / reports.TABLE}\n"
    )
    if not any(scores):
        warn(f"mazelab: nobody scored, so the commands may be wrong; see {page}")
    return 0


def _folders(submissions: Path, out: Path, is_single: bool) -> dict[str, Path]:
    """Each student's folder, by its name. A folder with only files in it is one student's."""
    entries = [
        entry
        for entry in sorted(submissions.iterdir())
        if not entry.name.startswith((".", "__"))
        and not Path(os.path.realpath(out)).is_relative_to(os.path.realpath(entry))
    ]
    if not entries:
        raise UsageError(f"{submissions}: there is nothing to mark in this folder")
    folders = {entry.name: entry for entry in entries if entry.is_dir()}
    if is_single or not folders:
        return {Path(os.path.abspath(submissions)).name: submissions}
    if loose := [entry.name for entry in entries if not entry.is_dir()]:
        warn(
            f"mazelab: left out {counted(len(loose), 'file')} in no student's folder"
            f" ({brief(', '.join(loose), 60)}); to mark {submissions} as one student, add --single"
        )
    return folders


def _make_sure_of(out: Path) -> None:
    """Find out now, and not after the marking, that the marks cannot be written."""
    out.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=out).close()
