"""What a room can hold, as the character codes that a maze file uses."""

from string import ascii_letters

from mazelab.support.arrays import Array

Arrays = tuple[Array, Array, Array]  # east walls, south walls and marks, indexed [z, x, y]

BLANK, ENTRANCE, EXIT, TRAPDOOR, STAIRS_NEXT, STAIRS_BEFORE = b" *X?><"
PORTALS = ascii_letters.replace("X", "")
PORTAL_LIMIT = 100  # rooms with one letter; each is joined to all the others
SOLID = ord("#")  # a cell of a grid that is all wall
TERRAIN = b"23456789"  # mud: the digit is the cost of entering the room

# Only in final pictures. Reading passes over them.
ON_PATH, EXPANDED = b"@."  # in a blank room
ON_GRID_PATH = ord("+")  # in a blank cell of a grid, where @ is a wall
BROKEN = ord("#")  # in place of a wall that the path breaks through
CHUTE = ord("\\")  # in place of the post at the top left of the room where a fall lands
