"""Every feature under one set of controls. The applet is this view on a page of its own."""

from typing import Any

import ipywidgets as widgets

from mazelab.maze.generator import generate
from mazelab.maze.maze import Maze
from mazelab.maze.reading import decode
from mazelab.support.errors import MazeError, whole_number
from mazelab.views.scenes.replay import Replay, replay
from mazelab.views.widgets.files import FileButtons
from mazelab.views.widgets.view import View, control
from mazelab.views.widgets.watching import MAZE_SLIDERS, search_menu

FEATURES = {"floors": (1, 4), "exits": (1, 6), "portals": (0, 8), "trapdoors": (0, 12)}
KNOCKS = "off", 0, 1, 2, 3, 5, 10, 20, 50
UPLOAD_LIMIT = 10**7  # bytes; JupyterLab takes a message of up to 10 MiB
GENERATED = "made by the sliders"


class Playground(View):
    """`maze` is the one showing. Once a file is loaded, a menu picks it or the sliders' maze."""

    def __init__(self, upload_limit: int) -> None:
        self.loaded: Maze | None = None
        self.source = widgets.Dropdown(options=[(GENERATED, False)], description="maze")
        self.source.layout.display = "none"
        self.source.observe(self._on_source, "value")
        self.recipe = {
            name: control(name, choice) for name, choice in (MAZE_SLIDERS | FEATURES).items()
        }
        rules = {
            "search": search_menu("astar"),
            "knock": widgets.SelectionSlider(options=KNOCKS, description="knock"),
        }
        files = FileButtons(upload_limit, self._load, self._refuse, self._offer)
        super().__init__(self._run, rules | self.recipe, [files, self.source], at_end=True)

    def _run(self, search: Any, knock: Any, **recipe: Any) -> Replay:
        maze = self.loaded if self.loaded and self.source.value else generate(**recipe)
        played = replay(maze, search, knock=None if knock == "off" else knock)
        self.maze = maze
        return played

    def _on_source(self, *_: Any) -> None:
        for made in self.recipe.values():
            made.disabled = self.source.value
        self.refresh()

    def _load(self, name: str, data: bytes) -> None:
        try:
            self.loaded = Maze.parse(decode(data))
        except MazeError as error:
            self._refuse(f"{name}: {error}")
            return
        self.source.unobserve(self._on_source, "value")  # new options pass through the first one
        self.source.options = [(GENERATED, False), (name, True)]
        self.source.value = True
        self.source.observe(self._on_source, "value")
        self.source.layout.display = None
        self._on_source()

    def _refuse(self, reason: str) -> None:
        self.canvas.error = reason

    def _offer(self) -> tuple[str, bytes]:
        return "maze.txt", str(self.maze).encode()


def playground(*, upload_limit: int = UPLOAD_LIMIT) -> Playground:
    """Generate a maze with any of the features or load one, play a search, download the maze.

    A file of more than `upload_limit` bytes is refused. The server must take one of that size.
    """
    return Playground(whole_number("upload_limit", upload_limit))
