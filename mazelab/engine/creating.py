"""Running `grow` on a problem, within a limit."""

from collections import deque
from typing import Literal

from mazelab.creation import Pop, State, grow
from mazelab.engine.limits import Budget
from mazelab.problems.created import CreatedGraph
from mazelab.problems.problem import Problem
from mazelab.support.errors import LimitError, ProblemError
from mazelab.support.text import quoted

VERTICES = 1_000_000  # the limit, unless the caller says otherwise
POPS: dict[str, Pop] = {"stack": deque.pop, "queue": deque.popleft}


def create_graph(
    problem: Problem, *, frontier: Literal["stack", "queue"] = "stack", limit: int = VERTICES
) -> CreatedGraph:
    """Every state that the problem's start can reach, and an edge for every legal move.

    The algorithm is `mazelab.creation.grow`.

    >>> from mazelab import FarmerProblem
    >>> create_graph(FarmerProblem())
    Graph of Farmer, Wolf, Goat and Cabbage: 10 vertices, 20 edges
    """
    if not isinstance(problem, Problem):
        raise ProblemError(f"create_graph takes a Problem, not {quoted(problem)}")
    if frontier not in POPS:
        raise ProblemError(f'frontier must be "stack" or "queue", not {quoted(frontier)}')
    graph = CreatedGraph(problem)
    states = graph.packed.states

    def try_each_move(packed: State) -> dict[str, State | None]:
        if len(states) >= budget.next_check:
            budget.check(len(states))
        return problem.try_each_move(packed)

    try:
        with Budget("Creating the graph", "vertices", limit) as budget:
            grow(graph.packed, problem.mover.pack(problem.start), try_each_move, POPS[frontier])
    except LimitError as error:
        stopped = LimitError(f"the graph of {problem.name} was {error}", error.limit)
        stopped.graph = graph
        raise stopped from None
    return graph
