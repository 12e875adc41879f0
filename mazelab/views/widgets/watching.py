"""The ways to play a search: alone, in a race, or line by line."""

from collections.abc import Callable, Iterable
from typing import Any

from mazelab.engine.tracing.lines import CreationRecorder, LineRecorder
from mazelab.graph import Search
from mazelab.maze.generator import generate
from mazelab.problems.states import create_graph
from mazelab.searches import SEARCHES
from mazelab.solving import search_for, space_of, title_of
from mazelab.support.errors import LimitError
from mazelab.support.space import Searchable
from mazelab.views.scenes.graph import SMALL
from mazelab.views.scenes.replay import Replay, replay
from mazelab.views.widgets.view import View, control

MAZE_SLIDERS = {
    "width": (2, 80, 1, 24),
    "height": (2, 60, 1, 15),
    "cycles": (0, 1, 0.01, 0.1),
    "seed": (0, 99, 1, 1),
}


def watch(
    subject: Searchable | None = None, search: str | Search = "astar", **options: Any
) -> View:
    """Play a search on a maze, a problem or a graph. With none, sliders make a maze.

    It takes the options of `solve`.
    """
    menu = {"search": search_menu(search)}
    return _view(subject, menu, lambda subject, search: replay(subject, search, **options))


def race(subject: Searchable | None = None, *searches: Any, **options: Any) -> View:
    """Play several searches side by side, under one slider."""
    if len(searches) == 1 and isinstance(searches[0], list | tuple):
        searches = tuple(searches[0])
    entrants: Iterable[str | Search] = searches or ("dfs", "bfs", "best", "astar")
    return _view(subject, {}, lambda subject: replay(subject, *entrants, **options))


def step_through(
    subject: Any, search: Any = "bfs", limit: int | None = None, **options: Any
) -> View:
    """Run a search, or `create_graph`, one line at a time beside its picture."""
    if search is create_graph:
        return View(lambda: Replay([CreationRecorder(_small_graph(subject)).record_creation()]))

    def build(search: Search) -> Replay:
        return Replay([LineRecorder(subject, space_of(subject, **options), limit).record(search)])

    return View(build, {"search": search_menu(search)})


def search_menu(first: str | Search) -> Any:
    """A choice among mazelab's searches and `first`, which is chosen."""
    chosen = search_for(first)
    searches = dict.fromkeys([*SEARCHES.values(), chosen])
    menu = control("search", [(title_of(search), search) for search in searches])
    menu.value = chosen
    return menu


def _view(subject: Searchable | None, controls: dict[str, Any], build: Callable[..., Any]) -> View:
    if subject is not None:
        return View(lambda **values: build(subject, **values), controls)

    def build_on_new_maze(**values: Any) -> Any:
        maze = generate(**{name: values.pop(name) for name in MAZE_SLIDERS})
        return build(maze, **values)

    sliders = {name: control(name, choice) for name, choice in MAZE_SLIDERS.items()}
    return View(build_on_new_maze, controls | sliders, at_end=True)


def _small_graph(problem: Any) -> Any:
    try:
        return create_graph(problem, limit=SMALL)
    except LimitError:
        raise LimitError(
            f"the stepper draws the whole graph, and {problem.name} has more than {SMALL} states"
        ) from None
