"""Making mazes: knock walls down in random order, except between rooms already joined."""

from numbers import Real

import numpy as np

from mazelab.maze import marks as mark
from mazelab.maze.graph import LARGE, index_type
from mazelab.maze.maze import Maze
from mazelab.maze.uptrees import knock_down
from mazelab.searches import bfs
from mazelab.support import jit, memory
from mazelab.support.arrays import Array
from mazelab.support.errors import MazeError, whole_number
from mazelab.support.progress import Progress

BATCH = 4096  # walls given to the compiled loop at a time
PILE = 500_000  # walls shuffled at a time
BYTES_A_ROOM = 40  # at the peak of making a maze and writing it out; trapdoors take a search too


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
    large: int = LARGE,
) -> Maze:
    """A random maze that can be solved. The same arguments and seed give the same maze.

    `cycles` is the share of the remaining inner walls to remove: 0 leaves a tree, 1 an open floor.
    `portals` counts pairs of rooms.

    >>> print(generate(3, 2, cycles=1), end="")
    3 2
    +-+-+-+
    |*    |
    + + + +
    |    X|
    +-+-+-+
    """
    sizes = {"floors": floors, "width": width, "height": height}
    floors, width, height = shape = tuple(
        whole_number(*size, 1, MazeError) for size in sizes.items()
    )
    _check_size(width * height, floors, BYTES_A_ROOM * (3 if trapdoors else 1))
    if not isinstance(cycles, Real) or not 0 <= cycles <= 1:
        raise MazeError(f"cycles must be a share from 0 to 1, such as 0.1, not {cycles!r}")
    extras = whole_number("exits", exits, least=1) - 1, whole_number("portals", portals)
    _check_room(shape, *extras, whole_number("trapdoors", trapdoors))

    rng = new_rng(seed)
    walls = shuffled_walls(shape, rng)
    falls = _spanning_forest(walls, shape, large)
    standing = np.ones((*shape, 2), bool)  # [..., 0] is the wall to the east, [..., 1] to the south
    standing.ravel()[walls[falls]] = False
    marks = _furnish(standing, rng, *extras, trapdoors)
    if cycles:
        remaining = _shuffled(walls[~falls], rng)
        standing.ravel()[remaining[: round(cycles * len(remaining))]] = False
    return Maze(standing[..., 0], standing[..., 1], marks)


def new_rng(seed: int | None) -> np.random.RandomState:
    """A source of chance that NumPy promises never to change, unlike that of its Generator."""
    seed = None if seed is None else whole_number("seed", seed)
    return np.random.RandomState(np.random.PCG64(seed))


def shuffled_walls(shape: tuple[int, ...], rng: np.random.RandomState) -> Array:
    """The inner walls in random order. Wall 2u is east of room u, and wall 2u + 1 south of it."""
    is_inner = np.ones((*shape, 2), bool)
    is_inner[:, -1, :, 0] = is_inner[:, :, -1, 1] = False
    walls: Array = np.arange(is_inner.size, dtype=index_type(is_inner.size // 2))[is_inner.ravel()]
    return _shuffled(walls, rng)


def _shuffled(walls: Array, rng: np.random.RandomState) -> Array:
    """Very many are dealt at random into piles, and each pile is shuffled.

    That is just as fair, keeps within the processor's cache, and lets Ctrl-C in between.
    """
    if len(walls) <= PILE:
        rng.shuffle(walls)
        return walls
    count, hands, shuffled, done = 1 + len(walls) // PILE, [], np.empty_like(walls), 0
    with Progress("Shuffling", "piles", 2 * count) as progress:
        for hand in np.array_split(walls, count):
            rng.shuffle(hand)
            cuts = rng.multinomial(len(hand), [1 / count] * count).cumsum()
            hands.append(np.split(hand, cuts[:-1]))
            progress.update(len(hands))
        for number, parts in enumerate(zip(*hands, strict=True)):
            pile = np.concatenate(parts)
            rng.shuffle(pile)
            shuffled[done : done + len(pile)], done = pile, done + len(pile)
            progress.update(count + number)
    return shuffled


def rooms_beside(walls: Array, height: int) -> tuple[Array, Array]:
    """The room on this side of each wall, and the room on that side."""
    here = walls >> 1
    return here, here + height - (walls & 1) * (height - 1)


def _spanning_forest(walls: Array, shape: tuple[int, ...], large: int) -> Array:
    """Which of the walls fall, if they are tried in this order?"""
    rooms, height = int(np.prod(shape)), shape[-1]
    if rooms < large:
        here, there = rooms_beside(walls, height)
        return np.array(knock_down([-1] * rooms, here.tolist(), there.tolist()), bool)
    up, falls = np.full(rooms, -1, walls.dtype), np.empty(len(walls), bool)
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
    flat, by_floor = marks.ravel(), marks.reshape(len(marks), -1)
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
    rooms, needed = int(np.prod(shape)), 2 * shape[0] + exits + 2 * portals + trapdoors
    if needed > rooms:
        raise MazeError(f"the marks need {needed:,} rooms, but the maze has only {rooms:,}")
