"""Closing the widgets that a cell made last time, when it is run again.

The kernel keeps every widget until it is closed, so each run would otherwise leave one behind.
"""

from typing import Any

from IPython.core.getipython import get_ipython
from ipywidgets import Widget

_made: dict[str, tuple[str, list[Widget]]] = {}  # for each cell: its latest run, and the widgets


def belongs_to_this_cell(widget: Widget) -> list[Widget]:
    """Note the widget. Gives those of the cell's last run, which it has just closed."""
    shell: Any = get_ipython()
    request = getattr(shell, "parent_header", None) or {}
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")
    if not cell:
        return []
    this_run, (run, widgets) = request["header"]["msg_id"], _made.get(cell, ("", []))
    kept, closed = (widgets, []) if run == this_run else ([], widgets)
    _made[cell] = this_run, [*kept, widget]
    for old in closed:
        old.close()
    return closed


def close_parts(widget: Widget) -> None:
    """Close the widget's children, layout and style, which its own `close` leaves open."""
    parts = (
        *getattr(widget, "children", ()),
        getattr(widget, "layout", 0),
        getattr(widget, "style", 0),
    )
    for part in parts:
        if isinstance(part, Widget):
            close_parts(part)
            part.close()
