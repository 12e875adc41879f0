"""The maze itself: rooms, the walls between them, and what the rooms hold."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from mazelab.maze import reading, writing
from mazelab.maze.graph import MazeGraph
from mazelab.maze.marks import BLANK, ENTRANCE, EXIT, PORTALS, SOLID, TERRAIN, TRAPDOOR, Arrays
from mazelab.maze.space import graph_of, space_of
from mazelab.support.arrays import Array
from mazelab.support.display import Pictured
from mazelab.support.errors import MazeError, whole_number
from mazelab.support.files import AnyPath, write_file
from mazelab.support.space import Space

Room = tuple[int, ...]  # (x, y), or (x, y, z) in a maze of several floors
COMMON = BLANK, SOLID, *TERRAIN  # marks that most of the rooms may hold


class Maze(Pictured):
    """A maze, which never changes once made. `str(maze)` is its file.

    Its arrays are indexed [z, x, y], so that a room's place in the flat array is its vertex.

    >>> maze = Maze.parse('''
    ... +-+-+
    ... |* X|
    ... +-+-+''')
    >>> maze.entrance, maze.exits
    ((0, 0), [(1, 0)])
    """

    def __init__(self, east: Array, south: Array, marks: Array) -> None:
        self.east = np.array(east, bool, order="C")  # is there a wall on the room's east side?
        self.south = np.array(south, bool, order="C")  # and on its south side?
        self.marks = np.array(marks, np.uint8, order="C")  # the character in the room
        self.east[:, -1, :] = self.south[:, :, -1] = True  # the outer wall
        for array in self.east, self.south, self.marks:
            array.flags.writeable = False
        self.floors, self.width, self.height = self.marks.shape
        self.size = self.marks.size  # the number of rooms
        self.layouts: dict[Any, Any] = {}  # the graph's arrays, which space.py keeps here

    @classmethod
    def load(
        cls,
        path: AnyPath,
        *,
        wall: str | int | None = None,
        start: Room | None = None,
        goal: Room | None = None,
    ) -> "Maze":
        """Read a maze file: a walled picture, a grid of cells, or a black-and-white image.

        `wall` is the sign of a grid's walls, where the file leaves that open, as with 0 and 1.
        `start` and `goal` become the entrance and the only exit. They replace no other mark:
        a room with mud or a portal is to be named to `solve` as well.
        """
        try:
            return cls.from_bytes(reading.read_file(path), wall=wall, start=start, goal=goal)
        except MazeError as error:
            raise MazeError(f"{path}: {error}") from None

    @classmethod
    def from_bytes(
        cls,
        data: bytes,
        *,
        wall: str | int | None = None,
        start: Room | None = None,
        goal: Room | None = None,
    ) -> "Maze":
        """Read a maze from a file's bytes, such as an upload. The keywords are those of `load`."""
        return cls(*reading.read(bytes(data), wall, start, goal))

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        wall: str | int | None = None,
        start: Room | None = None,
        goal: Room | None = None,
    ) -> "Maze":
        """Read a maze from the text of a maze file. The keywords are those of `load`."""
        return cls(*reading.read(text, wall, start, goal))

    def save(self, path: AnyPath, *, overwrite: bool = False) -> None:
        """Write the maze's file. An existing file is replaced only with `overwrite`."""
        write_file(path, str(self).encode(), overwrite=overwrite)

    def __str__(self) -> str:
        return writing.to_text(self)

    def __repr__(self) -> str:
        floors = f" on {self.floors} floors" if self.floors > 1 else ""
        return f"Maze of {self.width}×{self.height} rooms{floors}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and all(map(np.array_equal, self._arrays, other._arrays))

    def __hash__(self) -> int:
        return hash(tuple(array.tobytes() for array in self._arrays))

    def __reduce__(self) -> tuple[Any, ...]:
        return Maze, self._arrays

    @property
    def _arrays(self) -> Arrays:
        return self.east, self.south, self.marks

    # Rooms and vertices

    def vertex(self, room: Room) -> int:
        """The number by which a search knows this room."""
        x, y, z = (*room, 0)[:3]
        if not (0 <= x < self.width and 0 <= y < self.height and 0 <= z < self.floors):
            raise MazeError(f"a {self!r} has no room {room}")
        return (z * self.width + x) * self.height + y

    def room(self, vertex: int) -> Room:
        """The room that this vertex stands for."""
        return self.rooms([vertex])[0]

    def rooms(self, vertices: Sequence[int] | Array) -> list[Room]:
        """The room of each vertex."""
        z, x, y = np.unravel_index(np.asarray(vertices, np.intp), self.marks.shape)
        axes = [x, y, z] if self.floors > 1 else [x, y]
        if len(x) > max(self.marks.shape):  # a long path is quicker made if it shares its integers
            numbers = np.arange(max(self.marks.shape)).astype(object)
            axes = [numbers[axis] for axis in axes]
        return list(zip(*(axis.tolist() for axis in axes), strict=True))

    def marked(self, mark: int) -> Array:
        """The vertices of the rooms that hold this mark."""
        if mark in COMMON:
            return np.flatnonzero(self.marks == mark)
        return self._furnished[self.marks.ravel()[self._furnished] == mark]

    @cached_property
    def _furnished(self) -> Array:
        """The vertices of the rooms with a mark that few rooms have."""
        is_mud = (self.marks >= TERRAIN[0]) & (self.marks <= TERRAIN[-1])
        return np.flatnonzero((self.marks > SOLID) & ~is_mud)

    @property
    def has_inner_walls(self) -> bool:
        return bool(self.east[:, :-1].any() or self.south[:, :, :-1].any())

    @property
    def entrance(self) -> Room | None:
        return next(iter(self.rooms(self.marked(ENTRANCE))), None)

    @property
    def exits(self) -> list[Room]:
        return self.rooms(self.marked(EXIT))

    @property
    def portals(self) -> dict[str, list[Room]]:
        """The rooms of each portal, by its letter."""
        found = {letter: self.marked(ord(letter)) for letter in PORTALS}
        return {letter: self.rooms(rooms) for letter, rooms in found.items() if len(rooms)}

    def falls(self, seed: int = 0) -> dict[int, int]:
        """The vertex where each trapdoor's fall lands: any other room that is not solid."""
        rng = random.Random(whole_number("seed", seed))
        trapdoors = self.marked(TRAPDOOR)
        if not len(trapdoors):
            return {}
        rooms = np.flatnonzero(self.marks != SOLID)
        places = np.searchsorted(rooms, trapdoors)
        further = [1 + int(rng.random() * (len(rooms) - 1)) for _ in places]
        landings = rooms[(places + further) % len(rooms)]
        return dict(zip(trapdoors.tolist(), landings.tolist(), strict=True))

    # The maze as a graph

    def graph(self, knock: int | None = None, seed: int = 0, **more: Any) -> MazeGraph:
        """The graph to search. A step through an inner wall costs `knock` more, if given."""
        return graph_of(self, knock, seed, **more)

    def space(self, **options: Any) -> Space:
        """The graph and the start, under `knock`, `seed`, `diagonal`, `start` and `goal`."""
        return space_of(self, **options)
