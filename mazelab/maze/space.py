"""From a maze to the space that is searched: its graph, its start, and the names of its moves."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise, permutations
from numbers import Integral
from typing import Any, Protocol, TypeVar

import numpy as np

from mazelab.maze import marks as mark
from mazelab.maze.edges import BREAK, COMPASS, FALL, PORTAL, STAIRS, Edges, Jump, lay_out
from mazelab.maze.graph import EXACT_BELOW, FractionGraph, MazeGraph, Target, dearest
from mazelab.support.arrays import Array
from mazelab.support.errors import UsageError, whole_number
from mazelab.support.space import Space
from mazelab.support.text import quoted

START, GOAL = "-from (start= in Python)", "-to (goal= in Python)"  # as messages name the options
JUMPS = {PORTAL: "portal", STAIRS: "stairs", FALL: "fall"}
T = TypeVar("T")


class Rooms(Protocol):
    """What this file needs of a `Maze`."""

    east: Array
    south: Array
    marks: Array
    size: int
    layouts: dict[Any, Any]  # where the graph's parts are kept for the next search

    def rooms(self, vertices: Sequence[int] | Array) -> list[tuple[int, ...]]: ...

    def vertex(self, room: tuple[int, ...]) -> int: ...

    def marked(self, mark: int) -> Array: ...

    def falls(self, seed: int = 0) -> dict[int, int]: ...


def space_of(
    maze: Rooms,
    *,
    knock: int | None = None,
    seed: int = 0,
    diagonal: bool = False,
    start: Any = None,
    goal: Any = None,
) -> Space:
    """`start` is a room, and `goal` a room or several. They stand in for the maze's marks."""
    starts = _marked(maze, mark.ENTRANCE) if start is None else [_vertex(maze, start, START)]
    has_goal = goal is not None or _marked(maze, mark.EXIT)
    if not starts and not has_goal:
        raise UsageError(
            "the maze marks no entrance and no exit: "
            "name them with -from X,Y and -to X,Y (start= and goal= in Python)"
        )
    if not starts:
        raise UsageError(f"the maze marks no entrance: name a room X,Y with {START}")
    if not has_goal:
        raise UsageError(f"the maze marks no exit: name a room X,Y with {GOAL}")
    graph = graph_of(maze, knock, seed, diagonal=diagonal, goal=goal)
    return Space(
        graph=graph,
        start=starts[0],
        states=maze.rooms,
        moves=lambda path: _moves(maze, graph, path),
        length=graph.length,
        size=lambda: maze.size,
    )


def graph_of(
    maze: Rooms,
    knock: int | None = None,
    seed: int = 0,
    *,
    diagonal: bool = False,
    goal: Any = None,
) -> MazeGraph:
    """The maze's graph. With no exit and no `goal`, it has no goals."""
    if diagonal not in (True, False):
        raise UsageError(f"diagonal must be True or False, not {quoted(diagonal)}")
    seed = whole_number("seed", seed)
    price = 0 if knock is None else whole_number("knock", knock)
    goals = _marked(maze, mark.EXIT) if goal is None else _goals(maze, goal)
    rules = {"may_knock": knock is not None, "diagonal": bool(diagonal)}

    def new_edges() -> Edges:
        return lay_out(maze.east, maze.south, maze.marks, _jumps(maze, seed), **rules)

    def new_graph() -> MazeGraph:
        edges = _kept(maze, ("edges", *rules.values()), seed, new_edges)
        new = Target(goals=goals, shape=maze.marks.shape, jumps=edges.jumps, diagonal=diagonal)
        target = _kept(maze, "target", (seed, diagonal, goals), lambda: new)
        floats_would_round = diagonal and dearest(edges, price) >= EXACT_BELOW
        return (FractionGraph if floats_would_round else MazeGraph)(edges, target, price)

    return _kept(maze, "graph", (seed, rules, price, goals), new_graph)


def _kept(maze: Rooms, what: Any, options: Any, make: Callable[[], T]) -> T:
    """What `make` gives. The maze keeps the latest of each part, with the options it was for."""
    kept = maze.layouts.get(what)
    if kept is None or kept[0] != options:
        kept = maze.layouts[what] = options, make()
    return kept[1]


def _marked(maze: Rooms, sign: int) -> list[int]:
    return _kept(maze, ("marked", sign), None, lambda: maze.marked(sign).tolist())


def _jumps(maze: Rooms, seed: int) -> list[Jump]:
    """Each step by portal, trapdoor or stairs. None ends in a solid."""
    marks = maze.marks.ravel()
    floor = maze.marks[0].size
    jumps = [(u, v, FALL) for u, v in maze.falls(seed).items()]
    jumps += [(u, u + floor, STAIRS) for u in _marked(maze, mark.STAIRS_NEXT)]
    jumps += [(u, u - floor, STAIRS) for u in _marked(maze, mark.STAIRS_BEFORE)]
    for letter in set(marks[marks >= ord("A")].tobytes()) & set(mark.PORTALS.encode()):
        jumps += [(u, v, PORTAL) for u, v in permutations(_marked(maze, letter), 2)]
    return [(u, v, kind) for u, v, kind in jumps if marks[v] != mark.SOLID]


def _goals(maze: Rooms, goal: Any) -> list[int]:
    """The vertices of one room or of several, in rising order."""
    if not _is_collection(goal) or not all(map(_is_collection, goal)):
        return [_vertex(maze, goal, GOAL)]
    if len(goal) == 0:
        raise UsageError(f"{GOAL} needs at least one room")
    return sorted({_vertex(maze, room, GOAL) for room in goal})


def _is_collection(thing: Any) -> bool:
    return isinstance(thing, Collection) and not isinstance(thing, str | bytes)


def _vertex(maze: Rooms, room: Any, option: str) -> int:
    """The vertex of a room that an option names, provided that one can stand there."""
    floors, width, height = maze.marks.shape
    is_ordered = isinstance(room, tuple | list | np.ndarray)
    if not (is_ordered and len(room) in (2, 3) and all(isinstance(n, Integral) for n in room)):
        form = "(x, y, z)" if floors > 1 else "(x, y)"
        raise UsageError(f"{option} must be a room {form} of whole numbers, not {quoted(room)}")
    room = tuple(map(int, room))
    if not all(0 <= n < size for n, size in zip(room, (width, height, floors), strict=False)):
        first, last = maze.rooms([0, maze.size - 1])
        raise UsageError(
            f"{option} names {room}, which is outside the maze: "
            f"its rooms, as column and then row, run from {first} to {last}"
        )
    vertex = maze.vertex(room)
    if maze.marks.flat[vertex] == mark.SOLID:
        raise UsageError(
            f"{option} names {room}, which is solid wall; "
            "a room is its column and then its row, counted from 0 at the top left"
        )
    return vertex


def _moves(maze: Rooms, graph: MazeGraph, path: Sequence[int]) -> list[str]:
    """Name each step: a direction, "portal", "fall", "stairs", or "east through a wall"."""
    names = []
    for (u, here), (v, there) in pairwise(zip(path, maze.rooms(path), strict=True)):
        kind = graph.kind(u, v)
        if kind in JUMPS:
            names.append(JUMPS[kind])
        else:
            way = COMPASS[there[0] - here[0], there[1] - here[1]]
            names.append(f"{way} through a wall" if kind == BREAK else way)
    return names
