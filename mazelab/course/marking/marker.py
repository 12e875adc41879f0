"""Marking each student's folder, with as many students at a time as there are cores."""

import os
import signal
import sys
import tempfile
from collections import deque
from dataclasses import dataclass
from multiprocessing import Pipe, Process
from multiprocessing.connection import wait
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
WORKER_LOST = Failure("The process that was marking it was ended, perhaps for want of memory.")


def mark_all(folders: list[Path], scheme: Scheme, jobs: int) -> list[Outcomes]:
    """Each student has a worker: a process whose children can only be that student's."""
    outcomes: dict[Path, Outcomes] = {folder: [] for folder in folders}
    waiting = deque(folders)
    workers: dict[Any, tuple[Path, Process]] = {}  # by the pipe on which each reports
    done = 0
    try:
        with Progress("Marking", "runs", len(folders) * len(scheme.cases)) as progress:
            while waiting or workers:
                while waiting and len(workers) < jobs:
                    folder = waiting.popleft()
                    pipe, worker = _start_worker(folder, scheme, first=len(outcomes[folder]))
                    workers[pipe] = folder, worker
                for pipe in wait(list(workers)):
                    folder, worker = workers[pipe]
                    outcome = _receive(pipe)
                    outcomes[folder].append(outcome)
                    is_marked = len(outcomes[folder]) == len(scheme.cases)
                    if is_marked or outcome is WORKER_LOST:
                        del workers[pipe]
                        worker.join()
                    if outcome is WORKER_LOST and not is_marked:
                        waiting.appendleft(folder)
                    done += 1
                    progress.update(done)
    finally:
        for _, worker in workers.values():
            worker.terminate()
            worker.join()
    return list(outcomes.values())


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _start_worker(folder: Path, scheme: Scheme, first: int) -> tuple[Any, Process]:
    receiving, sending = Pipe(duplex=False)
    worker = Process(target=_work, args=(folder, scheme, first, sending))
    worker.start()
    sending.close()
    return receiving, worker


def _receive(pipe: Any) -> Failure | None:
    try:
        return pipe.recv()
    except EOFError:
        return WORKER_LOST


def _work(folder: Path, scheme: Scheme, first: int, pipe: Any) -> None:
    """Send the outcome of each case from the `first` on."""
    running.adopt_orphans()
    signal.signal(signal.SIGINT, lambda *_: None)  # `mark_all` ends its workers by SIGTERM,
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # which lets `run` end its command
    unbuilt = _build(folder, scheme.build) if scheme.build else None
    for case in scheme.cases[first:]:
        try:
            outcome = unbuilt or _try_case(folder, scheme, case)
        except OSError as error:
            outcome = Failure(f"It could not be started: {error.strerror}.")
        pipe.send(outcome)


def _build(folder: Path, command: str) -> Failure | None:
    """A build that succeeds may leave a server running, as some build tools do. That is ended."""
    try:
        run = running.run(command, folder, BUILD_SECONDS)
    except OSError as error:
        return Failure(f"The build could not be started: {error.strerror}.")
    if run.status == 0:
        return None
    return _failure(f"The build failed. {run.fault or _ending(run.status)}", run)


def _try_case(folder: Path, scheme: Scheme, case: Case) -> Failure | None:
    """The maze's file is new each time, so that a program which spoils it harms no other run."""
    with tempfile.TemporaryDirectory(prefix="mazelab-", ignore_cleanup_errors=True) as place:
        file = Path(place, "maze.txt")
        file.write_text(case.maze_text)
        command = running.with_arguments(scheme.command, case.search, "-input", str(file))
        run = running.run(command, folder, scheme.seconds)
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
    if status - 128 in signal.valid_signals():
        name = signal.strsignal(status - 128)
        return f"It ended with exit status {status}, which is how a shell reports: {name}."
    return f"It ended with exit status {status}."


def _failure(reason: str, run: Run) -> Failure:
    """Long lines are cut first, so that the figures after a long path are kept."""
    lines = [line if len(line) < 400 else f"{line[:400]} …" for line in run.output.splitlines()]
    return Failure(reason, output="\n".join(lines)[:OUTPUT_KEPT], errors=run.errors)
