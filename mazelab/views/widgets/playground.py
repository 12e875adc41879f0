"""Every feature under one set of controls. The applet is this view on a page of its own."""

from base64 import b64encode
from typing import Any

import ipywidgets as widgets

from mazelab.maze.generator import generate
from mazelab.maze.maze import Maze
from mazelab.maze.reading import decode
from mazelab.support.errors import MazeError
from mazelab.views.scenes.replay import Replay, replay
from mazelab.views.widgets.view import View, control
from mazelab.views.widgets.watching import MAZE_SLIDERS, search_menu

FEATURES = {"floors": (1, 4), "exits": (1, 6), "portals": (0, 8), "trapdoors": (0, 12)}
KNOCKS = "off", 0, 1, 2, 3, 5, 10, 20, 50


class Playground(View):
    """`maze` is the one showing: from a file if one was loaded, until a maze slider moves."""

    def __init__(self) -> None:
        self.loaded: Maze | None = None
        sliders = {
            name: control(name, choice) for name, choice in (MAZE_SLIDERS | FEATURES).items()
        }
        for slider in sliders.values():
            slider.observe(lambda _: setattr(self, "loaded", None), "value")
        knock = widgets.SelectionSlider(options=KNOCKS, description="knock")
        self.upload = widgets.FileUpload(description="Load a maze file", icon="")
        self.upload.observe(self._load, "value")
        self.download = widgets.HTML()
        controls = {"search": search_menu("astar"), "knock": knock} | sliders
        super().__init__(self._run, controls, [self.upload, self.download], at_end=True)

    def _run(self, search: Any, knock: Any, **sliders: Any) -> Replay:
        self.maze = self.loaded or generate(**sliders)
        link = "data:text/plain;base64," + b64encode(str(self.maze).encode()).decode()
        self.download.value = (
            f'<a class="mz-link" download="maze.txt" href="{link}">Download the maze</a>'
        )
        return replay(self.maze, search, knock=None if knock == "off" else knock)

    def _load(self, change: Any) -> None:
        for file in change.new:
            try:
                self.loaded = Maze.parse(decode(bytes(file["content"])))
                self.refresh()
            except MazeError as error:
                self.canvas.error = f"{file['name']}: {error}"
            self.upload.value = ()  # so that the same file can be loaded again


def playground() -> Playground:
    """Generate a maze with any of the features or load one, play a search, download the maze."""
    return Playground()
