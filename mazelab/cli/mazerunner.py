"""mazerunner: solve a maze file and print the assignment's six lines."""

import gc
import os
import re
from argparse import ArgumentTypeError, Namespace
from collections.abc import Sequence
from typing import Any

from mazelab.cli.command import ONE_SHOT_LARGE, Parser, print_text, run, whole
from mazelab.searches import ALIASES, SEARCHES
from mazelab.support.errors import SearchError, UsageError

ABOUT = """\
Solve a maze. Prints the file's name, the search's name, the path, its length,
the number of rooms expanded, and an empty line."""

EXAMPLES = """\
examples:
  mazerunner astar -input mazes/maze0.txt
  mazerunner bfs -input mazes/maze0.txt -final picture.png
  mazerunner dijkstra -input mazes/maze0.txt -knock 3
  mazerunner astar -input mazes/maze3.txt -from 0,4 -to 6,1 -diagonal
  mazerunner dfs -input mazes/maze0.txt -v

exit status: 0 solved, 1 no path, 2 bad input"""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = Parser(prog="mazerunner", description=ABOUT, epilog=EXAMPLES)
    names = [*SEARCHES, *ALIASES]
    aliases = (f"{alias} is {name}" for alias, name in ALIASES.items())
    choices = "; ".join([" ".join(SEARCHES), *aliases])
    parser.add_argument("search", metavar="ALG", type=str.lower, choices=names, help=choices)
    parser.option("input", metavar="FILE", required=True, help="the maze to solve")
    parser.option(
        "final", metavar="PICFILE", help="write the final picture: .png, .svg, .pdf, or else text"
    )
    parser.option("from", dest="start", metavar="X,Y[,Z]", type=_room, help="the room to start in")
    parser.option("to", dest="goal", metavar="X,Y[,Z]", type=_room, help="the room to reach")
    parser.option("diagonal", action="store_true", help="allow diagonal steps, at cost sqrt(2)")
    parser.option("wall", metavar="SIGN", help="a grid's sign for a wall, such as 0 or 1")
    parser.option("knock", metavar="N", type=whole, help="allow steps through walls, at cost N + 1")
    parser.option("seed", metavar="N", type=whole, default=0, help="where trapdoors lead (0)")
    parser.option("solid", action="store_true", help="draw the -final image in 3-D")
    parser.option("v", action="store_true", help="watch the search in a window")
    return run(parser, _solve, arguments)


def _room(text: str) -> tuple[int, ...]:
    """An argument such as 3,4, or (3,4) as in the printed path."""
    numbers = re.fullmatch(r"\(?(\d+),(\d+)(?:,(\d+))?\)?", re.sub(r"\s*,\s*", ",", text.strip()))
    if not numbers:
        raise ArgumentTypeError(f"expected a room as column,row from 0,0 up, not {text!r}")
    return tuple(int(number) for number in numbers.groups() if number)


def _solve(asked: Namespace) -> int:
    from mazelab.course.report import IMAGES, save_picture, six_lines
    from mazelab.engine import running
    from mazelab.maze.maze import Maze  # NumPy loads only now, so that --help is instant
    from mazelab.solving import Result, title_of

    if asked.solid and not (asked.final or "").lower().endswith(IMAGES):
        raise UsageError("-solid needs an image to draw in, such as -final picture.png")
    ends = {"start": asked.start, "goal": asked.goal}
    maze = Maze.load(asked.input, wall=asked.wall, **ends)
    if asked.final is not None:
        _check_destination(asked.final, asked.input)
    search = SEARCHES[ALIASES.get(asked.search, asked.search)]
    options = {"knock": asked.knock, "seed": asked.seed, "diagonal": asked.diagonal, **ends}
    if asked.v:
        window = _window(maze, search, options)
        (result,) = window.animation.results
    else:
        space = maze.space(**options)
        found = running.run(space, search, large=ONE_SHOT_LARGE)
        result = Result(maze, space, title_of(search), found)
    if asked.final is not None:
        save_picture(result, asked.final, asked.solid)
    print_text(six_lines(asked.input, result))
    if asked.v:
        window.run()
    return 0 if result.vertices else 1


def _window(maze: Any, search: Any, options: dict[str, Any]) -> Any:
    from mazelab.views.scenes.replay import replay
    from mazelab.views.widgets.window import Window

    gc.enable()  # every frame leaves garbage
    recorded = replay(maze, search, **options)
    if recorded.fault:
        raise SearchError(recorded.fault)
    return Window(recorded)


def _check_destination(picture: str, maze: str) -> None:
    """Refuse now what would otherwise fail only after a long search."""
    if os.path.exists(picture) and os.path.samefile(picture, maze):
        raise UsageError(f"{picture}: this is the input file; give -final another name")
    if not os.path.basename(picture) or os.path.isdir(picture):
        raise UsageError(f"{picture}: -final needs the name of a file, not of a folder")
    if not os.path.isdir(os.path.dirname(picture) or "."):
        raise UsageError(f"{picture}: cannot be written, as its folder does not exist")
