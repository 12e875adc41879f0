"""One set of colours for every drawing. They differ in lightness as well as in hue."""

PAPER = "#ffffff"
INK = "#1f2d3a"
MUTED = "#5a6875"
FAINT = "#c5cdd5"
GRID = "#1f2d3a1a"
CLEAR = "#00000000"

# A search
FRONTIER = "#f2a81d"
CUT_OFF = "#d99ac5"
EXPANDED = "#c4def4"
CURRENT = "#d9cdf5"
STATES = PAPER, FRONTIER, CUT_OFF, EXPANDED, CURRENT  # in the order of engine/tracing/trace.py
WAY = "#5b3fa8"
PATH = "#cc3311"
LIT = "#fde6b8"

# A maze
ENTRANCE = "#007a5a"
PORTAL = "#0b6bb0"
STAIRS = "#5a6875"
TRAPDOOR = "#7a4a12"
SOLID = "#3d4f61"
BREAK = "#ffe14d"
MUD = tuple(f"#5c3a12{alpha:02x}" for alpha in range(40, 137, 13))  # for the costs 2 to 9

# The Farmer's river
GRASS = "#e3efd5"
WATER = "#9fcdf0"
WOOD = "#8a5a2b"

SERIES = "#cc3311", "#0b6bb0", "#aa4499", "#d98c00", "#007a5a", "#1f2d3a"  # for charts
