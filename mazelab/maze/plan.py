"""A maze that is still being built. A Maze never changes, so changes are made here."""

from mazelab.maze.marks import BLANK, ENTRANCE, EXIT, SOLID, TERRAIN
from mazelab.maze.maze import Maze, Room


class Plan:
    """Copies of a maze's arrays, indexed [z, x, y], that may be written to."""

    def __init__(self, maze: Maze) -> None:
        self.east = maze.east.copy()
        self.south = maze.south.copy()
        self.marks = maze.marks.copy()
        self.walls = self.east, self.south  # side 0 is east, and side 1 south

    def move(self, room: Room, to: Room) -> None:
        """Carry a room's mark to another room, provided that the other is blank."""
        x, y, z = (*room, 0)[:3]
        a, b, c = (*to, 0)[:3]
        if self.marks[c, a, b] == BLANK:
            self.marks[c, a, b], self.marks[z, x, y] = self.marks[z, x, y], BLANK

    def paint(self, room: Room, ground: int) -> None:
        """Make a room BLANK, SOLID or mud (a code in TERRAIN), unless it holds some other mark."""
        x, y, z = (*room, 0)[:3]
        if self.marks[z, x, y] in (BLANK, SOLID, *TERRAIN):
            self.marks[z, x, y] = ground

    def place_missing_end(self, room: Room) -> None:
        """Make a blank room the entrance if there is none, or else the exit if there is none."""
        x, y, z = (*room, 0)[:3]
        missing = [end for end in (ENTRANCE, EXIT) if end not in self.marks]
        if missing and self.marks[z, x, y] == BLANK:
            self.marks[z, x, y] = missing[0]

    def fence(self, x: int, y: int, width: int, height: int, sides: str = "NESW") -> None:
        """Raise walls along these sides of a block of rooms whose top left is (x, y)."""
        across = slice(x, x + width)
        down = slice(y, y + height)
        self.south[0, across, y - 1] |= "N" in sides
        self.south[0, across, y + height - 1] |= "S" in sides
        self.east[0, x - 1, down] |= "W" in sides
        self.east[0, x + width - 1, down] |= "E" in sides

    def maze(self) -> Maze:
        return Maze(self.east, self.south, self.marks)
