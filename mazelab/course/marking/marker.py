"""Marking each student's folder, with as many students at a time as there are cores."""

import multiprocessing
import os
import signal
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazelab.course.marking import running
from mazelab.course.marking.cases import Case
from mazelab.course.marking.judging import Mistake, judge
from mazelab.course.marking.running import Run
from mazelab.support.progress import Progress

BUILD_SECONDS = 120
OUTPUT_KEPT = 2000  # characters of a wrong output


@dataclass(frozen=True)
class Scheme:
    """How every student is marked."""

    cases: list[Case]
    command: str
    build: str | None  # a command that is run once, first
    seconds: float  # for each case


@dataclass(frozen=True)
class Failure:
    reason: str
    output: str = ""
    errors: str = ""


Outcomes = list[Failure | None]  # one for each case; None earns the mark


def mark_all(folders: list[Path], scheme: Scheme, jobs: int) -> list[Outcomes]:
    """Each worker is a process with one command at a time, so it knows whose children are whose."""
    done = multiprocessing.Value("i", 0)
    with (
        multiprocessing.Pool(min(jobs, len(folders)), _begin_work, (scheme, done)) as pool,
        Progress("Marking", "runs", len(folders) * len(scheme.cases)) as progress,
    ):
        marking = pool.map_async(_mark, folders, chunksize=1)
        while not marking.ready():
            marking.wait(0.2)
            progress.update(done.value)
        return marking.get()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


_scheme: Scheme  # in a worker
_done: Any  # the number of runs so far, shared by the workers


def _begin_work(scheme: Scheme, done: Any) -> None:
    global _scheme, _done
    _scheme = scheme
    _done = done
    running.adopt_orphans()
    signal.signal(signal.SIGINT, lambda *_: None)  # the pool ends its workers, by SIGTERM
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # which lets `run` end its command


def _mark(folder: Path) -> Outcomes:
    unbuilt = _build(folder, _scheme.build) if _scheme.build else None
    outcomes = []
    for case in _scheme.cases:
        try:
            outcomes.append(unbuilt or _try_case(folder, case))
        except OSError as error:
            outcomes.append(Failure(f"It could not be started: {error.strerror}."))
        with _done.get_lock():
            _done.value += 1
    return outcomes


def _build(folder: Path, command: str) -> Failure | None:
    """A build that succeeds may leave a server running, as some build tools do. That is ended."""
    try:
        run = running.run(command, folder, BUILD_SECONDS)
    except OSError as error:
        return Failure(f"The build could not be started: {error.strerror}.")
    if run.status == 0:
        return None
    return _failure(f"The build failed. {run.fault or _ending(run.status)}", run)


def _try_case(folder: Path, case: Case) -> Failure | None:
    """The maze's file is new each time, so that a program which spoils it harms no other run."""
    with tempfile.TemporaryDirectory(prefix="mazelab-", ignore_cleanup_errors=True) as place:
        file = Path(place, "maze.txt")
        file.write_text(case.maze_text)
        command = running.with_arguments(_scheme.command, case.search, "-input", str(file))
        run = running.run(command, folder, _scheme.seconds)
    if run.fault:
        return _failure(run.fault, run)
    means_no_path = run.status == 1 and case.truth.shortest is None and run.output.strip()
    if run.status != 0 and not means_no_path:
        return _failure(_ending(run.status), run)
    try:
        judge(run.output, case.search, str(file), case.truth)
    except Mistake as mistake:
        return _failure(str(mistake), run)
    return None


def _ending(status: int) -> str:
    if status < 0:
        return f"It was ended by a signal: {signal.strsignal(-status)}."
    return f"It ended with exit status {status}."


def _failure(reason: str, run: Run) -> Failure:
    """Long lines are cut first, so that the figures after a long path are kept."""
    lines = [line if len(line) < 400 else f"{line[:400]} …" for line in run.output.splitlines()]
    return Failure(reason, output="\n".join(lines)[:OUTPUT_KEPT], errors=run.errors)
