"""`check` tries a student's search on many mazes, and shows the smallest on which it fails."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from mazelab.course.rules import RULES, Rule, Run, is_shortest
from mazelab.course.verdict import NOT_DONE, Verdict
from mazelab.graph import Search
from mazelab.maze.generator import new_rng
from mazelab.maze.marks import BLANK, ENTRANCE, EXIT
from mazelab.maze.maze import Maze
from mazelab.maze.plan import Plan

IN_ROUNDS = "ids", "idastar"  # these may take exponential time, so they get only small mazes
WEIGHTED = "dijkstra", "astar", "idastar"  # these also get mazes whose walls can be broken


def check(search: Search, like: str) -> Verdict:
    """Does the function behave like "dfs", "bfs", "ids", "best", "dijkstra", "astar",
    "bidirectional" or "idastar"? Any order of neighbours, and any way with ties, is accepted."""
    if like not in RULES:
        raise ValueError(f"like must be one of {', '.join(RULES)}, not {like!r}")
    if not callable(search):
        raise TypeError("check takes the function itself, as in check(my_search, like='bfs')")
    mazes = [maze for maze in trial_mazes() if maze.size <= 12 or like not in IN_ROUNDS]
    knocks = (None, 2) if like in WEIGHTED else (None,)
    failed = None
    for maze, knock in product(mazes, knocks):
        run = _run(search, maze, knock, like)
        if isinstance(run.error, NotImplementedError) or "returned Ellipsis" in str(run.error):
            return NOT_DONE
        broken = _broken_rules(run, like)
        if broken and (failed is None or is_shortest in broken):
            failed = run
            if not run.path or is_shortest in broken or is_shortest not in RULES[like]:
                break  # otherwise look further, as a wrong answer is the more telling example
    if failed is None:
        return Verdict("Passed", f"It behaves like {like} on all {len(mazes)} mazes.")
    run = _shrunk(search, failed, like)
    words = [str(rule(run)) for rule in _broken_rules(run, like)]
    words += [f"Here a step through a wall costs {run.knock + 1}."] if run.knock else []
    if any(isinstance(d, set | dict | list) for d in getattr(search, "__defaults__", None) or ()):
        words.append("A default argument such as set() is made once, and keeps what you put in it.")
    return Verdict("Not yet", " ".join(words), run.maze if run.error else run.result)


@cache
def trial_mazes() -> list[Maze]:
    """Mazes with walls at random, so that some have no path. The smallest come first."""
    rng, mazes = new_rng(0), []
    sizes = [*product(range(1, 7), repeat=2), (9, 7), (12, 12)][1:]
    for (width, height), share in product(sorted(sizes, key=np.prod), [0, 0.15, 0.3, 0.45] * 4):
        east, south = rng.random_sample((2, 1, width, height)) < share
        marks = np.full(width * height, BLANK, np.uint8)
        marks[rng.choice(len(marks), 2, replace=False)] = ENTRANCE, EXIT
        mazes.append(Maze(east, south, marks.reshape(1, width, height)))
    return list(dict.fromkeys(mazes))


def _run(search: Search, maze: Maze, knock: int | None, like: str) -> Run:
    return Run(search, maze, knock, limit=(2000 if like in IN_ROUNDS else 20) * maze.size)


def _broken_rules(run: Run, like: str) -> list[Rule]:
    """The first rule that the run breaks and, if its path is too long as a result, that one too."""
    first = next((rule for rule in RULES[like] if rule(run)), None)
    if first is None:
        return []
    is_long = (
        first is not is_shortest and is_shortest in RULES[like] and run.path and is_shortest(run)
    )
    return [is_shortest, first] if is_long else [first]


def _shrunk(search: Search, run: Run, like: str) -> Run:
    """Make the maze simpler for as long as the same rules are broken."""
    broken = _broken_rules(run, like)
    while True:
        runs = (_run(search, maze, run.knock, like) for maze in _simpler(run.maze))
        simpler = next((other for other in runs if _broken_rules(other, like) == broken), None)
        if simpler is None:
            return run
        run = simpler


def _simpler(maze: Maze) -> Iterator[Maze]:
    """The maze with an empty row or column taken out, or with one wall fewer."""
    for axis in 1, 2:
        for line in range(maze.marks.shape[axis]):
            if (maze.marks.take(line, axis) == BLANK).all():
                yield Maze(*(np.delete(a, line, axis) for a in (maze.east, maze.south, maze.marks)))
    for side, walls in enumerate((maze.east[:, :-1], maze.south[:, :, :-1])):
        for wall in np.argwhere(walls):
            plan = Plan(maze)
            plan.walls[side][tuple(wall)] = False
            yield plan.maze()
