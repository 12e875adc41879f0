"""What a room can hold, as the character codes that a maze file uses."""

from string import ascii_letters

BLANK, ENTRANCE, EXIT, TRAPDOOR, STAIRS_NEXT, STAIRS_BEFORE = b" *X?><"
PORTALS = ascii_letters.replace("X", "")
PORTAL_LIMIT = 100  # rooms with one letter; each is joined to all the others
SOLID = ord("#")  # a cell of a grid that is all wall
TERRAIN = b"23456789"  # mud: the digit is the cost of entering the room

# Only in final pictures. Reading passes over them.
ON_PATH, EXPANDED = b"@."  # in a blank room
BROKEN = ord("#")  # in place of a wall that the path breaks through
CHUTE = ord("\\")  # in place of the post at the top left of the room where a fall lands
