"""The ways to play a search, or a graph's creation: alone, in a race, or line by line."""

from collections.abc import Callable
from typing import Any

from mazelab.creation import grow
from mazelab.engine.creating import create_graph
from mazelab.engine.tracing.creation import record_creation
from mazelab.engine.tracing.recorder import record_lines
from mazelab.graph import Search
from mazelab.maze.generator import generate
from mazelab.maze.maze import Maze
from mazelab.problems.problem import Problem
from mazelab.solving import Result, space_of, title_of
from mazelab.support.errors import LimitError
from mazelab.support.space import Searchable
from mazelab.views.scenes.choosing import problem_of
from mazelab.views.scenes.creation import creation_slides
from mazelab.views.scenes.graph import SMALL
from mazelab.views.scenes.replay import Replay, preview
from mazelab.views.scenes.solid import Solid
from mazelab.views.widgets.controls import control, search_menu
from mazelab.views.widgets.view import View, explore

MAZE_SLIDERS = {
    "width": (2, 80, 1, 24),
    "height": (2, 60, 1, 15),
    "cycles": (0, 1, 0.01, 0.1),
    "mud": (0, 1, 0.05, 0),
    "seed": (0, 99, 1, 1),
}


def watch(
    subject: Searchable | None = None, search: str | Search = "astar", **options: Any
) -> View:
    """Play a search on a maze, a problem or a graph. With none, sliders make a maze.

    It takes the options of `solve`.
    """
    menu = {"search": search_menu(search)}
    return _view(subject, menu, lambda subject, search: preview(subject, search, **options))


def race(subject: Searchable | None = None, *searches: Any, **options: Any) -> View:
    """Play several searches side by side, under one slider."""
    if len(searches) == 1 and isinstance(searches[0], list | tuple):
        searches = tuple(searches[0])
    entrants = searches or ("dfs", "bfs", "best", "astar")
    return _view(subject, {}, lambda subject: preview(subject, *entrants, **options))


def step_through(
    subject: Any, search: Any = "bfs", limit: int | None = None, **options: Any
) -> View:
    """Run a search, or `create_graph`, one line at a time beside its picture."""
    if search in (create_graph, grow):
        return View(lambda: _creation_by_lines(problem_of(subject)))

    def build(search: Search) -> Replay:
        space = space_of(subject, **options)
        trace = record_lines(space, search, limit)
        return Replay([(Result(subject, space, title_of(search), trace.run), trace)])

    return View(build, {"search": search_menu(search)})


def watch_creation(problem: Problem, *, limit: int = SMALL) -> View:
    """Play `create_graph`, with a stack or a queue, as far as `limit` vertices."""
    return explore(
        lambda frontier: creation_slides(problem, frontier, min(limit, SMALL)),
        frontier=["stack", "queue"],
    )


def view_3d(subject: Maze | Result) -> View:
    """A maze, or a result with its path, in 3-D with sliders to turn it."""
    return explore(Solid(subject).turned, turn=(-180, 180, 5, 20), tilt=(10, 90, 5, 30))


def _view(subject: Searchable | None, controls: dict[str, Any], build: Callable[..., Any]) -> View:
    if subject is not None:
        return View(lambda **values: build(subject, **values), controls)

    def build_on_new_maze(**values: Any) -> Any:
        maze = generate(**{name: values.pop(name) for name in MAZE_SLIDERS})
        return build(maze, **values)

    sliders = {name: control(name, choice) for name, choice in MAZE_SLIDERS.items()}
    return View(build_on_new_maze, controls | sliders, at_end=True)


class Creation(Result):
    """What `create_graph` made, in place of a path."""

    @property
    def outcome(self) -> str:
        return self.subject.counts


def _creation_by_lines(problem: Problem) -> Replay:
    try:
        graph = create_graph(problem, limit=SMALL)
    except LimitError:
        raise LimitError(
            f"the stepper draws the whole graph, and {problem.name} has more than {SMALL} states"
        ) from None
    trace = record_creation(graph)
    return Replay([(Creation(graph, graph.as_created(), "Graph Creation", trace.run), trace)])
