"""Closing the widgets that a cell made last time, when it is run again.

The kernel keeps every widget until it is closed, so each run would otherwise leave one behind.
"""

from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython
from ipywidgets import Widget


class CellRun(NamedTuple):
    cell: str  # its id or, where the front end gives none, its code
    run: str


_made: dict[str, tuple[str, list[Widget]]] = {}  # for each cell: its latest run, and the widgets


def running_cell() -> CellRun | None:
    shell: Any = get_ipython()
    request = getattr(shell, "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    return CellRun(cell, request["header"]["msg_id"]) if cell else None


def made_so_far(now: CellRun) -> list[Widget]:
    """The widgets that this run of a cell has made."""
    run, made = _made.get(now.cell, ("", []))
    return made if run == now.run else []


def close_at_next_run(widget: Widget) -> None:
    """Note the widget, and close those of the cell's last run."""
    if now := running_cell():
        run, made = _made.get(now.cell, ("", []))
        for old in made if run != now.run else ():
            old.close()
        _made[now.cell] = now.run, [*made_so_far(now), widget]


def close_parts(widget: Widget) -> None:
    """Close the widget's children, layout and style, which its own `close` leaves open."""
    parts = [getattr(widget, "layout", None), getattr(widget, "style", None)]
    for part in [*getattr(widget, "children", ()), *parts]:
        if isinstance(part, Widget):
            close_parts(part)
            part.close()
