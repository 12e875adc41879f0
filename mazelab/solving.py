"""`solve` runs any search on a maze, a problem or a created graph."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from mazelab.engine.counting import Run
from mazelab.engine.running import run
from mazelab.graph import Search
from mazelab.searches import ALIASES, SEARCHES, TITLES
from mazelab.support.display import Pictured
from mazelab.support.errors import UsageError
from mazelab.support.space import Searchable, Space
from mazelab.support.text import number_text, quoted


class Result(Pictured):
    """What a search found, and how much work it did."""

    def __init__(self, subject: Any, space: Space, title: str, run: Run) -> None:
        self.subject = subject  # the maze, problem or graph
        self.space = space
        self.title = title  # the search's name in full
        self.vertices: Sequence[int] = run.path  # the path, as the search returned it
        self.expanded = run.expanded  # the number of expansions
        self.was_expanded = run.was_expanded

    @cached_property
    def path(self) -> list[Any]:
        """The rooms or states from the start to the goal, or [] if there is no path."""
        return self.space.states(self.vertices)

    @cached_property
    def moves(self) -> list[str]:
        """The name of each step along the path."""
        return self.space.moves(self.vertices)

    @cached_property
    def length(self) -> float:
        """The path's cost, or infinity if there is no path."""
        return self.space.length(self.vertices) if self.vertices else math.inf

    @cached_property
    def visited(self) -> list[int]:
        """The vertices that were expanded, each once, in rising order."""
        flags = self.was_expanded
        return sorted(flags) if isinstance(flags, list) else flags.nonzero()[0].tolist()

    @property
    def outcome(self) -> str:
        return f"length {number_text(self.length)}" if self.vertices else "no path"

    @property
    def summary(self) -> str:
        return f"{self.title}: {self.outcome}, {self.expanded:,} expanded"

    def __repr__(self) -> str:
        reason = self.space.why_no_path
        return f"{self.summary}. {reason}" if reason else self.summary


def solve(
    subject: Searchable, search: str | Search = "astar", *, limit: int | None = None, **options: Any
) -> Result:
    """Run a search, given by name or as a function `search(graph, start)`.

    The options are `start` and `goal`, and for a maze also `knock`, `diagonal` and `seed`.
    `limit` is the most expansions allowed. mazelab's own searches on a maze need none.

    >>> from mazelab import generate
    >>> solve(generate(3, 1), "bfs").path
    [(0, 0), (1, 0), (2, 0)]
    """
    space = space_of(subject, **options)
    function = search_for(search)
    return Result(subject, space, title_of(function), run(space, function, limit))


def space_of(subject: Searchable, **options: Any) -> Space:
    """The graph that `subject` gives under these options."""
    if not hasattr(subject, "space") or isinstance(subject, type):
        raise TypeError(
            f"expected a maze, a problem or a created graph, not {quoted(subject)}; "
            "read a maze's file with Maze.load, and give a graph to GraphProblem"
        )
    return subject.space(**options)


def search_for(search: str | Search) -> Search:
    """The function that a name such as "bfs" stands for."""
    if callable(search):
        return search
    name = ALIASES.get(search, search)
    if name not in SEARCHES:
        names = ", ".join([*SEARCHES, *ALIASES])
        raise UsageError(f"there is no search called {quoted(search)}; choose from {names}")
    return SEARCHES[name]


def title_of(search: Search) -> str:
    """The search's name in full."""
    return TITLES.get(search) or str(getattr(search, "__name__", "Your search"))
