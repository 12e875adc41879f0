"""mazegen: print a random maze."""

from argparse import Namespace
from collections.abc import Sequence

from mazelab.cli.command import ONE_SHOT_LARGE, Parser, print_text, run, whole

ABOUT = "Print a random maze that can be solved."

EXAMPLES = """\
examples:
  mazegen 20 10
  mazegen 40 30 -seed 7 -cycles 0.1 > maze.txt
  mazegen 12 8 -floors 2 -exits 2 -portals 3 -trapdoors 2
  mazegen 30 20 -algorithm backtracker -cycles 0.2 -mud 0.3"""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="mazegen", description=ABOUT, epilog=EXAMPLES)
    parser.add_argument("width", metavar="W", type=whole, help="rooms from west to east")
    parser.add_argument("height", metavar="H", type=whole, help="rooms from north to south")
    parser.option("seed", metavar="N", type=whole, help="the same seed gives the same maze")
    parser.option(
        "cycles",
        metavar="SHARE",
        type=float,
        default=0,
        help="share of the remaining inner walls to remove, from 0 (a tree) to 1 (an open floor)",
    )
    parser.option("exits", metavar="K", type=whole, default=1, help="number of exits (1)")
    parser.option("portals", metavar="K", type=whole, default=0, help="pairs of portals (0)")
    parser.option("trapdoors", metavar="K", type=whole, default=0, help="number of trapdoors (0)")
    parser.option("floors", metavar="F", type=whole, default=1, help="number of floors (1)")
    parser.option(
        "mud",
        metavar="SHARE",
        type=float,
        default=0,
        help="share of the rooms that are mud and cost 2 to 9 to enter, from 0 to 1",
    )
    parser.option(
        "algorithm",
        metavar="NAME",
        type=str.lower,
        default="uptrees",
        help="uptrees (the default), backtracker, prim or wilson",
    )
    return run(parser, _generate, arguments)


def _generate(asked: Namespace) -> int:
    from mazelab.maze.generator import Recipe  # NumPy loads only now

    print_text(str(Recipe(**vars(asked)).make(large=ONE_SHOT_LARGE)))
    return 0
