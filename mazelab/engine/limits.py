"""How much work, memory and time a job that might never end is allowed."""

import time
from collections.abc import Callable

from mazelab.support import memory
from mazelab.support.errors import LimitError, whole_number
from mazelab.support.progress import Progress

BYTES_EACH = 1000  # of memory, for each unit of the limit
LEAST_BYTES = 250_000_000
SECONDS_EACH = 1e-5  # between two expansions, for each unit of the limit
LEAST_SECONDS = 2.0
ADVICE = "pass a larger limit= if it is meant to go further"


def expansions_for(vertices: int) -> int:
    """The usual limit for a search of so many vertices.

    >>> [expansions_for(vertices) for vertices in (35, 360, 10**4, 10**6)]
    [100000, 360000, 2000000, 10000000]
    """
    return max(100_000, min(1000 * vertices, 2_000_000), 10 * vertices)


class Budget(Progress):
    """Call `check` whenever the count reaches `next_check`. It also shows the progress.

    The limit is a number, or a function that gives one which may grow as the work goes on.
    """

    def __init__(self, what: str, unit: str, limit: int | Callable[[], int]) -> None:
        super().__init__(what, unit)
        self.unit = unit
        self._limit = limit if callable(limit) else whole_number("limit", limit, least=1)
        self.next_check = min(64, self.limit + 1)
        self._began = time.monotonic()
        self._first_memory = 0

    @property
    def limit(self) -> int:
        return self._limit() if callable(self._limit) else self._limit

    @property
    def patience(self) -> float:
        """The seconds that may pass without the count rising."""
        return max(LEAST_SECONDS, SECONDS_EACH * self.limit)

    def check(self, count: int) -> None:
        """Raise LimitError if the work must stop rather than go on to `count`."""
        limit = self.limit
        if count > limit:
            raise LimitError(f"stopped at the limit of {limit:,} {self.unit}; {ADVICE}")
        self.next_check = min(count + 64 + min(count // 8, 4096), limit + 1)
        self.update(count)
        if time.monotonic() > self._began + 0.05:  # quick work need not pay for the measuring
            self.check_memory()

    def check_memory(self) -> None:
        used = memory.used()
        self._first_memory = self._first_memory or used
        allowed = max(LEAST_BYTES, BYTES_EACH * self.limit)
        if used - self._first_memory > allowed:
            cause = f"stopped at the limit of {allowed // 10**6:,} MB of memory; {ADVICE}"
            raise LimitError(cause, "memory")
