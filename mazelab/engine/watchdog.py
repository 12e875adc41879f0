"""Stopping a search that makes no expansion for too long, or that takes too much memory.

A timer lets the watchdog look many times a second, at no cost for each line. Where there is no
timer, it looks between the lines instead, which is several times slower.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from queue import Queue
from types import CodeType, FrameType
from typing import Any, NoReturn

from mazelab.engine import faults, timer
from mazelab.engine.limits import ADVICE, Budget
from mazelab.support import memory
from mazelab.support.errors import LimitError

GRACE = 10  # looks for which a library's call may go on, once the search is to stop


class Halt(BaseException):
    """Ends a search from within. Only a bare `except:` catches it, and that does not help."""


class Insisting:
    """A trace function that raises Halt at every line, so that no `except` can keep a search going.

    Python drops a trace function that raises. Dropping this one puts another in its place.
    """

    def __init__(self, watchdog: "Watchdog") -> None:
        self.watchdog = watchdog

    @staticmethod
    def __call__(frame: FrameType, event: str, arg: Any) -> None:
        if event == "line":
            raise Halt

    def __del__(self) -> None:
        self.watchdog.insist()


class Watchdog:
    """`count` gives the expansions so far. `on_line`, if set, sees each line before it runs."""

    def __init__(self, budget: Budget, count: Callable[[], int], patience: float | None) -> None:
        self.budget = budget
        self.count = count
        self.patience = patience  # seconds between expansions; None leaves it to the budget
        self.on_line: Callable[[FrameType], None] | None = None
        self.error: LimitError | None = None  # why the search is being stopped
        self._base: FrameType | None = None  # the frame that calls the search
        self._has_timer = timer.has_timer()
        self._has_traced = False
        self._is_looking = False
        self._is_resting = False
        self._last_look = time.monotonic()
        self._last_count = 0
        self._grace = GRACE
        self._idle = 0.0  # seconds since the count last rose

    def run(self, job: Callable[[], Any]) -> Any:
        """What the job returns. Raises LimitError if it had to be stopped."""
        memory.prepare()
        outer_trace = sys.gettrace()
        try:
            with timer.ticking(self._look) if self._has_timer else nullcontext():
                if self.on_line or not (self._has_timer or self._is_debugging()):
                    self._trace()
                answer = self._call(job)
        except Halt:
            pass  # leaving this block lets go of all that the search held
        finally:
            self._base = None
            if self._has_traced and sys.gettrace() in (None, self._on_call):
                sys.settrace(outer_trace)
        if self.error:
            raise self.error
        return answer

    def _call(self, job: Callable[[], Any]) -> Any:
        self._base = sys._getframe()
        try:
            return job()
        finally:
            self._base = None

    @contextmanager
    def resting(self) -> Iterator[None]:
        """For work that is done during the search, but is not the search's."""
        self._is_resting = True
        try:
            yield
        finally:
            self._is_resting = False

    def frames(self, frame: FrameType | None) -> list[FrameType]:
        """The search's own frames from this one outwards, or none if it is not running."""
        found = []
        while frame is not None and frame is not self._base:
            if _is_own(frame.f_code):
                found.append(frame)
            frame = frame.f_back
        return [] if frame is None else found

    def halt(self, error: LimitError, frame: FrameType | None) -> NoReturn:
        """Stop the search now, whatever it catches."""
        self._condemn(error, frame)
        raise Halt

    def _condemn(self, error: LimitError, frame: FrameType | None) -> None:
        """Note the line that the search is at, and stop it at its next."""
        if self.error is None:
            lines = [(own, own.f_lineno) for own in reversed(self.frames(frame))]
            place = faults.where(lines)
            message = f"{error}. It was at {place}" if place else str(error)
            self.error = LimitError(message, error.limit, place)
        self.insist()

    def insist(self) -> None:
        for frame in self.frames(sys._getframe()):
            self._trace()
            if not isinstance(frame.f_trace, Insisting):
                frame.f_trace = Insisting(self)

    # Looking

    def _look(self, frame: FrameType | None) -> None:
        if self._is_looking:
            return
        self._is_looking = True
        try:
            error = self.error or self._find_fault()
        finally:
            self._is_looking = False
        if not error or not self._base:
            return
        self._condemn(error, frame)
        self._grace -= 1
        if self._grace < 0 or (frame and _is_own(frame.f_code)):
            self._grace = GRACE
            raise Halt

    def _find_fault(self) -> LimitError | None:
        now = time.monotonic()
        passed = min(now - self._last_look, 10 * timer.TICK)  # the machine may have been asleep
        self._last_look = now
        if self._is_resting or self._is_debugging():
            return None
        self._idle = self._idle + passed if self.count() == self._last_count else 0
        self._last_count = self.count()
        patience = self.patience or self.budget.patience
        if self._idle > patience:
            cause = f"stopped at the limit of {patience:.3g} s without an expansion; {ADVICE}"
            return LimitError(cause, "time")
        try:
            self.budget.check_memory()
        except LimitError as error:
            return error.with_traceback(None)
        return None

    def _is_debugging(self) -> bool:
        monitoring = getattr(sys, "monitoring", None)  # what debuggers use from Python 3.12 on
        if monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID):
            return True
        return sys.gettrace() not in (None, self._on_call)

    # Tracing

    def _trace(self) -> None:
        self._has_traced = True
        sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        if not self._has_timer and _will_wait_for_ever(frame):  # and no timer can wake it
            self.halt(LimitError("stopped, as it waits for an empty queue to fill", "time"), frame)
        if self.error or not _is_own(frame.f_code):
            return None
        if not self._has_timer and sys.version_info < (3, 12):
            frame.f_trace_opcodes = True  # there, `while True: pass` never begins a line
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, arg: Any) -> None:
        if event == "line" and self.on_line:
            self.on_line(frame)
        if not self._has_timer and time.monotonic() > self._last_look + timer.TICK:
            self._look(frame)


def _is_own(code: CodeType) -> bool:
    return faults.is_users(code.co_filename) or faults.is_taught(code.co_filename)


def _will_wait_for_ever(frame: FrameType) -> bool:
    if frame.f_code is not Queue.get.__code__:
        return False
    given = frame.f_locals
    return given["block"] and given["timeout"] is None and given["self"].empty()
