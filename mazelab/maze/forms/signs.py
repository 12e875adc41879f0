"""What the cells of a grid may hold."""

from mazelab.maze.forms.ends import END_SIGNS
from mazelab.maze.marks import TERRAIN

WALLS = "#%@█"
FLOORS = " -+."  # a dot only where no space is floor
BITS = "01"  # either may be the wall
MUD = TERRAIN.decode()
PACMAN = "P"
FOOD = "."
ENDS = END_SIGNS + PACMAN
CELLS = WALLS + FLOORS + BITS + MUD + ENDS

# Under the header of a Moving AI map.
MAP_WALLS = WALLS + "TOW"
MAP_FLOORS = ".SG"
