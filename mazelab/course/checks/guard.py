"""Running a student's code so that it can neither hang a check nor bury the verdict."""

import io
import sys
from bdb import Bdb, BdbQuit
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any

from mazelab.engine import timer
from mazelab.engine.faults import explain
from mazelab.engine.limits import BYTES_EACH, Budget
from mazelab.engine.watchdog import Watchdog
from mazelab.support.errors import LimitError

PATIENCE = 2.0  # seconds that may pass with no sign of progress
MEMORY = 400_000_000  # bytes
KEPT = 2000  # characters of what is printed


class Printed(io.StringIO):
    """Keeps the beginning of what is printed. A debugger's words go straight through."""

    def __init__(self) -> None:
        super().__init__()
        self.screen = sys.stdout

    def write(self, text: str) -> int:
        if _is_in_debugger():
            self.screen.write(text)
            self.screen.flush()
        elif self.tell() < KEPT:
            super().write(text[:KEPT])
        return len(text)


@dataclass(frozen=True)
class Outcome:
    """What came of a call."""

    value: Any
    error: BaseException | None
    printed: str


def captured(job: Callable[[], Any]) -> Outcome:
    """Call a job that has limits of its own."""
    printed = Printed()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            value = job()
    except BdbQuit:
        raise  # the reader has left the debugger, and wants no more calls
    except (Exception, SystemExit) as error:
        return Outcome(None, error, printed.getvalue())
    return Outcome(value, None, printed.getvalue())


def guarded(
    job: Callable[[], Any], seconds: float, progress: Callable[[], int] = lambda: 0
) -> Outcome:
    """Call a job, and stop it if `progress()` stands still for so many seconds."""
    watchdog = Watchdog(Budget("Checking", "calls", MEMORY // BYTES_EACH), progress, seconds)
    outcome = captured(lambda: watchdog.run(job))
    return Outcome(None, watchdog.error, outcome.printed) if watchdog.error else outcome


@contextmanager
def own_limits() -> Iterator[None]:
    """For a check that another may call: the outer one's watchdog rests meanwhile."""
    trace = sys.gettrace()
    is_watched = isinstance(getattr(trace, "__self__", None), Watchdog)
    if is_watched:
        sys.settrace(None)
    try:
        with timer.ticking(lambda frame: None) if timer.has_timer() else nullcontext():
            yield
    finally:
        if is_watched:
            sys.settrace(trace)


def what_happened(error: BaseException) -> str:
    """The rest of a sentence whose subject is the student's code."""
    if not isinstance(error, LimitError):
        return f"raised {explain(error)}"
    reason = "took more and more memory" if error.limit == "memory" else "went on and on"
    place = f" at {error.place}" if error.place else ""
    return f"{reason}, and was stopped{place}."


def _is_in_debugger() -> bool:
    monitoring = getattr(sys, "monitoring", None)  # what pdb uses from Python 3.14 on
    if monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID) == "bdbtracer":
        return True
    return isinstance(getattr(sys.gettrace(), "__self__", None), Bdb)
