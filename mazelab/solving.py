"""`solve` runs any search on a maze, a problem or a created graph."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mazelab.engine.compiling import is_reviewed, run_compiled
from mazelab.engine.counting import Counter
from mazelab.graph import Search
from mazelab.maze.graph import LARGE, MazeGraph
from mazelab.searches import SEARCHES, TITLES, ids
from mazelab.support.display import Pictured
from mazelab.support.errors import LimitError
from mazelab.support.space import Searchable, Space
from mazelab.support.text import number_text

# Loading numba costs as much as a long search in plain Python, so only a LARGE maze repays it, or:
LARGE_FOR_IDS = 6_000  # rooms, which iterative deepening goes over many times
LONG = 1_300_000  # expansions, in a maze of any size


@dataclass(frozen=True, repr=False, eq=False)
class Result(Pictured):
    """What a search found, and how much work it did."""

    subject: Any  # the maze, problem or graph
    space: Space
    title: str  # the search's name in full
    vertices: Sequence[int]  # the path, as the search returned it
    expanded: int  # the number of expansions
    was_expanded: Any  # picks those vertices out of an array: a list of them, or a flag for each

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

    def __repr__(self) -> str:
        return f"{self.title}: {self.outcome}, {self.expanded:,} expanded"


def solve(
    subject: Searchable, search: str | Search = "astar", *, limit: int | None = None, **options: Any
) -> Result:
    """Run a search, given by name or as a function `search(graph, start)`.

    A maze takes the options `knock` and `seed`; a problem or a graph takes `start` and `goal`.
    `limit` is the most expansions allowed. mazelab's own searches on a maze need none.

    >>> from mazelab import generate
    >>> solve(generate(3, 1), "bfs").path
    [(0, 0), (1, 0), (2, 0)]
    """
    return solve_space(subject, space_of(subject, **options), search_for(search), limit)


def solve_space(
    subject: Any, space: Space, search: Search, limit: int | None = None, large: int = LARGE
) -> Result:
    """Run the search in plain Python or, where that is the quicker way, compiled."""
    graph, title = space.graph, title_of(search)

    def interpret(limit: int | None) -> Result:
        counter = Counter(space, limit)
        path = counter.run(search)
        return Result(subject, space, title, path, counter.expanded, [*counter.visited])

    if limit is not None:
        return interpret(limit)
    if not is_reviewed(search) or not isinstance(graph, MazeGraph):
        return interpret(None)
    if space.size() < (LARGE_FOR_IDS if search is ids else large):
        try:
            return interpret(LONG)
        except LimitError:
            pass
    found = run_compiled(search, graph, space.start)
    return interpret(None) if found is None else Result(subject, space, title, *found)


def space_of(subject: Searchable, **options: Any) -> Space:
    """The graph that `subject` gives under these options."""
    if not hasattr(subject, "space") or isinstance(subject, type):
        raise TypeError(
            f"expected a maze, a problem or a created graph, not {subject!r:.60}; "
            "to read a maze from a file, use Maze.load"
        )
    return subject.space(**options)


def search_for(search: str | Search) -> Search:
    """The function that a name such as "bfs" stands for."""
    if callable(search):
        return search
    if search not in SEARCHES:
        raise ValueError(f"there is no search called {search!r}; choose from {', '.join(SEARCHES)}")
    return SEARCHES[search]


def title_of(search: Search) -> str:
    """The search's name in full."""
    return TITLES.get(search) or str(getattr(search, "__name__", "Your search"))
