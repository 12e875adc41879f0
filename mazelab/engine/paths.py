"""Checking that what a search returned is a path."""

from itertools import pairwise
from operator import index
from typing import Any

from mazelab.support.errors import SearchError
from mazelab.support.space import Space
from mazelab.support.text import brief, quoted


def legal_path(space: Space, answer: Any) -> list[int]:
    """The answer as a list of vertices, provided that it leads from the start to a goal."""
    try:
        path = [int(index(v)) for v in answer]
    except TypeError:
        raise SearchError(
            f"the search returned {quoted(answer)}; "
            "it should return a list of vertices from start to goal, or [] if there is no path"
        ) from None
    if not path:
        return path

    def name(v: int) -> str:
        return brief(space.states([v])[0], 60) if 0 <= v < space.size() else f"{v} (not a vertex)"

    if path[0] != space.start:
        hint = "; is it backwards?" if path[-1] == space.start else ""
        raise SearchError(
            f"the path begins at {name(path[0])}, not at the start, {name(space.start)}{hint}"
        )
    for step, (u, v) in enumerate(pairwise(path), 1):
        if v not in space.graph.neighbors(u):
            raise SearchError(
                f"step {step} of the path goes from {name(u)} to {name(v)}, "
                "which is not one of its neighbours"
            )
    if not space.graph.is_goal(path[-1]):
        raise SearchError(f"the path ends at {name(path[-1])}, which is not a goal")
    return path
