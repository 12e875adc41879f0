"""Running the commands from a cell, where there may be no shell, or none that can find them."""

import io
import shlex
from contextlib import redirect_stderr, redirect_stdout, suppress

from mazelab.cli import mazegen, mazerunner
from mazelab.support.errors import UsageError

COMMANDS = {"mazerunner": mazerunner.main, "mazegen": mazegen.main}


def run_command(line: str) -> None:
    """Print what a `mazerunner` or `mazegen` command prints.

    >>> run_command("mazegen 2 1")
    2 1
    +-+-+
    |* X|
    +-+-+
    """
    name, *arguments = shlex.split(line.replace("\\", "\\\\")) or [""]
    if name not in COMMANDS:
        raise UsageError(f"run_command runs mazerunner or mazegen, not {name!r}")
    printed = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed), suppress(SystemExit):
        COMMANDS[name](arguments)
    print(printed.getvalue(), end="")
