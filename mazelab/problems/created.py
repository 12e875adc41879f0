"""What `create_graph` gives: a problem's whole graph, ready to be searched or drawn."""

from typing import Any

from mazelab.creation import State, StateGraph
from mazelab.problems.problem import Problem
from mazelab.support.display import Pictured
from mazelab.support.errors import ProblemError
from mazelab.support.space import Space
from mazelab.support.text import counted, quoted


class CreatedGraph(Pictured):
    """`packed` is the graph that `grow` fills, with its states in the form that the moves use."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.packed = StateGraph()

    def state(self, vertex: int) -> State:
        return self.problem.mover.unpack(self.packed.states[vertex])

    def __contains__(self, state: State) -> bool:
        return self.problem.mover.pack(state) in self.packed.vertex_of

    @property
    def states(self) -> list[State]:
        """Every state, in the order of creation."""
        return list(map(self.problem.mover.unpack, self.packed.states))

    @property
    def vertex_count(self) -> int:
        return len(self.packed.states)

    @property
    def edge_count(self) -> int:
        """One directed edge for each legal move."""
        return sum(map(len, self.packed.edges.values()))

    @property
    def is_whole(self) -> bool:
        """Or was its creation stopped at a limit?"""
        return len(self.packed.edges) == self.vertex_count

    def space(self, *, start: State = None, goal: Any = None) -> Space:
        """The search meets the vertices afresh, so that it breaks ties as on the problem itself."""
        problem = self.problem
        known = self.packed.vertex_of
        packed, aim = problem.ends(start, goal)
        state = problem.mover.unpack(packed)
        if packed not in known:
            raise ProblemError(
                f"the start {quoted(state)} is not in this graph, which holds only the states that "
                f"{quoted(self.state(0))} can reach; solve the problem itself to start from there"
            )
        reason = problem.why_no_path(state, aim)
        if self.is_whole and aim.states and not any(goal in known for goal in aim.packed):
            reason = reason or f"The goal, {aim}, is not in this graph."
        return problem.graph(aim, self._follow_edges).space(packed, reason)

    def as_created(self) -> Space:
        """The graph with its vertices numbered in the order of creation, for drawing it."""
        start, aim = self.problem.ends(self.state(0), None)
        graph = Problem.graph(self.problem, aim, self._follow_edges)  # a subclass may renumber
        graph.met = self.packed
        return graph.space(start, why_no_path="")

    def _follow_edges(self, packed: State) -> dict[str, State | None]:
        graph = self.packed
        edges = graph.edges.get(graph.vertex_of.get(packed, -1))
        if edges is None:  # creation did not get this far
            return self.problem.try_each_move(packed)
        return {move: graph.states[v] for move, v in edges.items()}

    @property
    def counts(self) -> str:
        vertices = counted(self.vertex_count, "vertex", "vertices")
        return f"{vertices}, {counted(self.edge_count, 'edge')}"

    def __repr__(self) -> str:
        return f"Graph of {self.problem.name}: {self.counts}"
