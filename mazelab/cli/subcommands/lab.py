"""mazelab lab: hand over to JupyterLab, at the workbook's first notebook."""

import os
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from mazelab.cli.command import Parser, require
from mazelab.cli.serving import add_server_options, prefer_this_python
from mazelab.course import workbook
from mazelab.support.errors import UsageError

ABOUT = "open the workbook in JupyterLab (the default)"


def add_arguments(parser: Parser) -> None:
    about = "where the workbook is"
    parser.add_argument("folder", metavar="FOLDER", nargs="?", type=Path, help=about)
    add_server_options(parser, port=8888)


def run(asked: Namespace) -> int:
    require("jupyterlab", "JupyterLab")
    folder = _workbook(asked.folder)
    command = [
        sys.executable,
        "-m",
        "jupyterlab",
        str(folder / workbook.FIRST),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{workbook.FIRST}",
        "--ip=127.0.0.1",
        f"--port={asked.port}",
        "--allow-root",
    ]
    if asked.no_browser:
        command.append("--no-browser")
    prefer_this_python()
    if os.name == "posix":
        os.execv(sys.executable, command)
    return subprocess.call(command)


def _workbook(given: Path | None) -> Path:
    if found := workbook.nearest(given or Path()):
        return found
    if given is None and (workbook.original() / "Makefile").exists():
        return workbook.original()  # a checkout, whose notebooks are the user's own
    where = (given or Path()).absolute()
    raise UsageError(f"there is no workbook in {where}; make one with: mazelab copy FOLDER")
