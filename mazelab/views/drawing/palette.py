"""One set of colours for every picture. They differ in lightness as well as in hue."""

PAPER, INK, MUTED, FAINT = "#ffffff", "#1f2d3a", "#5a6875", "#c5cdd5"
GRID = "#1f2d3a1a"
FRONTIER, CUT_OFF, EXPANDED = "#f2a81d", "#d99ac5", "#c4def4"
STATES = PAPER, FRONTIER, CUT_OFF, EXPANDED  # in the order of mazelab.engine.tracing.trace
WAY, PATH = "#5b3fa8", "#cc3311"
ENTRANCE, PORTAL, STAIRS, TRAPDOOR = "#007a5a", "#0b6bb0", "#5a6875", "#7a4a12"
GRASS, WATER, WOOD = "#e3efd5", "#9fcdf0", "#8a5a2b"

SERIES = "#cc3311", "#0b6bb0", "#aa4499", "#d98c00", "#007a5a", "#1f2d3a"  # for charts
