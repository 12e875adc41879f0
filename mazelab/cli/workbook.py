"""mazelab: open the workbook, copy it, run Part B, or serve the applet."""

import os
import subprocess
import sys
import sysconfig
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from mazelab.cli.command import BAD_INPUT, Parser, print_text, run, whole
from mazelab.course import workbook
from mazelab.support.errors import UsageError

EXAMPLES = """\
examples:
  mazelab                                open the workbook in JupyterLab
  mazelab copy my-course --student       lay out a copy without the solutions
  mazelab part-b my-mazes --out hand-in  run the five searches on a folder of mazes
  mazelab applet                         serve the playground as a web page"""

APPLET_SETTINGS = {
    # Voilà's page asks another site for an icon font. The applet uses none, so forbid the request.
    "headers": {
        "Content-Security-Policy": "style-src 'self' 'unsafe-inline'; frame-ancestors 'self'"
    },
    "websocket_max_message_size": 100 * 10**6,  # bytes in a loaded file
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="mazelab", description="A workbook on graph search.", epilog=EXAMPLES)
    commands = parser.add_subparsers(metavar="COMMAND", required=True, parser_class=Parser)

    def command(name: str, work: object, about: str) -> Parser:
        made = commands.add_parser(name, help=about, description=about)
        made.set_defaults(work=work)
        return made

    lab = command("lab", _lab, "open the workbook in JupyterLab (the default)")
    lab.add_argument("folder", metavar="FOLDER", nargs="?", type=Path, help="where the workbook is")
    copy = command("copy", _copy, "lay out notebooks/ and mazes/, never replacing a file")
    copy.add_argument("folder", metavar="FOLDER", type=Path)
    copy.option("student", action="store_true", help="leave out solutions and model answers")
    part_b = command("part-b", _part_b, "write results, pictures and figures.csv")
    about = "a folder of .txt mazes (default: the workbook's thirteen)"
    part_b.add_argument("folder", metavar="MAZE_FOLDER", nargs="?", type=Path, help=about)
    part_b.option("out", metavar="FOLDER", type=Path, default=Path("part_b"), help="(part_b)")
    answers = command("answers", _answers, "print the written answers of a notebook as plain text")
    answers.add_argument("notebook", metavar="NOTEBOOK", type=Path)
    applet = command("applet", _applet, "serve the playground as a web page")
    applet.option("host", default="127.0.0.1", help="address to listen on (127.0.0.1)")
    for server, port in (lab, 8888), (applet, 8866):
        server.option("port", type=whole, default=port, help=f"or the next free one ({port})")
        server.option("no-browser", action="store_true", help="only print the address")

    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0].lstrip("-") not in ("h", "help")):
        words.insert(0, "lab")
    return run(parser, lambda asked: asked.work(asked), words)


def _lab(asked: Namespace) -> int:
    folder = workbook.nearest(asked.folder or Path())
    if folder is None and asked.folder is None and (workbook.original() / "Makefile").exists():
        folder = workbook.original()  # a checkout, whose notebooks are the user's own
    if folder is None:
        where = (asked.folder or Path()).resolve()
        raise UsageError(f"there is no workbook in {where}; make one with: mazelab copy FOLDER")
    return _serve(
        "jupyterlab",
        str(folder / workbook.FIRST),
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{workbook.FIRST}",
        "--ip=127.0.0.1",
        "--allow-root",
        asked=asked,
    )


def _applet(asked: Namespace) -> int:
    return _serve(
        "voila",
        str(workbook.original() / workbook.PLAYGROUND),
        f"--Voila.ip={asked.host}",
        "--TagRemovePreprocessor.enabled=True",
        "--TagRemovePreprocessor.remove_cell_tags=notebook-only",
        f"--Voila.tornado_settings={APPLET_SETTINGS}",
        asked=asked,
    )


def _serve(module: str, *options: str, asked: Namespace) -> int:
    """Hand over to a server of this same Python, whose kernels will find our commands."""
    os.environ["PATH"] = os.pathsep.join(
        [sysconfig.get_path("scripts"), os.environ.get("PATH", "")]
    )
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    command = [sys.executable, "-m", module, *options, f"--port={asked.port}"]
    command += ["--no-browser"] * asked.no_browser
    if os.name == "posix":
        os.execv(sys.executable, command)
    return subprocess.call(command)


def _copy(asked: Namespace) -> int:
    added, kept = workbook.copy(asked.folder, asked.student)
    print_text(f"Added {added} files to {asked.folder}, and left {kept} as they were.\n")
    print_text(f"To open it: mazelab lab {asked.folder}\n")
    return 0


def _part_b(asked: Namespace) -> int:
    from mazelab.course.part_b import THIRTEEN, Experiment, maze_files  # NumPy loads only now

    folder = asked.folder or (workbook.nearest(Path()) or workbook.original()) / "mazes"
    files = maze_files(folder) if asked.folder else [folder / name for name in THIRTEEN]
    if asked.out.resolve() == folder.resolve():
        raise UsageError(
            f"{asked.out}: the pictures would be mixed with the mazes; give another --out"
        )
    experiment = Experiment(files)
    for fault in experiment.faults:
        print(f"mazelab: {fault}", file=sys.stderr)
    if experiment.results:
        experiment.write(asked.out)
        print_text(f"Wrote the results of {len(experiment.results)} mazes to {asked.out}\n")
    return BAD_INPUT if experiment.faults else 0


def _answers(asked: Namespace) -> int:
    print_text(workbook.answers(asked.notebook))
    return 0
