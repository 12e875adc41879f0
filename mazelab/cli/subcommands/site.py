"""mazelab site: build the workbook as static files for any web server."""

import os
import shlex
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from mazelab.cli.command import Parser, print_text
from mazelab.cli.serving import prefer_this_python
from mazelab.course import workbook
from mazelab.support.errors import UsageError

ABOUT = "build the workbook as a web site, which runs Python in the browser"
EXTRA = "jupyterlite_core", "jupyterlite_pyodide_kernel", "latex2mathml", "nbconvert"


def add_arguments(parser: Parser) -> None:
    parser.add_argument("out", metavar="OUT", type=Path, help="the folder to build it in")
    parser.option("student", action="store_true", help="leave out solutions and model answers")
    about = "carry this unpacked Pyodide, so that readers fetch nothing from another host"
    parser.option("pyodide", metavar="FOLDER", type=Path, help=about)


def run(asked: Namespace) -> int:
    if not all(map(find_spec, EXTRA)):
        raise UsageError('this needs the extra "site"; in mazelab\'s folder: pip install ".[site]"')
    source = workbook.nearest(Path())
    if source is None:
        raise UsageError(
            f"there is no workbook in {Path.cwd()}; make one with: mazelab copy FOLDER"
        )
    from mazelab.course.site.building import build_site

    prefer_this_python()
    os.environ["MAZELAB_NO_PROGRESS"] = "1"  # a bar would be kept in the page
    build_site(source, asked.out, asked.student, asked.pyodide, lambda job: print_text(f"{job}\n"))
    solutions = "without" if asked.student else "with"
    print_text(f"Built the site in {asked.out}, {solutions} the solutions.\n")
    folder = shlex.quote(str(asked.out))
    print_text(f"To see it: python -m http.server --bind 127.0.0.1 --directory {folder}\n")
    return 0
