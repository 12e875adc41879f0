"""The 8-puzzle, the 15-puzzle, and sliding puzzles of any other square size."""

import random
import re
from functools import lru_cache
from math import isqrt
from operator import index

from mazelab.creation import State
from mazelab.problems.goal import Goal
from mazelab.problems.mover import Move, Mover
from mazelab.problems.problem import Benchmark, Heuristic, Problem
from mazelab.support.display import Pictured
from mazelab.support.errors import ProblemError, whole_number
from mazelab.support.text import quoted

SIDE_LIMIT = 16  # so that a tile fits in a byte
GOAL = "123804765"
BENCHMARKS = (
    Benchmark("8-Puz 1", "283164705", GOAL, 5),
    Benchmark("8-Puz 2", "364102875", GOAL, 10),
    Benchmark("8-Puz 3", "304165827", GOAL, 13),
    Benchmark("8-Puz 4", "213804675", GOAL, 18),
    Benchmark("8-Puz 5", "420836751", GOAL, 20),
    Benchmark("8-Puz 6 (sides reversed)", "163408725", GOAL, 24),
    Benchmark("8-Puz 7 (corners and sides reversed)", "567408321", GOAL, 30),
    Benchmark("8-Puz 8 (corners reversed)", "527804361", GOAL, 30),
)
DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


class Board(str, Pictured):
    """A board, row by row with 0 for the blank. It equals its text, such as "283164705"."""

    packed: bytes  # one byte a tile

    @property
    def tiles(self) -> tuple[int, ...]:
        return tuple(self.packed)

    @property
    def side(self) -> int:
        return isqrt(len(self.packed))


def pack(board: State) -> bytes:
    """One byte a tile, from a Board, a string, a sequence of numbers or a sequence of rows."""
    if isinstance(board, Board):
        return board.packed
    try:
        if isinstance(board, str):
            tiles = _read_text(board)
        else:
            rows = (row if hasattr(row, "__len__") else [row] for row in board)
            tiles = [index(tile) for row in rows for tile in row]
    except (TypeError, ValueError):
        tiles = []
    side = isqrt(len(tiles))
    if side < 2 or side * side != len(tiles):
        raise ProblemError(
            f"{quoted(board)} is not a board: give 4, 9, 16, ... tiles row by row, with 0 for the "
            'blank, as in "283164705", or as numbers set apart if any has two digits'
        )
    if side > SIDE_LIMIT:
        raise ProblemError(f"this board is {side} tiles wide, and the limit is {SIDE_LIMIT}")
    if missing := sorted(set(range(len(tiles))) - set(tiles)):
        extra = next(tile for tile in tiles if tiles.count(tile) > 1 or tile not in range(side**2))
        fault = "is repeated" if extra in range(side**2) else "does not belong"
        raise ProblemError(f"in {quoted(board)}, tile {missing[0]} is missing and {extra} {fault}")
    return bytes(tiles)


def _read_text(text: str) -> list[int]:
    """The tiles in a text, which may have the board's size on a line above them."""
    size = re.match(r"\s*(\d+)(?:[ \tx×,]+\1)?[ \t]*[\r\n]", text)
    if size and len(tiles := _read_tiles(text[size.end() :])) == int(size[1]) ** 2:
        return tiles
    return _read_tiles(text)


def _read_tiles(text: str) -> list[int]:
    words = re.findall(r"[^\s,/|;()\[\]]+", text)
    is_by_digit = sum(map(len, words)) in (4, 9)
    return [int(tile) for tile in ("".join(words) if is_by_digit else words)]


def unpack(tiles: bytes) -> Board:
    if len(tiles) <= 9:
        board = Board(tiles.translate(DIGITS), "ascii")
    else:
        side = isqrt(len(tiles))
        rows = (tiles[first : first + side] for first in range(0, len(tiles), side))
        board = Board(" / ".join(" ".join(map(str, row)) for row in rows))
    board.packed = tiles
    return board


def slide(side: int, across: int, down: int) -> Move:
    """The move that slides a tile this way into the blank."""
    source = [  # for each place of the blank, the place of the tile that slides
        (y - down) * side + x - across if 0 <= x - across < side and 0 <= y - down < side else None
        for y in range(side)
        for x in range(side)
    ]
    swap = [bytes.maketrans(bytes([0, tile]), bytes([tile, 0])) for tile in range(side * side)]

    def move(tiles: bytes) -> bytes | None:
        place = source[tiles.find(0)]
        return None if place is None else tiles.translate(swap[tiles[place]])

    return move


class PuzzleMover(Mover):
    def __init__(self, side: int) -> None:
        ways = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}
        super().__init__({f"Slide {name}": slide(side, *way) for name, way in ways.items()})
        self.side = side

    def pack(self, state: State) -> bytes:
        tiles = pack(state)
        if len(tiles) != self.side**2:
            raise ProblemError(
                f"{quoted(state)} has {len(tiles)} tiles, but the puzzle has {self.side**2}"
            )
        return tiles

    def unpack(self, packed: bytes) -> Board:
        return unpack(packed)

    def try_each_move(self, packed: bytes) -> dict[str, bytes | None]:
        return {name: move(packed) for name, move in self.moves.items()}  # these need no checks


def misplaced(board: Board, goal: Board) -> int:
    """How many tiles are out of place. The blank is not a tile."""
    homes = pack(goal)
    return sum(tile != homes[place] for place, tile in enumerate(pack(board)) if tile)


def manhattan(board: Board, goal: Board) -> int:
    """How far the tiles are from their places, in all, if they could slide over one another."""
    steps_home = _distances_home(pack(goal))  # worked out once for each goal
    return sum(steps_home[place][tile] for place, tile in enumerate(pack(board)))


@lru_cache(maxsize=8)
def _distances_home(goal: bytes) -> list[list[int]]:
    """[place][tile] is the Manhattan distance from that place to the tile's place in the goal."""
    places = [divmod(place, isqrt(len(goal))) for place in range(len(goal))]
    homes = [places[goal.index(tile)] for tile in range(1, len(goal))]
    return [[0, *(abs(y - row) + abs(x - column) for row, column in homes)] for y, x in places]


def parity(board: Board) -> int:
    """0 or 1, and no move changes it: each is one swap, and takes the blank one step."""
    tiles = pack(board)
    swaps = sum(a > b for i, a in enumerate(tiles) for b in tiles[i + 1 :])
    return (swaps + sum(divmod(tiles.index(0), isqrt(len(tiles))))) % 2


class PuzzleProblem(Problem):
    """A sliding puzzle. The goal of a 3×3 board is 123804765; of any other, its tiles in order.

    >>> from mazelab import solve
    >>> solve(PuzzleProblem("283164705")).moves
    ['Slide Down', 'Slide Down', 'Slide Right', 'Slide Up', 'Slide Left']
    """

    is_two_way = True

    def __init__(
        self,
        start: State = BENCHMARKS[0].start,
        goal: State = None,
        heuristic: Heuristic | None = manhattan,
    ) -> None:
        size = len(pack(start))
        if goal is None:
            goal = GOAL if size == 9 else [*range(1, size), 0]
        super().__init__(f"the {size - 1}-puzzle", start, goal, PuzzleMover(isqrt(size)), heuristic)
        if size == 9:
            self.benchmarks = list(BENCHMARKS)

    def try_each_move(self, packed: bytes) -> dict[str, bytes | None]:
        return self.mover.try_each_move(packed)

    def why_no_path(self, start: Board, goal: Goal) -> str:
        if not goal.states or any(parity(board) == parity(start) for board in goal.states):
            return ""
        reason = f"No slides lead from {start} to the goal {goal}, as their parities differ."
        if goal.given == GOAL:
            reason += ' That is the lab\'s goal; for the tiles in order, pass goal="123456780".'
        return reason

    def scrambled(self, moves: int, seed: int = 0) -> Board:
        """The goal after so many random slides, none of which undoes the one before."""
        rng = random.Random(seed)
        before = None
        board = self.goal
        for _ in range(whole_number("moves", moves, error=ProblemError)):
            onward = [after for after in self.moves_from(board).values() if after != before]
            before = board
            board = onward[int(rng.random() * len(onward))]
        return board
