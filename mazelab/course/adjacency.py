"""The two ways to write a whole graph down."""

from typing import Any

from mazelab.course.distances import Survey
from mazelab.creation import State
from mazelab.support.errors import LimitError
from mazelab.support.space import Searchable
from mazelab.views.drawing.tables import Table

MATRIX_VERTICES = 100  # the most that are worth a table


def adjacency_lists(subject: Searchable, **options: Any) -> dict[State, list[State]]:
    """The neighbours of each room or state. It takes the options of `solve`.

    >>> from mazelab import generate
    >>> adjacency_lists(generate(2, 1))
    {(0, 0): [(1, 0)], (1, 0): [(0, 0)]}
    """
    survey = Survey(subject, **options)
    states = survey.states
    return {states[u]: [states[v] for v in steps] for u, steps in survey.edges.items()}


def adjacency_matrix(subject: Searchable, **options: Any) -> Table:
    """The cost of the edge from each row's room or state to each column's, or a dot for none."""
    survey = Survey(subject, **options)
    states = survey.states
    if len(states) > MATRIX_VERTICES:
        raise LimitError(
            f"a matrix shows at most {MATRIX_VERTICES} vertices, and this graph has "
            f"{len(states):,}; use adjacency_lists"
        )
    rows = []
    for u, steps in survey.edges.items():
        costs = {states[v]: steps.get(v, "·") for v in survey.edges}
        rows.append({"from \\ to": str(states[u])} | costs)
    return Table(rows)
