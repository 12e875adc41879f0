"""A workbook on graph search. To read the source, begin with graph.py and searches.py."""

from importlib import import_module
from typing import Any

# A name is imported when it is first used, so that a script pays for no widgets, plots or compiler.
_NAMES = {
    "errors": "LimitError MazeError ProblemError SearchError",
    "solving": "Result solve",
    "maze.maze": "Maze",
    "maze.generator": "generate",
    "problems.problem": "Benchmark Mover Problem",
    "problems.states": "create_graph",
    "problems.farmer": "FarmerProblem",
    "problems.puzzle": "PuzzleProblem manhattan misplaced",
    "problems.roads": "RoadProblem",
    "views.player": "race step_through watch",
    "views.replay": "replay",
    "views.view": "explore",
    "views.editor": "draw",
    "views.playground": "playground",
    "views.solid": "view_3d",
    "views.creation": "watch_creation",
    "views.moves": "play_moves try_moves",
    "views.forest": "play_generation",
    "views.pictures": "side_by_side",
    "views.source": "show_code",
    "views.charts": "Table bar_chart line_chart ratio_chart spread_chart",
    "course.checking": "check",
    "course.heuristics": "check_heuristic",
    "course.verdict": "check_answer check_function check_that",
    "course.challenges": "beat_breadth_first trap_best_first",
    "course.distances": "distances_to_goal shortest_solutions",
    "course.experiments": "Sweep run_benchmarks",
    "course.part_b": "Experiment",
}
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'mazelab' has no attribute {name!r}")
    return getattr(import_module(f"mazelab.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
