"""The graph of a problem's states, grown from its rules."""

from collections import deque
from collections.abc import Callable
from typing import Literal

from mazelab.engine.limits import Guard
from mazelab.problems.journey import Journey
from mazelab.problems.problem import Problem, State
from mazelab.support.display import Pictured
from mazelab.support.errors import LimitError, ProblemError
from mazelab.support.space import Space

LIMIT = 1_000_000  # vertices, unless the caller says otherwise


def create_graph(
    problem: Problem, *, frontier: Literal["stack", "queue"] = "stack", limit: int = LIMIT
) -> "StateGraph":
    """Every state that the problem's start can reach, and an edge for every legal move.

    >>> from mazelab import FarmerProblem
    >>> create_graph(FarmerProblem())
    Graph of Farmer, Wolf, Goat and Cabbage: 10 vertices, 20 edges
    """
    if not isinstance(problem, Problem):
        raise ProblemError(f"create_graph takes a Problem, not {problem!r:.60}")
    if frontier not in ("stack", "queue"):
        raise ProblemError(f'frontier must be "stack" or "queue", not {frontier!r}')
    graph = StateGraph(problem, problem.start)
    with Guard("Creating the graph", "vertices", limit) as guard:
        grow(graph, deque.pop if frontier == "stack" else deque.popleft, guard)
    return graph


def grow(graph: "StateGraph", take: Callable[[deque[int]], int], guard: Guard) -> None:
    """Time and memory O(vertices × moves)."""
    frontier = deque([0])
    while frontier:
        u = take(frontier)
        graph.expand(u, frontier.append)
        if len(graph.packed) >= guard.next_check:
            graph.check_limit(guard)


class StateGraph(Pictured):
    """A vertex for each state met so far, numbered from 0 in the order of meeting."""

    def __init__(self, problem: Problem, start: State) -> None:
        self.problem, self.mover = problem, problem.mover
        self.moves = list(self.mover.moves.values())
        self.packed: list[State] = []  # each vertex's state
        self.vertex_of: dict[State, int] = {}  # each state's vertex, found by hash and equality
        self.edges: dict[int, tuple[int | None, ...]] = {}  # where each move leads from a vertex
        self.add(start)

    def try_moves(self, u: int, push: Callable[[int], object]) -> None:
        """Give u an edge for each legal move."""
        edges = []
        for move in self.moves:
            state = move(self.packed[u])
            if state is None:  # the move is illegal
                v = None
            elif state in self.vertex_of:  # reclaim its vertex
                v = self.vertex_of[state]
            else:  # a new state gets a new vertex
                v = self.vertex_of[state] = len(self.packed)
                self.packed.append(state)
                push(v)
            edges.append(v)
        self.edges[u] = tuple(edges)

    def expand(self, u: int, push: Callable[[int], object] = lambda v: None) -> None:
        """Try the moves. If one fails, make them again with every check, so as to name it."""
        try:
            self.try_moves(u, push)
        except Exception:
            for name in self.mover.move_names:
                self.mover.do_move(name, self.state(u))
            raise

    def add(self, state: State) -> None:
        """Give the state a vertex, unless it has one."""
        packed = self.mover.pack(state)
        if self.vertex_of.setdefault(packed, len(self.packed)) == len(self.packed):
            self.packed.append(packed)

    def check_limit(self, guard: Guard) -> None:
        if cause := guard.check(len(self.packed)):
            error = LimitError(f"the graph of {self.problem.name} was {cause}")
            error.graph = self
            raise error

    def state(self, vertex: int) -> State:
        return self.mover.unpack(self.packed[vertex])

    def vertex(self, state: State) -> int | None:
        return self.vertex_of.get(self.mover.pack(state))

    def __contains__(self, state: State) -> bool:
        return self.vertex(state) is not None

    @property
    def states(self) -> list[State]:
        return list(map(self.mover.unpack, self.packed))

    @property
    def vertex_count(self) -> int:
        return len(self.packed)

    @property
    def edge_count(self) -> int:
        """One directed edge for each legal move."""
        return sum(len(edges) - edges.count(None) for edges in self.edges.values())

    def space(self, *, start: State = None, goal: State = None) -> Space:
        start = self.problem.start if start is None else start
        goal = self.problem.goal if goal is None else goal
        u, v = self.vertex(start), self.vertex(goal)
        if u is None:
            raise ProblemError(
                f"the start {start!r} is not in this graph, which holds only the states that "
                f"{self.state(0)!r} can reach; solve the problem itself to start from there"
            )
        journey = Journey(self, v)
        hopeless = v is None or self.problem.is_hopeless(self.state(u), self.state(v))
        return Space(
            graph=journey,
            start=u,
            states=journey.states,
            moves=journey.moves,
            length=journey.length,
            size=self.packed.__len__,
            why_no_path="hopeless" * hopeless,
        )

    @property
    def counts(self) -> str:
        return f"{self.vertex_count:,} vertices, {self.edge_count:,} edges"

    def __repr__(self) -> str:
        return f"Graph of {self.problem.name}: {self.counts}"
