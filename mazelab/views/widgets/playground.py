"""Every feature under one set of controls. The applet is this view on a page of its own."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import ipywidgets as widgets

from mazelab.maze.generator import ALGORITHMS, generate
from mazelab.maze.maze import Maze, Room
from mazelab.support.errors import MazeError, UsageError, whole_number
from mazelab.support.text import quoted
from mazelab.views.scenes.replay import Replay, preview
from mazelab.views.widgets.controls import control, search_menu
from mazelab.views.widgets.files import FileButtons
from mazelab.views.widgets.view import View
from mazelab.views.widgets.watching import MAZE_SLIDERS

FEATURES = {
    "algorithm": list(ALGORITHMS),
    "floors": (1, 4),
    "exits": (1, 6),
    "portals": (0, 8),
    "trapdoors": (0, 12),
}
FOR_A_FILE = {"from": "x,y if it has no entrance", "to": "x,y if it has no exit", "wall": "0 or 1"}
KNOCKS = "off", 0, 1, 2, 3, 5, 10, 20, 50
UPLOAD_LIMIT = 10**7  # bytes; JupyterLab takes a message of up to 10 MiB
GENERATED = "made by the sliders"


class Playground(View):
    """`maze` is the one showing. Once a file is loaded, a menu picks it or the sliders' maze."""

    def __init__(self, upload_limit: int) -> None:
        rules = {
            "search": search_menu("astar"),
            "knock": widgets.SelectionSlider(options=KNOCKS, description="knock"),
        }
        diagonal = {"diagonal": control("diagonal", False)}
        self.recipe = {
            name: control(name, choice) for name, choice in (MAZE_SLIDERS | FEATURES).items()
        }
        self.source = widgets.Dropdown(options=[(GENERATED, None)], index=0, description="maze")
        self.boxes = {
            name: widgets.Text(description=name, placeholder=hint, continuous_update=False)
            for name, hint in FOR_A_FILE.items()
        }
        self._show_what_applies()
        self._is_loading = False  # while the menu and the boxes are being set for a new file
        for_a_file = [self.source, *self.boxes.values()]
        for made in for_a_file:
            made.observe(self._on_file, "value")
        files = FileButtons(upload_limit, self._load, self._offer)
        controls = rules | self.recipe | diagonal  # the narrow one last, so that the rest line up
        super().__init__(self._run, controls, [*for_a_file, files], at_end=True)

    def _run(self, search: Any, knock: Any, diagonal: bool, **recipe: Any) -> Replay:
        rules = {"knock": None if knock == "off" else knock, "diagonal": diagonal}
        if self.source.value is None:
            return self._play(generate(**recipe), search, **rules)
        read: Callable[..., Maze] = self.source.value
        try:
            ends = {"start": _room(self.boxes["from"].value), "goal": _room(self.boxes["to"].value)}
            maze = read(wall=self.boxes["wall"].value.strip() or None, **ends)
            return self._play(maze, search, **rules, **ends)
        except (MazeError, UsageError) as error:
            raise MazeError(f"{self.source.label}: {error}") from None

    def _play(self, maze: Maze, search: Any, **options: Any) -> Replay:
        played = preview(maze, search, **options)
        self.maze = maze  # only now is it sure to be the one showing
        return played

    def _load(self, name: str, data: bytes) -> None:
        read = lru_cache(maxsize=1)(partial(Maze.from_bytes, data))
        self.player.error = ""  # that was about another file
        self._is_loading = True
        self.source.options = [(GENERATED, None), (name, read)]
        self.source.index = 1
        for box in self.boxes.values():
            box.value = ""
        self._is_loading = False
        self._on_file()

    def _on_file(self, *_: Any) -> None:
        if not self._is_loading:
            self._show_what_applies()
            self.refresh()

    def _show_what_applies(self) -> None:
        is_file = self.source.value is not None
        _set_visible(self.source, len(self.source.options) > 1)
        for made in self.recipe.values():
            _set_visible(made, not is_file)
        for box in self.boxes.values():
            _set_visible(box, is_file)

    def _offer(self) -> tuple[str, bytes]:
        return "maze.txt", str(self.maze).encode()


def _set_visible(widget: Any, is_visible: bool) -> None:
    widget.layout.display = None if is_visible else "none"


def _room(text: str) -> Room | None:
    """The room that was typed, if any."""
    if not text.strip():
        return None
    if not re.fullmatch(r"[ (]*\d{1,9}([ ,]+\d{1,9}){1,2}[ )]*", text):
        raise UsageError(f"a room is its column and row, such as 3,4, not {quoted(text)}")
    return tuple(map(int, re.findall(r"\d+", text)))


def playground(*, upload_limit: int = UPLOAD_LIMIT) -> Playground:
    """Generate a maze with any of the features or load one, play a search, download the maze.

    A file of more than `upload_limit` bytes is refused. The server must take one of that size.
    """
    return Playground(whole_number("upload_limit", upload_limit))
