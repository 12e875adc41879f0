"""The marks as files: the lecturer's table, and each student's page and file for Gradescope."""

import csv
import json
import os
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazelab.course.marking.cases import Case
from mazelab.course.marking.marker import Failure, Outcomes
from mazelab.course.part_b import FIVE
from mazelab.support.errors import UsageError
from mazelab.support.files import write_files
from mazelab.support.spreadsheet import as_text, csv_file

TABLE = "marks.csv"
LINES_SHOWN = 12  # of a program's output, and of its errors


@dataclass(frozen=True)
class Marks:
    """One student's."""

    student: str
    seed: int
    cases: list[Case]
    outcomes: Outcomes

    @property
    def score(self) -> int:
        return self.outcomes.count(None)

    @property
    def failures(self) -> list[tuple[Case, Failure]]:
        pairs = zip(self.cases, self.outcomes, strict=True)
        return [(case, failure) for case, failure in pairs if failure]

    def score_for(self, search: str) -> int:
        return self.most_for(search) - sum(case.search == search for case, _ in self.failures)

    def most_for(self, search: str) -> int:
        return sum(case.search == search for case in self.cases)


def folder_for(student: str, out: Path) -> Path:
    return out / "students" / student


def refuse_to_lose_marks(out: Path, students: list[str]) -> None:
    """The table is replaced whole, so marking one late student must not wipe out a class."""
    try:
        table = os.fsdecode((out / TABLE).read_bytes())
    except FileNotFoundError:
        return
    names = {*students, *map(as_text, students)}
    for row in list(csv.reader(table.splitlines(keepends=True)))[1:]:
        if row and row[0] not in names:
            raise UsageError(
                f"{out / TABLE} has marks for {_legible(row[0])}, who is not being marked now;"
                " give another --out"
            )


def write(out: Path, everyone: list[Marks]) -> None:
    rows: list[list[object]] = [["student", "score", "max_score", *FIVE, "seed"]]
    files = {}
    for marks in everyone:
        by_search = map(marks.score_for, FIVE)
        rows.append([marks.student, marks.score, len(marks.cases), *by_search, marks.seed])
        folder = folder_for(marks.student, out)
        files[folder / "feedback.txt"] = feedback(marks).encode()
        files[folder / "results.json"] = json.dumps(_gradescope(marks), indent=1).encode()
    write_files(files | {out / TABLE: csv_file(rows)})


def summary(marks: Marks) -> str:
    """The score, and a line for each case that was lost."""
    scores = ", ".join(f"{s} {marks.score_for(s)}/{marks.most_for(s)}" for s in FIVE)
    lines = [f"{marks.student}: {marks.score} of {len(marks.cases)} ({scores})"]
    reasons = {failure.reason for _, failure in marks.failures}
    if marks.score == 0 and len(reasons) == 1:
        lines.append(f"  every case: {reasons.pop()}")
    else:
        lines += [f"  {_title(case)}: {failure.reason}" for case, failure in marks.failures]
    return _legible("\n".join(lines)) + "\n"


def feedback(marks: Marks) -> str:
    """The summary, and in full each search's first lost case, unless its cause was shown."""
    parts = [summary(marks), f"To meet the same mazes again, mark with --seed {marks.seed}.\n"]
    searches = set()
    reasons = set()
    for case, failure in marks.failures:
        is_news = case.search not in searches and failure.reason not in reasons
        searches.add(case.search)
        if is_news:
            reasons.add(failure.reason)
            parts.append(f"{_title(case)}\n{'-' * len(_title(case))}\n{_in_full(case, failure)}")
    return "\n".join(parts)


def _gradescope(marks: Marks) -> dict[str, Any]:
    tests = [
        {
            "name": _title(case),
            "score": 0 if failure else 1,
            "max_score": 1,
            "status": "failed" if failure else "passed",
            "output": _in_full(case, failure) if failure else "",
            "output_format": "text",
        }
        for case, failure in zip(marks.cases, marks.outcomes, strict=True)
    ]
    return {"score": marks.score, "output": f"The mazes' seed is {marks.seed}.", "tests": tests}


def _title(case: Case) -> str:
    return f"{case.search}, {case.kind}"


def _in_full(case: Case, failure: Failure) -> str:
    quotes = {
        "It printed:": failure.output.rstrip().splitlines()[:LINES_SHOWN],
        "Its standard error ended with:": failure.errors.rstrip().splitlines()[-LINES_SHOWN:],
    }
    parts = [failure.reason]
    for heading, lines in quotes.items():
        if lines:
            parts += [heading, textwrap.indent("\n".join(lines), "    ")]
    parts += ["The maze, to paste into a file:", case.maze_text]
    return _legible("\n\n".join(parts))


def _legible(text: str) -> str:
    """What a program printed cannot drive the terminal that shows it."""
    return "".join(sign if sign.isprintable() or sign in "\n\t" else "\ufffd" for sign in text)
