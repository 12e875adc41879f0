"""Reading a grid, where each cell is a room and a wall is a solid cell."""

import re
from string import ascii_letters

import numpy as np

from mazelab.maze import marks as mark
from mazelab.maze.forms import signs
from mazelab.maze.forms.ends import Hints, has_ends, mark_doors, settle_marks
from mazelab.maze.forms.lines import Line
from mazelab.maze.forms.rows import LONG_VALUE, Block, Row, find_grid, is_wall, unknown_wall
from mazelab.support.arrays import Array
from mazelab.support.text import quoted

MAP_HEADER = re.compile(r"type \w+ (height|width) (\d{1,9}) (?!\1)(?:height|width) (\d{1,9}) map")
SPARSE = 10_000_000  # cells to which short lines are filled out without question
SAY_SO = "say so with -wall (wall= in Maze.load)"
SAY_WALL = "say which with -wall (wall= in Maze.load)"


def read_grid(lines: list[Line], hints: Hints) -> Array | None:
    """The marks of the grid in these lines, indexed [z, x, y], or None if there is no grid."""
    if block := _find_map(lines):
        meanings = dict.fromkeys(signs.MAP_FLOORS, " ") | dict.fromkeys(signs.MAP_WALLS, "#")
        return _translated(block, [row.cells for row in block.rows], meanings)
    walls = signs.WALLS + (hints.wall or "")
    block = find_grid(lines, walls)
    if block is None:
        return None
    _refuse_look_alikes(block, hints)
    rows = _rectangle(block, walls)
    if block.holds(signs.BITS) and not block.holds(signs.WALLS):
        walls += _wall_bit(block, rows, hints)
    elif hints.wall and not block.holds(hints.wall + signs.WALLS):
        raise block.rows[0].line.error(f"the grid that begins here has no {hints.wall} for a wall")
    marks = _translated(block, rows, _meanings(block, rows, walls, hints))
    _refuse_cut_short(block, marks)
    settle_marks(marks, lambda u: block.rows[u % len(rows)].line, block.rows[0].line, hints)
    mark_doors(marks, openings(marks), hints)
    return marks


def openings(marks: Array) -> list[tuple[int, int]]:
    """The (x, y) of the border's cells that are not solid, in reading order.

    Cells that touch are one wide opening, in which no cell is the door: then there are none.
    """
    is_open = marks[0] != mark.SOLID
    is_open[1:-1, 1:-1] = False
    if (is_open[1:] & is_open[:-1]).any() or (is_open[:, 1:] & is_open[:, :-1]).any():
        return []
    return [(x, y) for y, x in np.argwhere(is_open.T).tolist()]


def _find_map(lines: list[Line]) -> Block | None:
    """The rows under a Moving AI header, which gives their size."""
    filled = [Line(number, text.strip()) for number, text in lines if text.strip()]
    for at, line in enumerate(filled):
        if line.text.startswith("type"):
            words = " ".join(line.text for line in filled[at : at + 4]).split()
            if header := MAP_HEADER.fullmatch(" ".join(words)):
                break
    else:
        return None
    height, width = int(header[2]), int(header[3])
    if header[1] == "width":
        height, width = width, height
    body = filled[at + 4 :]
    if len(body) < height or height == 0:
        cause = f"the header says {height} rows, but the map has {len(body)}"
        raise filled[-1].error(f"{cause}; is it cut short?")
    for line in body[:height]:
        if len(line.text) != width:
            raise line.error(f"this row has {len(line.text)} cells, but the header says {width}")
    for line in body[height : height + 1]:
        if len(line.text) == width and set(line.text) <= set(signs.MAP_WALLS + signs.MAP_FLOORS):
            raise line.error(f"the header says {height} rows, but here is one more")
    return Block([Row(line, line.text) for line in body[:height]], "")


def _refuse_look_alikes(block: Block, hints: Hints) -> None:
    """Refuse what could be read as a grid, but hardly as the one that was meant."""
    top = block.rows[0]
    cells = "".join(row.cells for row in block.rows)
    labels = "0123456789"
    down = "".join(row.cells[:1] for row in block.rows)
    for edge in top.cells, down:
        if block.holds(signs.BITS) and "234" in edge[:6] and edge[:9].strip() in labels:
            raise top.line.error("the rows or columns seem to be numbered; remove the numbers")
    numbers = sum(map(cells.count, signs.MUD + LONG_VALUE))
    if not block.holds(signs.WALLS) and hints.wall is None and 3 * numbers > len(cells):
        raise top.line.error("this is a table of numbers, not a grid of walls and floor")
    if hints.wall is None and (sign := unknown_wall(block)):
        raise top.line.error(f"no sign here is known as a wall; if {sign} is, {SAY_SO}")
    for row in block.rows:
        if " " in row.cells.strip() and "0" in cells and "1" in cells:
            raise row.line.error("a cell is empty, where each should be 0 or 1")
    if not block.separator:
        texts = [row.cells.strip() for row in block.rows]
        is_spaced = not any(re.search(r"\S\S|\S(?:  )+\S", text) for text in texts)
        if is_spaced and re.fullmatch(rf"(?:\S ){{3,}}[{signs.WALLS}]", texts[0]):
            raise top.line.error(
                "spaces seem both to part the cells and to be floor; write the floor as ."
            )
    for row in block.rows[0], block.rows[-1]:
        others = Block([other for other in block.rows if other.cells.strip(" -")], "")
        if set(row.cells.strip()) == {"-"} and others.holds(".01") and not others.holds("-"):
            raise row.line.error("these dashes could be a rule or a row of floor; remove them")


def _rectangle(block: Block, walls: str) -> list[str]:
    """The rows at one length, without the spaces round them that are no cells."""
    rows = [row.cells for row in block.rows]
    left, right = block.indent, block.width
    if right * len(rows) > max(SPARSE, 20 * sum(map(len, rows))):
        longest = next(row for row in block.rows if row.width == right)
        raise longest.line.error("this line is far longer than the grid's other rows")
    if block.spaces_are_floor:  # but not beyond an outer wall
        is_walled_in = block.is_walled_in(walls)
        west, east = ("".join(row.ljust(right)[x] for row in rows) for x in (left, right - 1))
        if not (is_walled_in and is_wall(west, walls)):
            left = 0
        if not (is_walled_in and is_wall(east, walls)):
            right = max(right, min(map(len, rows)))
    else:
        short = [row for row in block.rows if row.width < right]
        if short and (block.holds(signs.BITS) or short == block.rows[-1:]):
            cause = f"this row has {short[0].width - left} cells, but another has {right - left}"
            advice = "; is the file cut short?" if short[0] is block.rows[-1] else ""
            raise short[0].line.error(cause + advice)
    return [row[left:right].ljust(right - left) for row in rows]


def _wall_bit(block: Block, rows: list[str], hints: Hints) -> str:
    """Which of 0 and 1 is the wall."""
    top = block.rows[0].line
    if hints.wall is not None:
        if hints.wall not in signs.BITS and not block.holds(hints.wall):
            raise top.error(f"the wall is 0 or 1 in this grid, not {hints.wall}; {SAY_WALL}")
        return hints.wall
    if hints.start is not None:
        x, y = hints.start[:2]
        if 0 <= y < len(rows) and 0 <= x < len(rows[y]) and rows[y][x] in signs.BITS:
            return signs.BITS.replace(rows[y][x], "")
    border = set(rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)) & set(signs.BITS)
    if len(border) != 1:
        raise top.error(f"either 0 or 1 could be the wall in this grid; {SAY_WALL}")
    return border.pop()


def _meanings(block: Block, rows: list[str], walls: str, hints: Hints) -> dict[str, str]:
    """The mark for which each sign stands in this grid."""
    cells = "".join(rows).translate(dict.fromkeys(map(ord, walls), "#"))
    meanings = dict.fromkeys(signs.FLOORS, " ") | {digit: digit for digit in signs.MUD}
    if not block.holds(signs.WALLS):
        meanings |= dict.fromkeys(signs.BITS, " ")
    if "*" in cells and "X" in cells:  # mazelab's own marks, and so its portals and trapdoors too
        meanings |= {sign: sign for sign in "*?" + ascii_letters}
    elif signs.PACMAN in cells:
        meanings[signs.PACMAN] = "*"
        if cells.count(signs.FOOD) == 1:
            meanings[signs.FOOD] = "X"
        elif signs.FOOD in cells and hints.goal is None:
            raise block.rows[0].line.error(
                f"Pac-Man is to eat all {cells.count(signs.FOOD)} dots, but a maze ends at one "
                "exit; pick a dot with -to (goal= in Maze.load)"
            )
        return meanings | dict.fromkeys(walls, "#")
    else:
        meanings |= {sign: sign for sign in _ends(cells)}
    if "." in cells and any(" " in row.cells.strip() for row in block.rows):
        dotted = next(row for row in block.rows if "." in row.cells)
        raise dotted.line.error("spaces are floor in this grid, so . has no meaning; use only one")
    return meanings | dict.fromkeys(walls, "#")


def _ends(cells: str) -> str:
    """The signs that can be this grid's entrance and exit. Its other letters mean nothing."""
    entrance = next((sign for sign in "*SA" if sign in cells), "")
    exits = {"*": "XxOGE", "S": "XxOGEF", "A": "B", "": "XxOGEFB"}[entrance]
    return entrance + next((sign for sign in exits if sign in cells), "")


def _translated(block: Block, rows: list[str], meanings: dict[str, str]) -> Array:
    """The marks for which the cells stand."""
    cells = "".join(rows)
    if strays := cells.translate(dict.fromkeys(map(ord, meanings))):
        y = cells.index(strays[0]) // len(rows[0])
        value = block.value(block.rows[y].cells.index(strays[0]), y)
        advice = f"if it is the wall, {SAY_SO}"
        if value == "\ufffd":
            advice = "save the file as UTF-8"
        elif value in "Go" and signs.PACMAN in meanings:
            advice = "a maze has no ghosts or capsules"
        elif len(value) > 1:
            advice = "a cell is one character"
        raise block.rows[y].line.error(f"{quoted(value)} has no meaning in this grid; {advice}")
    codes = cells.translate(str.maketrans(meanings)).encode()
    return np.frombuffer(codes, np.uint8).reshape(1, len(rows), -1).mT.copy()


def _refuse_cut_short(block: Block, marks: Array) -> None:
    """A grid with a wall on three sides, and floor along the fourth, has lost its last rows."""
    cells = marks[0]
    is_floor, is_solid = cells == mark.BLANK, cells == mark.SOLID
    if cells.shape[0] < 5 or cells.shape[1] < 3 or not (is_floor | is_solid)[:, -1].all():
        return
    elsewhere = is_floor[:, 0].sum() + is_floor[[0, -1], 1:-1].sum()
    doors = 0 if has_ends(marks) or (cells > ord("9")).any() else 2
    if is_solid[0, -1] and elsewhere <= doors / 2 and is_floor[:, -1].sum() > max(1, doors):
        raise block.rows[-1].line.error(
            "the grid has a wall on three sides, but none below this line; is it cut short?"
        )
