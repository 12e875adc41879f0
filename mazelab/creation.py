"""Graph creation, as on a blackboard: from a start and the rules, every state that can be reached.

`create_graph(problem)` runs `grow`, and stops it from outside if the graph proves too large.
"""

from collections import deque
from collections.abc import Callable
from typing import Any

State = Any  # anything hashable, except None
TryEachMove = Callable[[State], dict[str, State | None]]  # the state after each move, by its name
Pop = Callable[[deque[int]], int]  # deque.pop makes the frontier a stack, and deque.popleft a queue


class StateGraph:
    """A vertex for each state met so far, numbered from 0 in the order of meeting."""

    def __init__(self) -> None:
        self.states: list[State] = []  # the state of each vertex
        self.vertex_of: dict[State, int] = {}  # the vertex of each state, by hash and equality
        self.edges: dict[int, dict[str, int]] = {}  # edges[u][move] is where that move leads from u

    def add_vertex(self, state: State) -> int:
        v = len(self.states)
        self.states.append(state)
        self.vertex_of[state] = v
        return v


def grow(graph: StateGraph, start: State, try_each_move: TryEachMove, pop: Pop) -> None:
    """Add every state that can be reached. Time and memory O(V + E)."""
    frontier = deque([graph.add_vertex(start)])
    while frontier:
        u = pop(frontier)
        edges = {}
        for move, state in try_each_move(graph.states[u]).items():
            if state is None:
                continue  # the move is illegal
            if state in graph.vertex_of:
                v = graph.vertex_of[state]  # reclaim its vertex
            else:
                v = graph.add_vertex(state)
                frontier.append(v)
            edges[move] = v
        graph.edges[u] = edges
