"""The scene that suits a subject."""

from collections.abc import Callable, Mapping
from typing import Any

from mazelab.maze.maze import Maze
from mazelab.problems.created import CreatedGraph
from mazelab.problems.places import GraphProblem
from mazelab.problems.problem import Problem
from mazelab.support.space import Space
from mazelab.views.scenes.graph import GraphScene, MapScene, is_small
from mazelab.views.scenes.maze import MazeScene
from mazelab.views.scenes.scene import Scene
from mazelab.views.scenes.tree import TreeScene


def problem_of(subject: Any) -> Problem:
    return subject.problem if isinstance(subject, CreatedGraph) else subject


def whole_scene(subject: Any, space: Space, **maze_looks: Any) -> Scene | None:
    """A scene of the whole maze or graph, if that can be drawn."""
    if isinstance(subject, Maze):
        return MazeScene(subject, space=space, **maze_looks)
    problem = problem_of(subject)
    if is_small(space) and (scene := GraphScene(problem, space)).is_legible:
        return scene
    if isinstance(problem, GraphProblem) and problem.positions:
        return MapScene(problem, space)
    return None


def scene_of(
    subject: Any, space: Space, tree: Callable[[], Mapping[int, int]], **maze_looks: Any
) -> Scene:
    """The whole subject, or else the search's tree, given as each vertex's parent."""
    whole = whole_scene(subject, space, **maze_looks)
    return whole or TreeScene(problem_of(subject), space, tree())
