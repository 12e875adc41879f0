"""A workbook on graph search. To read the source, begin with graph.py and searches.py."""

from importlib import import_module
from typing import Any

# Each name is imported when first used, so that a script pays for no widgets, plots or compiler.
_HOMES = {
    "Benchmark": "problems.problem",
    "FarmerProblem": "problems.farmer",
    "Mover": "problems.problem",
    "Problem": "problems.problem",
    "ProblemError": "errors",
    "PuzzleProblem": "problems.puzzle",
    "RoadProblem": "problems.roads",
    "create_graph": "problems.states",
    "LimitError": "errors",
    "Maze": "maze.maze",
    "MazeError": "errors",
    "Result": "solving",
    "SearchError": "errors",
    "generate": "maze.generator",
    "solve": "solving",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'mazelab' has no attribute {name!r}")
    return getattr(import_module(f"mazelab.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
