"""You be the algorithm: a search to carry out by hand, checked at each step."""

import secrets
from typing import Any

from mazelab import searches
from mazelab.graph import Search
from mazelab.maze.generator import generate
from mazelab.maze.maze import Maze
from mazelab.problems.quizzes import Quiz, quiz
from mazelab.support.space import Searchable
from mazelab.views.scenes.hand_trace import HandTrace
from mazelab.views.scenes.practice import Exercise
from mazelab.views.widgets.controls import button, search_menu
from mazelab.views.widgets.view import View


class Practice(View):
    """`subject` is the maze or graph that is showing."""

    def __init__(self, subject: Any, search: str | Search, options: dict[str, Any]) -> None:
        self.given = subject  # None once the subject is one of our making
        self.subject = subject
        self.options = options
        self.seed = 0
        self.is_maze = isinstance(subject, Maze)
        self.topic = subject.search if isinstance(subject, Quiz) else "astar"  # for your own search
        renew = button("New maze" if self.is_maze else "New graph", self.renew)
        super().__init__(self._exercise, {"search": search_menu(search)}, [renew])

    def renew(self) -> None:
        """Go on to a small maze or a quiz that has not been seen."""
        self.given = None
        self.options = {}
        self.seed = secrets.randbelow(10**6)
        self.refresh()

    def _exercise(self, search: Search) -> Exercise:
        subject = self._make(search) if self.given is None else self.given
        exercise = Exercise(HandTrace(subject, search, **self.options))
        self.subject = subject
        return exercise

    def _make(self, search: Search) -> Searchable:
        if self.is_maze:
            has_costs = search in (searches.dijkstra, searches.astar)
            return generate(4, 3, cycles=0.4, mud=0.4 if has_costs else 0, seed=self.seed)
        return quiz(search if search in searches.TITLES else self.topic, self.seed)


def practice(
    subject: Searchable | None = None, search: str | Search = "astar", **options: Any
) -> Practice:
    """Carry out a search by hand on a maze or a graph or, with none, on a quiz.

    It takes the options of `solve`. Saved as .html, it works without Python.
    """
    return Practice(subject, search, options)
