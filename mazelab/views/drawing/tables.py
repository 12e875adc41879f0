"""Rows of plain values, shown in a notebook or saved for a handout."""

import html
import math
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from mazelab.support.errors import UsageError
from mazelab.support.files import AnyPath, write_file
from mazelab.support.spreadsheet import csv_file

LATEX = {sign: "\\" + sign for sign in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "*": "{*}",
    "→": r"$\to$",
    "≈": r"$\approx$",
    "\n": " ",
}


def number(value: Any) -> str:
    """A whole number in full, another to two places or two figures, and anything else as it is.

    >>> [number(value) for value in (1200.4, 0.126, 0.004, -3, "x")]
    ['1,200', '0.13', '0.004', '-3', 'x']
    """
    if isinstance(value, bool) or not isinstance(value, int | float | np.integer | np.floating):
        return str(value)
    if isinstance(value, int | np.integer):
        return f"{value:,}"
    size = abs(float(value))
    if not math.isfinite(size) or size >= 100 or size.is_integer():
        return f"{value:,.0f}"
    return f"{value:.2f}" if size >= 0.095 else f"{value:.2g}"


class Table:
    """Rows, each a dict from a column's heading to a value."""

    def __init__(self, rows: Iterable[Mapping[Any, Any]], caption: str = "") -> None:
        self.rows = list(rows)
        self.caption = caption
        self.headings = list(dict.fromkeys(heading for row in self.rows for heading in row))

    def cell(self, heading: str, value: Any) -> str:
        return number(value)

    def markup(self, cell: str) -> str:
        return html.escape(cell).replace("\n", "<br>")

    @property
    def cells(self) -> list[list[str]]:
        """The text of the headings, and then that of each row."""
        body = [[self.cell(h, row.get(h, "")) for h in self.headings] for row in self.rows]
        return [list(map(str, self.headings)), *body]

    @property
    def sides(self) -> list[str]:
        """Words are set "left" in their column, and numbers "right"."""
        columns = ([row.get(heading, "") for row in self.rows] for heading in self.headings)
        numbers = (any(isinstance(v, int | float | np.number) for v in c) for c in columns)
        return ["right" if has_numbers else "left" for has_numbers in numbers]

    def __repr__(self) -> str:
        cells = [[cell.replace("\n", " ") for cell in row] for row in self.cells]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        signs = ["<" if side == "left" else ">" for side in self.sides]
        forms = [f"{sign}{width}" for sign, width in zip(signs, widths, strict=True)]
        lines = ["  ".join(map(format, row, forms)).rstrip() for row in cells]
        return "\n".join([*lines, self.caption] if self.caption else lines)

    def _repr_html_(self) -> str:
        def line(tag: str, cells: list[str]) -> str:
            texts = map(self.markup, cells)
            pairs = zip(sides, texts, strict=True)
            looks = "padding-left:12px;padding-right:12px;text-align"
            return "".join(f'<{tag} style="{looks}:{s}">{text}</{tag}>' for s, text in pairs)

        sides = self.sides
        headings, *rows = self.cells
        body = "\n".join(f"<tr>{line('td', row)}</tr>" for row in rows)
        head = f"<thead><tr>{line('th', headings)}</tr></thead>"
        # The classes keep JupyterLab from reading $...$ in a name as mathematics.
        looks = 'class="tex2jax_ignore mathjax_ignore" style="font-size:14px"'
        caption = f"<p {looks}>{html.escape(self.caption)}</p>" if self.caption else ""
        return f"<table {looks}>{head}\n<tbody>{body}</tbody></table>{caption}"

    def to_markdown(self) -> str:
        def escaped(text: str) -> str:
            return re.sub(r"([\\`*_\[\]<>|$&~])", r"\\\1", text).replace("\n", " ")

        headings, *rows = ([escaped(cell) for cell in row] for row in self.cells)
        rule = [":--" if side == "left" else "--:" for side in self.sides]
        table = "".join(f"| {' | '.join(row)} |\n" for row in (headings, rule, *rows))
        return f"{table}\n{escaped(self.caption)}\n" if self.caption else table

    def to_latex(self) -> str:
        """A tabular that needs no package. A column of long texts is a paragraph."""

        def escaped(text: str) -> str:
            return text.translate(str.maketrans(LATEX))

        widths = [max(map(len, column)) for column in zip(*self.cells, strict=True)]
        spare = max(0.3, 0.85 - 0.016 * sum(width for width in widths if width <= 20))
        long = sum(math.sqrt(width) for width in widths if width > 20)  # so none is very narrow
        columns = "".join(
            side[0] if width <= 20 else f"p{{{spare * math.sqrt(width) / long:.2f}\\linewidth}}"
            for side, width in zip(self.sides, widths, strict=True)
        )
        headings, *rows = (" & ".join(map(escaped, row)) + r" \\" for row in self.cells)
        lines = [rf"\begin{{tabular}}{{{columns}}}", headings, r"\hline", *rows, r"\end{tabular}"]
        return "\n".join([*lines, "", escaped(self.caption)]).rstrip() + "\n"

    def to_csv(self) -> str:
        """Numbers in full, and no text that a spreadsheet would take for a formula."""

        def field(heading: str, value: Any) -> Any:
            return (
                value if isinstance(value, int | float | np.number) else self.cell(heading, value)
            )

        rows = ([field(h, row.get(h, "")) for h in self.headings] for row in self.rows)
        return csv_file([self.cells[0], *rows]).decode()

    def save(self, path: AnyPath, *, overwrite: bool = False) -> None:
        """Write the table as Markdown (.md), LaTeX (.tex) or CSV (.csv)."""
        forms = {".md": self.to_markdown, ".tex": self.to_latex, ".csv": self.to_csv}
        suffix = Path(path).suffix.lower()
        if suffix not in forms:
            raise UsageError(f"{path}: a table is saved as .md, .tex or .csv")
        write_file(path, forms[suffix]().encode(), overwrite=overwrite)
