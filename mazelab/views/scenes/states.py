"""Small pictures of states: river banks, boards, and plain text for anything else."""

from mazelab.problems.farmer import FARMER, LAB_ORDER, NAMES, Banks
from mazelab.problems.problem import State
from mazelab.problems.puzzle import Board
from mazelab.support.text import brief
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, badge, words

TRAVELLERS = palette.INK, palette.PATH, palette.TRAPDOOR, palette.ENTRANCE


def glyph(state: State) -> Drawing:
    """The state as it appears in a graph's vertex."""
    if isinstance(state, Banks):
        return _small_river(state)
    if isinstance(state, Board):
        return board(state, 16)
    return words(name_of(state), 16, bold=True)


def name_of(state: State) -> str:
    """The state in a few characters."""
    if isinstance(state, Board) and state.side == 3:
        return f"{state[:3]} {state[3:6]} {state[6:]}"
    return brief(
        state if str(state).strip() else repr(state), 48 if isinstance(state, Board) else 28
    )


def number_of(state: State, vertex: int) -> str:
    """The lab's number for a state of the Farmer. Other states are numbered as they are met."""
    if isinstance(state, Banks) and str(state) in LAB_ORDER.split():
        return str(LAB_ORDER.split().index(str(state)) + 1)
    return str(vertex + 1)


def _small_river(banks: Banks) -> Drawing:
    drawing = Drawing(78, 50)
    drawing.write(39, 47, banks, 12, mono=True)
    drawing.box(39, 19, 78, 38, palette.GRASS, 4)
    drawing.box(39, 19, 8, 38, palette.WATER)
    for who, bank in enumerate(banks):
        x = (9.5 if bank == "W" else 52.5) + 16.5 * (who % 2)
        badge(drawing, x, 10.5 + 17 * (who // 2), 8.5, TRAVELLERS[who], NAMES[who][0])
    return drawing


def river(banks: str, aboard: tuple[int, ...] = ()) -> Drawing:
    """The river from above, with those `aboard` in midstream. Each traveller can be clicked."""
    drawing = Drawing(520, 230, str(banks))
    drawing.box(260, 115, 520, 230, palette.GRASS, 10)
    drawing.box(260, 115, 200, 230, palette.WATER)
    drawing.write(80, 18, "west bank", 14, palette.MUTED)
    drawing.write(440, 18, "east bank", 14, palette.MUTED)
    boat = 260 if aboard else 212 if banks[FARMER] == "W" else 308
    hull = [(-48, 0), (48, 0), (34, 22), (-34, 22)]
    drawing.line([(boat + x, 128 + y) for x, y in hull], None, fill=palette.WOOD)
    for who, bank in enumerate(banks):
        x, y = (36 if bank == "W" else 396), 56 + 47 * who
        if who in aboard:
            x, y = boat + 40 * aboard.index(who) - 20 * (len(aboard) - 1), 110
        else:
            drawing.write(x + 26, y, NAMES[who], 16, align="left")
            drawing.box(x + 44, y, 130, 42, None, click=who)
        badge(drawing, x, y, 19, TRAVELLERS[who], NAMES[who][0])
    return drawing


def board(state: Board, tile: float = 0, goal: Board | None = None) -> Drawing:
    """The tiles, which can be clicked. With a goal, those that are out of place stand out."""
    tile = tile or min(72, 320 / state.side)
    size = tile * (state.side + 0.12)
    drawing = Drawing(size, size, str(state))
    drawing.box(size / 2, size / 2, size, size, palette.INK, tile / 7)
    for place, number in enumerate(state.tiles):
        y, x = (tile * (n + 0.56) for n in divmod(place, state.side))
        if number:
            astray = goal is not None and goal.tiles[place] != number
            fill = palette.FRONTIER if astray else palette.EXPANDED
            drawing.box(
                x, y, 0.92 * tile, 0.92 * tile, fill, tile / (3 if astray else 10), click=number
            )
            drawing.write(x, y, str(number), tile * (0.5 if tile > 20 else 0.66), bold=True)
    return drawing
