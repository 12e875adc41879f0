"""What the commands share: how options are spelled, and how a command ends."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import Any, NoReturn

from mazelab.support.errors import MazelabError, UsageError

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141  # exit statuses
ONE_SHOT_LARGE = 500_000  # rooms; a process that ends after one job repays numba only from here


class Parser(argparse.ArgumentParser):
    """Takes options with one dash or two, and reports a mistake in one line."""

    def __init__(self, **settings: Any) -> None:
        looks = argparse.RawDescriptionHelpFormatter
        super().__init__(**settings, formatter_class=looks, add_help=False)
        self.add_argument("-h", "-help", "--help", action="help", help="show this and stop")

    def option(self, name: str, **settings: Any) -> None:
        self.add_argument(f"-{name}", f"--{name}", **settings)

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see {self.prog} --help)\n")


def whole(text: str) -> int:
    """An argument that must be 0, 1, 2, ..."""
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"expected a whole number from 0 up, not {text!r}")
    return int(text)


def run(
    parser: Parser, work: Callable[[argparse.Namespace], int], arguments: Sequence[str] | None
) -> int:
    """Do a command's work and give its exit status. A fault is one line, not a traceback."""
    sys.set_int_max_str_digits(0)  # -knock may be any size
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # no command gains by NumPy starting threads
    if arguments is None:  # the process ends with this job, so collecting garbage is time lost
        gc.disable()
        atexit.register(gc.freeze)
    if sys.stdout is None:
        warn(f"{parser.prog}: standard output is closed")
        return BAD_INPUT
    try:
        try:
            return work(parser.parse_args(arguments))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except MazelabError as error:
        cause = str(error)
    except MemoryError:
        cause = "there is not enough memory for a maze of this size"
    except OSError as error:
        if error.filename is None:  # Python would try again to flush the output as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        cause = f"{error.filename or 'standard output'}: {error.strerror}"
    warn(f"{parser.prog}: {cause}")
    return BAD_INPUT


def print_text(text: str) -> None:
    """Write to standard output. A file's name goes out as the bytes that came in."""
    if isinstance(sys.stdout, io.StringIO):  # for `run_command`
        sys.stdout.write(text)
        return
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        output.write(os.fsencode(text))


def warn(line: str) -> None:
    """Write a line to standard error, unless that is closed."""
    if sys.stderr is not None:
        print(line, file=sys.stderr)


def require(package: str, title: str) -> None:
    """Refuse a command for want of a package that the rest of mazelab can do without."""
    if find_spec(package) is None:
        raise UsageError(f"this needs {title}; install it with: pip install {package}")
