"""Running a student's command, so that whatever goes wrong with it ends with it.

This guards against accidents. It is not a sandbox: the command can do whatever its user can.
"""

import ctypes
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import psutil

OUTPUT_LIMIT = 10**6  # bytes on standard output
ERRORS_LIMIT = 10**8  # bytes on standard error, which is the place for a student's notes
MEMORY_LIMIT = 2 * 10**9  # bytes
GLANCE = 0.05  # seconds between looks at a running command
GRACE = 0.25  # seconds for a command's helpers to end by themselves after it
ERRORS_KEPT = 2000  # bytes, from the end
PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Run:
    output: str
    errors: str
    status: int  # negative for the signal that ended it
    fault: str | None  # a limit that it broke


def adopt_orphans() -> None:
    """On Linux, become the parent of whatever a command leaves behind, however it detaches."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def with_arguments(command: str, *arguments: str) -> str:
    quote = shlex.join if os.name == "posix" else subprocess.list2cmdline
    return f"{command.strip()} {quote(arguments)}"


def run(command: str, folder: Path, seconds: float) -> Run:
    """Run a shell command. This process must have no other children, as it ends them all."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(
            command,
            shell=True,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=errors,
            start_new_session=True,
        )
        guard = Guard(process, output, errors, seconds)
        try:
            guard.start()
            process.wait()
        finally:
            guard.finish()
            left_children = _end_the_rest(process)
        fault = guard.fault or guard.flood()
        if left_children and not fault:
            fault = "It left a process running when it ended."
        output.seek(0)
        errors.seek(max(0, _size(errors) - ERRORS_KEPT))
        return Run(
            output=output.read(OUTPUT_LIMIT).decode("utf-8-sig", "replace"),
            errors=errors.read(ERRORS_KEPT).decode("utf-8", "replace"),
            status=process.returncode,
            fault=fault,
        )


class Guard(threading.Thread):
    """Kills the process if it breaks a limit, and keeps the reason in `fault`."""

    def __init__(
        self, process: subprocess.Popen[bytes], output: IO[bytes], errors: IO[bytes], seconds: float
    ) -> None:
        super().__init__()
        self.process = process
        self.output = output
        self.errors = errors
        self.seconds = seconds
        self.fault: str | None = None
        self._is_over = threading.Event()

    def run(self) -> None:
        deadline = time.monotonic() + self.seconds
        while not self.fault and not self._is_over.wait(GLANCE):
            if time.monotonic() > deadline:
                self.fault = f"It was still running after {self.seconds:g} s."
            elif _memory_of_children() > MEMORY_LIMIT:
                self.fault = f"It took more than {MEMORY_LIMIT / 10**9:g} GB of memory."
            else:
                self.fault = self.flood()
        if self.fault:
            _kill_children()

    def flood(self) -> str | None:
        if _size(self.output) > OUTPUT_LIMIT:
            return f"It printed more than {OUTPUT_LIMIT // 10**6} MB."
        if _size(self.errors) > ERRORS_LIMIT:
            return f"It printed more than {ERRORS_LIMIT // 10**6} MB on standard error."
        return None

    def finish(self) -> None:
        self._is_over.set()
        if self.is_alive():
            self.join()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _memory_of_children() -> int:
    total = 0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += child.memory_info().rss
    return total


def _kill_children() -> None:
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            child.kill()


def _end_the_rest(process: subprocess.Popen[bytes]) -> bool:
    """End whatever the command started. Says whether anything was still running."""
    if process.poll() is None:  # the marking itself was interrupted
        _kill_children()
        process.wait()
    if sys.platform == "win32":
        return False
    any_left = False
    deadline = time.monotonic() + GRACE
    with suppress(ChildProcessError):  # raised once there are no children
        while True:
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            if time.monotonic() > deadline:
                any_left = True
                _kill_children()
            time.sleep(0.005)
    with suppress(ProcessLookupError, PermissionError):  # where orphans cannot be adopted
        os.killpg(process.pid, signal.SIGKILL)
        any_left = True
    return any_left
