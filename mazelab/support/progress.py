"""A progress bar for work that turns out to be long."""

import builtins
import os
import sys
import time
from typing import Any, Self

PATIENCE = 1.0  # seconds before a bar appears


class Progress:
    """Shows in a notebook, or on standard error if that is a terminal.

    Setting the environment variable MAZELAB_NO_PROGRESS hides every bar.
    """

    def __init__(self, what: str, unit: str, total: int | None = None) -> None:
        self.looks = {"desc": what, "unit": f" {unit}", "total": total}
        self.due = time.monotonic() + PATIENCE
        self.bar: Any = None

    def update(self, done: int) -> None:
        """Say how many units are done so far."""
        if self.bar is not None:
            self.bar.update(done - self.bar.n)
        elif time.monotonic() > self.due and not os.environ.get("MAZELAB_NO_PROGRESS"):
            from tqdm import tqdm  # quick work should not pay for this import

            # A notebook gets plain text, as a widget would be stored and then shown as an error.
            in_notebook = hasattr(builtins, "get_ipython")
            where = {"file": sys.stdout, "ncols": 80} if in_notebook else {"disable": None}
            self.bar = tqdm(**self.looks, **where, initial=done, unit_scale=done > 999, leave=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.bar is not None:
            self.bar.close()
