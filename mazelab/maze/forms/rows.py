"""Finding the rows of a grid among the lines of a file, and parting them into cells."""

import re
from itertools import pairwise
from typing import NamedTuple

from mazelab.maze.forms import signs
from mazelab.maze.forms.lines import Line

SEPARATORS = "", " ", ",", ";", "\t"  # with "", each character is a cell
LONG_VALUE = "\0"  # stands for a value of several characters
QUOTING = re.compile(r'^(?:> ?)+|^"(?=[^"]*"\s*$)|"\s*$|\x1a')  # of mail and of spreadsheets
DECIMALS = re.compile(r"(?<=\d)(?:\.0+)?(?:[eE]\+00)?(?![\d.])")  # as in 1.0
WORD = re.compile(r"[^\W\d_]{3,}")
PROSE = re.compile(r"[a-z]{3}[^a-z]+[a-z]{3}")
NUMBERS = re.compile(r"(?:0|[1-9]\d{0,3})(?:[\s,;x]+\d+){0,3}[\s,;]*")  # a size, or places


class Row(NamedTuple):
    line: Line
    cells: str  # a character for each

    @property
    def width(self) -> int:
        return len(self.cells.rstrip())


class Block(NamedTuple):
    """Rows that follow one another, among all the lines of the file."""

    rows: list[Row]
    separator: str

    @property
    def width(self) -> int:
        return max((row.width for row in self.rows), default=0)

    @property
    def indent(self) -> int:
        return min(len(row.cells) - len(row.cells.lstrip()) for row in self.rows if row.width)

    @property
    def weight(self) -> int:
        """The number of characters that it accounts for."""
        return sum(len(row.line.text) - row.line.text.count(" ") for row in self.rows)

    @property
    def spaces_are_floor(self) -> bool:
        """They are if some lie between other cells, or if no other sign could be floor."""
        return any(" " in row.cells.strip() for row in self.rows) or not self.holds(".-01")

    def holds(self, wanted: str) -> bool:
        return any(sign in row.cells for row in self.rows for sign in wanted)

    def is_walled_in(self, walls: str) -> bool:
        """Is half the border wall, or more? Then the spaces round it are margin, and no cells."""
        rows = [row.cells for row in self.rows if row.width]
        left, right = self.indent, self.width
        border = "".join(row[left:right].ljust(right - left) for row in (rows[0], rows[-1]))
        border += "".join(row[left] + row[right - 1 : right].ljust(1) for row in rows[1:-1])
        return 2 * sum(map(border.count, walls)) >= len(border)

    def value(self, x: int, y: int) -> str:
        """The cell as it was typed."""
        row = self.rows[y]
        return _values(row.line.text, self.separator)[x] if self.separator else row.cells[x]


def find_grid(lines: list[Line], walls: str) -> Block | None:
    """The largest block of rows, under the separator that accounts for most of the file."""
    best: Block | None = None
    others: list[Block] = []
    for separator in SEPARATORS:
        blocks = _blocks(lines, separator, walls)
        block = max(blocks, key=lambda block: block.weight, default=None)
        if block is None or (separator == " " and not _is_spaced(block)):
            continue
        if best is None or block.weight >= best.weight:
            best = block
            others = [other for other in blocks if other is not block]
    if best is None or not _is_grid(best, lines, walls):
        return None
    _refuse_others(best, others, lines, walls)
    return _with_edges(best, lines, walls)


def _values(text: str, separator: str) -> list[str]:
    text = DECIMALS.sub("", QUOTING.sub("", text).replace('"', ""))
    if separator == " ":
        return text.split()
    return [value.strip() for value in text.split(separator)]


def _row(line: Line, separator: str) -> Row:
    if not separator:
        return Row(line, QUOTING.sub("", line.text).expandtabs())
    values = _values(line.text, separator)
    return Row(line, "".join(LONG_VALUE if len(value) > 1 else value or " " for value in values))


def _is_row(row: Row, separator: str, walls: str) -> bool:
    """Is this a row of cells, perhaps with a mistake in it, rather than text?"""
    if separator and (len(row.cells) < 2 or separator not in row.line.text):
        return False
    shown = row.cells.replace(" ", "")
    strays = shown.translate(dict.fromkeys(map(ord, signs.CELLS + walls)))
    if not strays:
        return bool(shown)
    if any(set(word) - set(signs.ENDS + walls) for word in WORD.findall(row.cells)):
        return False
    if not separator and re.search(r"\S[,;]\S?[,;]|\S, ", row.cells):
        return False
    return 2 * len(strays) < len(shown)


def _blocks(lines: list[Line], separator: str, walls: str) -> list[Block]:
    """The runs of rows between lines of text. Empty lines do not end a run."""
    if not any(separator in line.text for line in lines):
        return []
    runs: list[list[Row]] = [[]]
    for line in lines:
        row = None if PROSE.search(line.text) else _row(line, separator)
        if row and _is_row(row, separator, walls):
            runs[-1].append(row)
        elif runs[-1] and (row is None or row.width):
            runs.append([])
    blocks = (_trimmed(Block(run, separator), lines) for run in runs if run)
    return [block for block in blocks if block.rows]


def _trimmed(block: Block, lines: list[Line]) -> Block:
    """The block without the headers and rules at its top and bottom."""
    body = [row for row in block.rows if not _is_numbers(row) and not _is_rule(row)]
    inner = Block(body or block.rows, block.separator)
    width = inner.width if body else block.rows[len(block.rows) // 2].width
    is_matrix = (block if block.separator else inner).holds(signs.BITS)

    def is_text(row: Row) -> bool:
        if _is_rule(row):
            title = lines[row.line.number - 2].text.strip()
            underlines = row.width == len(title) != width and WORD.search(title)
            return row.width > width or bool(underlines)
        if not _is_numbers(row):
            return False
        numbers = re.findall(r"\d+", row.line.text)
        if set(numbers) == {str(width), str(len(block.rows) - 1)} and row is block.rows[0]:
            return len(numbers) == 2 or row.width != width  # the grid's size
        if row.width == width:
            is_cells = is_matrix or not set(row.cells) & set(signs.BITS)
            return not is_cells or (len(numbers) > 1 and not block.separator)
        return len(numbers) <= 2 or not set(numbers) <= set(signs.BITS)

    kept = [y for y, row in enumerate(block.rows) if not is_text(row)]
    return Block(block.rows[kept[0] : kept[-1] + 1] if kept else [], block.separator)


def _is_numbers(row: Row) -> bool:
    return NUMBERS.fullmatch(row.line.text.strip()) is not None


def _is_rule(row: Row) -> bool:
    return "-" in row.cells and not row.line.text.strip().strip("+-")


def _is_spaced(block: Block) -> bool:
    """Do spaces part the cells? They may just as well be floor, unless another sign is."""
    if block.holds(signs.BITS):
        return True
    is_even = len({row.width for row in block.rows}) == 1
    return is_even and block.holds(signs.FLOORS.strip()) and not block.holds(LONG_VALUE)


def _is_grid(block: Block, lines: list[Line], walls: str) -> bool:
    """Is there enough here to tell a grid from a few signs in some other text?"""
    cells = "".join(row.cells for row in block.rows)
    ends = sum(map(cells.count, signs.ENDS))
    has_wall = block.holds(walls + signs.BITS) or bool(unknown_wall(block))
    has_floor = bool(set(cells) - set(walls))
    is_alone = len(block.rows) == sum(bool(line.text.strip()) for line in lines)
    if len(block.rows) > 1 and has_wall and has_floor:
        if is_alone or ends:
            return True
        if block.holds(signs.WALLS) and block.holds(signs.BITS):
            return False
        is_narrow = min(len(block.rows), block.width) <= 2  # as is a program's box of comments
        return not is_narrow or (len(cells) >= 8 and not block.spaces_are_floor)
    return is_alone and ends == 2 and not cells.isalpha()


def _refuse_others(grid: Block, others: list[Block], lines: list[Line], walls: str) -> None:
    """Rows elsewhere are a second grid, or part of this one with a line of text astray."""
    width = grid.width
    for other in others:
        has_wall = other.holds(walls + signs.BITS)
        if not has_wall or other.width != width or not other.holds(signs.FLOORS + signs.BITS):
            continue
        above, below = sorted([grid, other], key=lambda block: block.rows[0].line.number)
        between = lines[above.rows[-1].line.number : below.rows[0].line.number - 1]
        text = next((line for line in between if line.text.strip()), below.rows[0].line)
        raise text.error(
            "this is not a row of cells, yet there are rows above and below it; "
            "a file holds one maze"
        )


def _with_edges(block: Block, lines: list[Line], walls: str) -> Block:
    """The block with the lines beside it that are rows after all, being as wide as it is.

    Such a row is all floor, or has a mistake that must be named. Beyond a wall, it is just text.
    """
    rows = list(block.rows)
    width = block.width
    is_walled_in = block.is_walled_in(walls)
    spaces_are_floor = block.spaces_are_floor

    def is_row(number: int, beside: Row) -> bool:
        if not 1 <= number <= len(lines) or (is_walled_in and is_wall(beside.cells.strip(), walls)):
            return False
        row = _row(lines[number - 1], block.separator)
        if row.width:
            return row.width == width and row.cells.lstrip()[0] in walls + signs.BITS
        return len(row.cells) >= width and spaces_are_floor

    while is_row(number := rows[0].line.number - 1, rows[0]):
        rows.insert(0, _row(lines[number - 1], block.separator))
    while is_row(number := rows[-1].line.number + 1, rows[-1]):
        rows.append(_row(lines[number - 1], block.separator))
    return Block(_with_gaps(rows, lines, block.separator, walls), block.separator)


def _with_gaps(rows: list[Row], lines: list[Line], separator: str, walls: str) -> list[Row]:
    """The rows, and those of the empty lines among them that are rows of floor."""
    first, last = rows[0].line.number, rows[-1].line.number
    numbers = {row.line.number for row in rows}
    gaps = [_row(line, separator) for line in lines[first:last] if line.number not in numbers]
    block = Block(rows, separator)
    width = block.width
    if block.spaces_are_floor and all(len(gap.cells) >= width for gap in gaps):
        return sorted(rows + gaps)
    if len(rows) > 2 and not any(number + 1 in numbers for number in numbers):
        return rows  # double-spaced
    sides = "".join(row.cells.strip()[:1] + row.cells.strip()[-1:] for row in rows)
    is_sealed = not set(sides) & set(signs.FLOORS + signs.BITS)  # so no row can be all floor
    for above, below in pairwise(rows):
        if below.line.number == above.line.number + 1:
            continue
        gap = lines[above.line.number]
        meet_at_walls = is_wall(above.cells.strip(), walls) and above.cells == below.cells
        if not is_sealed or above.width != below.width or meet_at_walls:
            raise gap.error(
                "an empty line parts the grid; remove it, or fill it if it is a row of floor "
                "(a file holds one maze)"
            )
    return rows


def unknown_wall(block: Block) -> str:
    """A mark such as X that makes a whole outer wall, and so is hardly a mark here, or else ""."""
    if len(block.rows) < 3 or block.holds(signs.WALLS + signs.BITS):
        return ""
    return next((sign for sign in "XxO*" if block.is_walled_in(sign)), "")


def is_wall(edge: str, walls: str) -> bool:
    """Is this side of a grid an outer wall, perhaps with a few openings?"""
    return edge == edge.strip() and 2 * sum(map(edge.count, walls)) > len(edge)
