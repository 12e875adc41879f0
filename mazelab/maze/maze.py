"""The maze itself: rooms, the walls between them, and what the rooms hold."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from mazelab.maze import reading, writing
from mazelab.maze.graph import MazeGraph
from mazelab.maze.marks import ENTRANCE, EXIT, PORTALS, TRAPDOOR
from mazelab.maze.space import graph_of, space_of
from mazelab.support.arrays import Array
from mazelab.support.display import Pictured
from mazelab.support.errors import MazeError, whole_number
from mazelab.support.files import AnyPath, write_file
from mazelab.support.space import Space

Room = tuple[int, ...]  # (x, y), or (x, y, z) in a maze of several floors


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
    def load(cls, path: AnyPath) -> "Maze":
        """Read a maze file."""
        try:
            return cls.parse(reading.read_text(path))
        except MazeError as error:
            raise MazeError(f"{path}: {error}") from None

    @classmethod
    def parse(cls, text: str) -> "Maze":
        """Read a maze from the text of a maze file."""
        return cls(*reading.parse(text))

    def save(self, path: AnyPath, *, overwrite: bool = False) -> None:
        """Write the maze's file. An existing file is replaced only with `overwrite`."""
        write_file(path, str(self).encode(), overwrite=overwrite)

    def __str__(self) -> str:
        return writing.to_text(writing.characters(self.east, self.south, self.marks))

    def __repr__(self) -> str:
        floors = f" on {self.floors} floors" if self.floors > 1 else ""
        return f"Maze of {self.width}×{self.height} rooms{floors}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Maze, (self.east, self.south, self.marks)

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
        return self._furnished[self.marks.ravel()[self._furnished] == mark]

    @cached_property
    def _furnished(self) -> Array:
        return np.flatnonzero(self.marks > ord(" "))

    @property
    def entrance(self) -> Room:
        return self.room(self.marked(ENTRANCE)[0])

    @property
    def exits(self) -> list[Room]:
        return self.rooms(self.marked(EXIT))

    @property
    def portals(self) -> dict[str, list[Room]]:
        """The rooms of each portal, by its letter."""
        found = {letter: self.marked(ord(letter)) for letter in PORTALS}
        return {letter: self.rooms(rooms) for letter, rooms in found.items() if len(rooms)}

    def falls(self, seed: int = 0) -> dict[int, int]:
        """The vertex where each trapdoor's fall lands: any other room, chosen by the seed."""
        rng = random.Random(whole_number("seed", seed))
        return {
            u: (u + 1 + int(rng.random() * (self.size - 1))) % self.size
            for u in self.marked(TRAPDOOR).tolist()
        }

    # The maze as a graph

    def graph(self, knock: int | None = None, seed: int = 0, **more: Any) -> MazeGraph:
        """The graph to search. A step through an inner wall costs `knock` more, if given."""
        return graph_of(self, knock, seed, **more)

    def space(self, **options: Any) -> Space:
        """The graph and the start, under `knock`, `seed`, `diagonal`, `start` and `goal`."""
        return space_of(self, **options)
