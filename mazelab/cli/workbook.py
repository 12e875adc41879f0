"""mazelab: open the workbook, hand it out, hand it in, and mark it."""

import sys
from collections.abc import Sequence

from mazelab.cli.command import Parser, run
from mazelab.cli.subcommands import answers, applet, copy, grade, lab, part_b, quiz, site

SUBCOMMANDS = {
    "lab": lab,
    "copy": copy,
    "part-b": part_b,
    "answers": answers,
    "grade": grade,
    "quiz": quiz,
    "applet": applet,
    "site": site,
}

EXAMPLES = """\
examples:
  mazelab                                open the workbook in JupyterLab
  mazelab copy my-course --student       lay out a copy without the solutions
  mazelab part-b my-mazes --out hand-in  run the five searches on a folder of mazes
  mazelab grade class --run "java Main"  mark the Part A in each folder of class/
  mazelab site public --student          build a web site that needs no install
  mazelab quiz roster.txt --out quiz     write a sheet to trace, and a key, for each name
  mazelab applet                         serve the playground as a web page"""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="mazelab", description="A workbook on graph search.", epilog=EXAMPLES)
    choices = parser.add_subparsers(metavar="COMMAND", required=True, parser_class=Parser)
    for name, subcommand in SUBCOMMANDS.items():
        choice = choices.add_parser(name, help=subcommand.ABOUT, description=subcommand.ABOUT)
        choice.set_defaults(work=subcommand.run)
        subcommand.add_arguments(choice)

    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0].lstrip("-") not in ("h", "help")):
        words.insert(0, "lab")
    return run(parser, lambda asked: asked.work(asked), words)
