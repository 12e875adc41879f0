"""Making mazes. Up-trees knock walls down in random order, except between rooms already joined.

The other algorithms are in carving/.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from numbers import Real

import numpy as np

from mazelab.maze import marks as mark
from mazelab.maze.carving.backtracker import backtracker
from mazelab.maze.carving.floor import Floor, Walls
from mazelab.maze.carving.prim import prim
from mazelab.maze.carving.wilson import wilson
from mazelab.maze.edges import LARGE, index_type
from mazelab.maze.maze import Maze
from mazelab.maze.mud import add_mud
from mazelab.maze.uptrees import knock_down
from mazelab.searches import bfs
from mazelab.support import jit, memory
from mazelab.support.arrays import Array
from mazelab.support.errors import MazeError, UsageError, whole_number
from mazelab.support.progress import Progress
from mazelab.support.text import quoted

Carver = Callable[[Floor, int], Walls]
CARVERS: dict[str, Carver] = {"backtracker": backtracker, "prim": prim, "wilson": wilson}
ALGORITHMS = "uptrees", *CARVERS

LONG = 5000  # rooms; a random walk needs the square of this many steps to go so far
BATCH = 4096  # walls given to the compiled loop at a time
PILE = 500_000  # walls shuffled at a time
BYTES_A_ROOM = 40  # at the peak of making a maze and writing it out; some options take thrice this


def generate(
    width: int,
    height: int,
    cycles: float = 0.0,
    seed: int | None = None,
    *,
    exits: int = 1,
    portals: int = 0,
    trapdoors: int = 0,
    floors: int = 1,
    mud: float = 0.0,
    algorithm: str = "uptrees",
) -> Maze:
    """A random maze that can be solved. The same arguments and seed give the same maze.

    `cycles` is the share of the remaining inner walls to remove: 0 leaves a tree, 1 an open floor.
    `portals` counts pairs of rooms. `mud` is the share of the rooms that cost 2 to 9 to enter.
    `algorithm` is "uptrees", "backtracker", "prim" or "wilson".

    >>> print(generate(3, 2, cycles=1), end="")
    3 2
    +-+-+-+
    |*    |
    + + + +
    |    X|
    +-+-+-+
    """
    features = {"exits": exits, "portals": portals, "trapdoors": trapdoors, "floors": floors}
    return Recipe(width, height, cycles, seed, mud=mud, algorithm=algorithm, **features).make()


@dataclass
class Recipe:
    """The arguments of `generate`."""

    width: int
    height: int
    cycles: float = 0.0
    seed: int | None = None
    _: KW_ONLY
    exits: int = 1
    portals: int = 0
    trapdoors: int = 0
    floors: int = 1
    mud: float = 0.0
    algorithm: str = "uptrees"

    def make(self, large: int = LARGE) -> Maze:
        """The maze. Up-trees are compiled if it has `large` rooms or more."""
        shape = self._checked_shape()
        rng = new_rng(self.seed)
        if self.algorithm == "uptrees":
            walls = shuffled_walls(shape, rng)
            falls = _spanning_forest(walls, shape, large)
        else:
            walls = inner_walls(shape)
            falls = _carved(CARVERS[self.algorithm], shape, rng)[walls]
        standing = np.ones((*shape, 2), bool)  # [..., 0] is a room's east wall, [..., 1] its south
        standing.ravel()[walls[falls]] = False
        marks = _furnish(standing, rng, self.exits - 1, self.portals, self.trapdoors)
        if self.cycles:
            remaining = _shuffled(walls[~falls], rng)
            standing.ravel()[remaining[: round(self.cycles * len(remaining))]] = False
        if self.mud:  # by chances of its own, so that it lies the same whatever the walls are
            add_mud(marks, self.mud, new_rng(new_rng(self.seed).randint(2**31)))
        return Maze(standing[..., 0], standing[..., 1], marks)

    def _checked_shape(self) -> tuple[int, int, int]:
        """(floors, width, height), provided that all the arguments allow a maze."""
        floors = whole_number("floors", self.floors, 1, MazeError)
        width = whole_number("width", self.width, 1, MazeError)
        height = whole_number("height", self.height, 1, MazeError)
        for name, share in ("cycles", self.cycles), ("mud", self.mud):
            if not isinstance(share, Real) or not 0 <= share <= 1:
                raise MazeError(f"{name} must be a share from 0 to 1, such as 0.1, not {share!r}")
        if self.algorithm not in ALGORITHMS:
            choices = ", ".join(ALGORITHMS)
            raise UsageError(
                f"there is no algorithm {quoted(self.algorithm)}; choose from {choices}"
            )
        is_plain = self.algorithm == "uptrees" and not self.trapdoors and not self.mud
        _check_size(width * height, floors, BYTES_A_ROOM if is_plain else 3 * BYTES_A_ROOM)
        if self.algorithm == "wilson" and max(width, height) > max(LONG, 10 * min(width, height)):
            raise MazeError(
                f"Wilson's walks take too long in a narrow maze of over {LONG:,} rooms from end "
                "to end; choose another algorithm"
            )
        exits = whole_number("exits", self.exits, least=1)
        portals = whole_number("portals", self.portals)
        trapdoors = whole_number("trapdoors", self.trapdoors)
        _check_room((floors, width, height), exits - 1, portals, trapdoors)
        return floors, width, height


def new_rng(seed: int | None) -> np.random.RandomState:
    """A source of chance that NumPy promises never to change, unlike that of its Generator."""
    seed = None if seed is None else whole_number("seed", seed)
    return np.random.RandomState(np.random.PCG64(seed))


def _carved(carver: Carver, shape: tuple[int, int, int], rng: np.random.RandomState) -> Array:
    """For each wall, by its number: does this algorithm knock it down?"""
    floors, width, height = shape
    falls = bytearray(2 * floors * width * height)
    with Progress("Generating", "rooms", floors * width * height) as progress:
        for z in range(floors):
            floor = Floor(width, height, rng)
            before = z * floor.size
            for done, (u, v) in enumerate(carver(floor, floor.middle), before):
                falls[2 * before + wall_between(u, v, height)] = True
                if done % BATCH == 0:
                    progress.update(done)
    return np.frombuffer(falls, bool)


def inner_walls(shape: tuple[int, ...]) -> Array:
    """Their numbers. Wall 2u is east of room u, and wall 2u + 1 south of it."""
    is_inner = np.ones((*shape, 2), bool)
    is_inner[:, -1, :, 0] = is_inner[:, :, -1, 1] = False
    return np.arange(is_inner.size, dtype=index_type(is_inner.size // 2))[is_inner.ravel()]


def wall_between(u: int, v: int, height: int) -> int:
    """The number of the wall that parts two rooms."""
    return 2 * min(u, v) + (abs(u - v) != height)


def shuffled_walls(shape: tuple[int, ...], rng: np.random.RandomState) -> Array:
    """The inner walls in random order."""
    return _shuffled(inner_walls(shape), rng)


def _shuffled(walls: Array, rng: np.random.RandomState) -> Array:
    """Very many are dealt at random into piles, and each pile is shuffled.

    That is just as fair, keeps within the processor's cache, and lets Ctrl-C in between.
    """
    if len(walls) <= PILE:
        rng.shuffle(walls)
        return walls
    count = 1 + len(walls) // PILE
    shuffled = np.empty_like(walls)
    hands = []
    done = 0
    with Progress("Shuffling", "piles", 2 * count) as progress:
        for hand in np.array_split(walls, count):
            rng.shuffle(hand)
            cuts = rng.multinomial(len(hand), [1 / count] * count).cumsum()
            hands.append(np.split(hand, cuts[:-1]))
            progress.update(len(hands))
        for number, parts in enumerate(zip(*hands, strict=True)):
            pile = np.concatenate(parts)
            rng.shuffle(pile)
            shuffled[done : done + len(pile)] = pile
            done += len(pile)
            progress.update(count + number)
    return shuffled


def rooms_beside(walls: Array, height: int) -> tuple[Array, Array]:
    """The room on this side of each wall, and the room on that side."""
    here = walls >> 1
    return here, here + height - (walls & 1) * (height - 1)


def _spanning_forest(walls: Array, shape: tuple[int, ...], large: int) -> Array:
    """Which of the walls fall, if they are tried in this order?"""
    rooms = int(np.prod(shape))
    height = shape[-1]
    if rooms < (jit.LARGE_ONCE_LOADED if jit.is_loaded() else large):
        here, there = rooms_beside(walls, height)
        return np.array(knock_down([-1] * rooms, here.tolist(), there.tolist()), bool)
    up = np.full(rooms, -1, walls.dtype)
    falls = np.empty(len(walls), bool)
    with Progress("Generating", "walls", len(walls)) as progress:
        for done in range(0, len(walls), BATCH):
            batch = slice(done, done + BATCH)
            here, there = rooms_beside(walls[batch], height)
            for beside in here, there:  # fetching them all at once is far quicker than one by one
                up.take(up.take(beside), mode="clip")
            falls[batch] = jit.run(knock_down, up, here, there, True, True)
            progress.update(done)
    return falls


def _furnish(
    standing: Array, rng: np.random.RandomState, exits: int, portals: int, trapdoors: int
) -> Array:
    """The marks: an entrance, stairs between floors, an exit in the far corner, and the extras."""
    marks = np.full(standing.shape[:-1], mark.BLANK, np.uint8)
    flat = marks.ravel()
    by_floor = marks.reshape(len(marks), -1)
    flat[0] = mark.ENTRANCE
    for z in range(len(marks) - 1):
        u = rng.choice(np.flatnonzero(by_floor[z] == mark.BLANK))
        by_floor[z, u], by_floor[z + 1, u] = mark.STAIRS_NEXT, mark.STAIRS_BEFORE
    flat[-1 if flat[-1] == mark.BLANK else -2] = mark.EXIT
    letters = [mark.EXIT] * exits + [*mark.PORTALS[:portals].encode()] * 2
    if letters:
        flat[rng.choice(np.flatnonzero(flat == mark.BLANK), len(letters), False)] = letters
    if trapdoors:  # off one way out, so that the maze can be solved wherever they lead
        is_free = flat == mark.BLANK
        is_free[bfs(Maze(standing[..., 0], standing[..., 1], marks).graph(), 0)] = False
        if is_free.sum() < trapdoors:
            raise MazeError(f"only {is_free.sum()} trapdoor(s) fit without blocking the way out")
        flat[rng.choice(np.flatnonzero(is_free), trapdoors, False)] = mark.TRAPDOOR
    return marks


def _check_size(floor: int, floors: int, bytes_a_room: int) -> None:
    if floor < 2:
        each = " on each floor" if floors > 1 else ", one for the entrance and one for the exit"
        raise MazeError(f"a maze needs at least two rooms{each}")
    if floor * floors > 10**6:
        fitting = memory.free() // bytes_a_room
        if floor * floors > fitting:
            raise MazeError(f"that is too many rooms: the free memory holds about {fitting:,}")


def _check_room(shape: tuple[int, ...], exits: int, portals: int, trapdoors: int) -> None:
    if portals > len(mark.PORTALS):
        raise MazeError(f"there are letters for only {len(mark.PORTALS)} portals")
    rooms = int(np.prod(shape))
    needed = 2 * shape[0] + exits + 2 * portals + trapdoors
    if needed > rooms:
        raise MazeError(f"the marks need {needed:,} rooms, but the maze has only {rooms:,}")
