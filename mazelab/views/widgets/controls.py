"""Sliders, menus and buttons, from a few plain values."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets

from mazelab.graph import Search
from mazelab.searches import SEARCHES
from mazelab.solving import search_for, title_of


def control(name: str, choice: Any) -> Any:
    """A slider for (least, most[, step[, first]]), a box to tick for a bool, or else a menu."""
    label = name.replace("_", " ")
    if isinstance(choice, widgets.Widget):
        return choice
    if isinstance(choice, bool):
        return widgets.Checkbox(choice, indent=False, description=label)
    if not isinstance(choice, tuple):
        options = list(choice.items() if isinstance(choice, dict) else choice)
        return widgets.Dropdown(options=options, description=label)
    is_whole = all(isinstance(number, int) for number in choice)
    settings = {"step": 1 if is_whole else (choice[1] - choice[0]) / 20, "value": choice[0]}
    settings |= dict(zip(("min", "max", "step", "value"), choice, strict=False))
    return (widgets.IntSlider if is_whole else widgets.FloatSlider)(**settings, description=label)


def button(label: str, action: Callable[[], object]) -> Any:
    made = widgets.Button(description=label)
    made.on_click(lambda _: action())
    return made


def search_menu(first: str | Search) -> Any:
    """A choice among mazelab's searches and `first`, which is chosen."""
    chosen = search_for(first)
    searches = dict.fromkeys([*SEARCHES.values(), chosen])
    menu = control("search", [(title_of(search), search) for search in searches])
    menu.value = chosen
    return menu
