"""What a problem's states look like: river banks, boards, the problem's own `picture`, or text."""

import dataclasses
import textwrap
from collections.abc import Iterable
from typing import Any

from mazelab.creation import State
from mazelab.problems.farmer import FARMER, LAB_ORDER, NAMES, Banks
from mazelab.problems.places import GraphProblem
from mazelab.problems.problem import Problem
from mazelab.problems.puzzle import Board
from mazelab.support.errors import ProblemError
from mazelab.support.text import brief, quoted
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, badge, scaled, stack, text_width, words

TRAVELLERS = palette.INK, palette.PATH, palette.TRAPDOOR, palette.ENTRANCE
CELLS = 40  # rows or columns of a problem's picture, at the most


def small_drawing(problem: Problem, state: State) -> Drawing:
    """The state as it appears in a graph's vertex."""
    if problem.picture:
        return _own_picture(problem, state)
    if isinstance(state, Banks):
        return _small_river(state)
    if isinstance(state, Board):
        return board(state, 16)
    lines = textwrap.wrap(name_of(problem, state, 60), 14, max_lines=4, placeholder="…")
    return words("\n".join(lines), 16 if len(lines) < 2 else 14, bold=True, spacing=1.15)


def large_drawing(problem: Problem, state: State, goal: Any) -> Drawing:
    """The state on its own."""
    if problem.picture:
        small = _own_picture(problem, state)
        return scaled(small, min(2.6, 520 / small.width, 300 / small.height))
    if isinstance(state, Banks):
        return river(state)
    if isinstance(state, Board):
        return board(state, goal=goal if isinstance(goal, Board) else None)
    lines = textwrap.wrap(name_of(problem, state, 200), 40)
    return words("\n".join(["", *lines, ""]), 26, bold=True)


def name_of(problem: Problem, state: State, length: int = 48) -> str:
    """The state on one short line."""
    if isinstance(problem, GraphProblem):
        text = problem.labels[problem.vertex_of[state]]
    elif isinstance(state, Board) and state.side == 3:
        text = f"{state[:3]} {state[3:6]} {state[6:]}"
    elif isinstance(own := _picture_of(problem, state), str):
        text = " / ".join(own.splitlines())
    else:
        text = _plain_text(state)
    return brief(text if text.strip() else repr(state), length)


def _plain_text(state: State) -> str:
    """Without the names of classes, which every state has alike, and in a steady order."""
    if type(state).__str__ is not object.__str__:
        return str(state)
    if dataclasses.is_dataclass(state):
        pairs = [(field.name, getattr(state, field.name)) for field in dataclasses.fields(state)]
    elif hasattr(state, "_asdict"):
        pairs = list(state._asdict().items())
    elif isinstance(state, frozenset):
        return "{" + ", ".join(sorted(map(_plain_text, state))) + "}"
    elif isinstance(state, tuple) and any(isinstance(part, frozenset) for part in state):
        return "(" + ", ".join(map(_plain_text, state)) + ")"
    else:
        return str(state)
    named = ", ".join(f"{name}={_plain_text(value)}" for name, value in pairs)
    return named if len(named) <= 28 else _plain_text(tuple(value for _, value in pairs))


def number_of(state: State, vertex: int) -> str:
    """The lab's number for a state of the Farmer. Other states are numbered as they are met."""
    if isinstance(state, Banks) and str(state) in LAB_ORDER.split():
        return str(LAB_ORDER.split().index(str(state)) + 1)
    return str(vertex + 1)


def _picture_of(problem: Problem, state: State) -> Any:
    try:
        return problem.picture(state) if problem.picture else None
    except Exception as error:
        raise ProblemError(f"the picture of {quoted(state)} raised {quoted(error)}") from error


def _own_picture(problem: Problem, state: State) -> Drawing:
    picture = _picture_of(problem, state)
    if picture is None:
        raise ProblemError(f"the picture of {quoted(state)} is None; give a text, or rows of cells")
    if isinstance(picture, str) or not isinstance(picture, Iterable):
        return _text_block(str(picture).splitlines()[:CELLS] or [""])
    rows = list(picture)
    if not all(isinstance(row, Iterable) for row in rows):
        rows = [rows]
    return _grid([[_cell_text(cell) for cell in row][:CELLS] for row in rows[:CELLS]])


def _cell_text(cell: Any) -> str:
    if cell is None or isinstance(cell, bool):
        return "●" if cell else ""
    return brief(cell, 8)


def _text_block(lines: list[str]) -> Drawing:
    """Several lines keep their columns."""
    if len(lines) == 1:
        only = words(brief(lines[0], CELLS), 16, bold=True)
        spare = Drawing(1.25 * only.width, 0)  # capitals and signs are wider than prose
        return stack(only, spare, gap=0, text=only.text)
    lines = [line[:CELLS] for line in lines]
    drawing = Drawing(8.5 * max(1, *map(len, lines)), 15 * len(lines))
    for i, line in enumerate(lines):
        drawing.write(0, 15 * i + 7.5, line, 14, align="left", mono=True, bold=True)
    return drawing


def _grid(rows: list[list[str]]) -> Drawing:
    """A cell of # is solid, and one of . has a dot that can be seen."""
    columns = max([1, *map(len, rows)])
    height = 16 if max(columns, len(rows)) <= 5 else 12
    size = 0.75 * height
    width = max([height, *(text_width(cell, size) + 3 for row in rows for cell in row)])
    drawing = Drawing(columns * width, max(1, len(rows)) * height)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            centre = (x + 0.5) * width, (y + 0.5) * height
            fill = palette.SOLID if cell == "#" else palette.PAPER
            drawing.box(*centre, width, height, fill, stroke=palette.FAINT, lw=0.7)
            if cell == ".":
                drawing.disc(*centre, height / 7, palette.INK)
            elif cell not in ("", "#"):
                drawing.write(*centre, cell, size, bold=True)
    return drawing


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
