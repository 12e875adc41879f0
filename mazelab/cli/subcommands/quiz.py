"""mazelab quiz: a sheet of graphs to trace for each student, and its key."""

import os
from argparse import Namespace
from collections import Counter
from pathlib import Path

from mazelab.cli.command import Parser, print_text, warn
from mazelab.support.errors import UsageError
from mazelab.support.text import brief, counted

ABOUT = "write a printable sheet of graphs to trace for each name on a roster, and its key"
USUAL = "dfs,bfs,dijkstra,astar"
MOST = 12  # questions on a sheet


def add_arguments(parser: Parser) -> None:
    about = "a name on each line, or a CSV file with a column of names"
    parser.add_argument("roster", metavar="ROSTER", type=Path, help=about)
    parser.option("out", metavar="FOLDER", type=Path, default=Path("quiz"), help="(quiz)")
    parser.option("searches", metavar="LIST", default=USUAL, help=f"a question on each ({USUAL})")
    about = "gives other graphs; keep it secret, and nobody else can make the keys"
    parser.option("seed", metavar="TEXT", default="", help=about)
    parser.option("column", metavar="HEADING", help="the roster's column of names, or its number")


def run(asked: Namespace) -> int:
    from mazelab.course.quiz.roster import read_roster
    from mazelab.course.quiz.sheets import write_quizzes
    from mazelab.problems.quizzes import search_to_quiz
    from mazelab.support.text import spelling

    chosen = [search_to_quiz(name) for name in asked.searches.replace(",", " ").split()]
    if not 1 <= len(chosen) <= MOST:
        raise UsageError(f"--searches takes from 1 to {MOST} searches, such as {USUAL}")
    names = read_roster(asked.roster, asked.column)
    write_quizzes(asked.out, names, chosen, asked.seed)

    uses = Counter(map(spelling, names))
    repeated = {spelling(name): name for name in names if uses[spelling(name)] > 1}
    for name in repeated.values():
        warn(
            f"mazelab: {name} is on the roster more than once, and has the same sheet each time;"
            " to tell namesakes apart, add a number to the name"
        )
    span = " to ".join(brief(name) for name in dict.fromkeys([names[0], names[-1]]))
    span = os.fsdecode(span.encode())  # so that it can be printed in any locale
    print_text(
        f"Wrote a sheet and a key for {counted(len(names), 'student')} ({span}).\n"
        f"To print them, open {asked.out / 'sheets.html'} and {asked.out / 'keys.html'} in a"
        " browser. Each student's own are in sheets/ and keys/.\n"
    )
    return 0
