"""The hook by which a thing shows itself in a notebook, without importing what draws it."""

from importlib import import_module
from typing import Any


def _views() -> Any:
    return import_module("mazelab.views.display")  # loaded when a cell first shows something


class Pictured:
    """Ends a cell as an image."""

    __slots__ = ()

    def _repr_png_(self) -> tuple[bytes, dict[str, Any]] | None:
        return _views().png_of(self)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return _views().text_forms_of(self)


class Playable:
    """Ends a cell in a player."""

    def _ipython_display_(self) -> None:
        _views().play(self)
