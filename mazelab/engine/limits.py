"""Keeping an eye on work that might never end: its count, its memory, and its progress bar."""

import time

from mazelab.support.errors import whole_number
from mazelab.support.progress import Progress

BYTES_EACH = 1000  # the memory allowed for each unit of the limit
LEAST_BYTES = 500_000_000


class Guard(Progress):
    """Call `check` whenever the count reaches `next_check`."""

    def __init__(self, what: str, unit: str, limit: int) -> None:
        super().__init__(what, unit)
        self.unit, self.limit = unit, whole_number("limit", limit, 1, ValueError)
        self.next_check = 1
        self._began, self._first_memory = time.monotonic(), 0

    def check(self, count: int) -> str:
        """Why the work must stop rather than go on to `count`, or "" if it may go on."""
        advice = "pass a larger limit= if it is meant to go further"
        if count > self.limit:
            return f"stopped at the limit of {self.limit:,} {self.unit}; {advice}"
        self.next_check = min(count + 1 + min(count // 32, 4096), self.limit + 1)
        self.update(count)
        allowed = max(BYTES_EACH * self.limit, LEAST_BYTES)
        if time.monotonic() > self._began + 0.1 and self._memory_taken() > allowed:
            return f"stopped at the limit of {allowed // 10**6:,} MB of memory; {advice}"
        return ""

    def _memory_taken(self) -> int:
        import psutil  # quick work never gets this far

        memory = psutil.Process().memory_info().rss
        self._first_memory = self._first_memory or memory
        return memory - self._first_memory
