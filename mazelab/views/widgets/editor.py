"""Drawing a maze with the pointer, while a search runs on it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from mazelab.graph import Search
from mazelab.maze.generator import generate
from mazelab.maze.maze import Maze
from mazelab.maze.plan import Plan
from mazelab.support.files import AnyPath
from mazelab.views.scenes.replay import Replay, replay
from mazelab.views.widgets.export import FORMATS
from mazelab.views.widgets.view import View, button
from mazelab.views.widgets.watching import search_menu

HELP = "Click or drag to raise and remove walls. Drag the entrance or an exit."


class Editor(View):
    """`maze` is the maze as drawn so far."""

    def __init__(
        self,
        maze: Maze,
        search: str | Search,
        challenge: Callable[[Maze], Any] | None,
        **options: Any,
    ) -> None:
        self.history, self.undone = [maze], list[Maze]()
        self.challenge, self.options = challenge, options
        self._stroke: dict[str, Any] = {"id": 0}  # the latest one
        self._before_stroke, self._saved = [maze], dict[Path, bytes]()
        self.file_name = widgets.Text("my-maze.txt", description="file")
        self.status, self.verdict = widgets.Label(HELP), widgets.HTML()
        if challenge:  # a fixed height, so that the maze does not move under the pointer
            self.verdict.layout.height, self.verdict.layout.overflow = "60px", "auto"
        actions = {"Undo": self.undo, "Redo": self.redo}
        buttons = [*map(button, actions, actions.values()), self.file_name]
        buttons.append(button("Save", self._save_as_typed))
        super().__init__(self._run, {"search": search_menu(search)}, buttons, True, editable=True)
        self.children = self.bar, self.status, self.verdict, self.printed, self.canvas
        self.canvas.observe(self._on_strokes, "strokes")

    @property
    def maze(self) -> Maze:
        return self.history[-1]

    def take_over_from(self, old: Any) -> None:
        if isinstance(old, Editor) and len(old.history) > 1:
            self.history = old.history + [self.maze] * (old.maze != self.maze)
            self.status.value = f"{HELP} Undo brings back your last drawing."

    def undo(self) -> None:
        if len(self.history) > 1:
            self.undone.append(self.history.pop())
            self.refresh()

    def redo(self) -> None:
        if self.undone:
            self.history.append(self.undone.pop())
            self.refresh()

    def save(self, path: AnyPath, *, overwrite: bool = False) -> None:
        """Write the maze's file, or the player if the name ends in .html or .gif.

        Only a file that this editor saved, and that has not changed since, is replaced unasked.
        """
        file = Path(path).resolve()
        is_ours = file in self._saved and file.is_file() and file.read_bytes() == self._saved[file]
        is_player = file.suffix.lower() in FORMATS
        (super().save if is_player else self.maze.save)(path, overwrite=overwrite or is_ours)
        self._saved[file] = file.read_bytes() if file.is_file() else b""

    def _save_as_typed(self) -> None:
        name = self.file_name.value.strip()
        try:
            self.save(name)
            self.status.value = f"Saved as {name}."
        except FileExistsError:
            self.status.value = f"Not saved: {name} exists already. Choose another name."
        except (OSError, ValueError) as error:
            self.status.value = f"Not saved: {getattr(error, 'strerror', error)}."

    def _run(self, search: Search) -> Replay:
        if self.challenge:
            self.verdict.value = self.challenge(self.maze)._repr_html_()
        return replay(self.maze, search, **self.options)

    def _on_strokes(self, change: Any) -> None:
        """Each report holds whole strokes. One that has grown is done again from its beginning."""
        for stroke in change.new:
            if stroke["id"] > self._stroke["id"]:
                self._before_stroke = self.history
            if stroke["id"] >= self._stroke["id"] and stroke != self._stroke:
                self._stroke, before = stroke, self._before_stroke
                after = _edited(before[-1], stroke)
                self.history, self.undone = before + [after] * (after != before[-1]), []
        self.status.value = HELP
        self.refresh()


def _edited(maze: Maze, stroke: dict[str, Any]) -> Maze:
    """The first wall of a stroke is raised or removed, and the others follow it."""
    plan = Plan(maze)
    if "from" in stroke:
        plan.move(stroke["from"], stroke["to"])
    raising = [not plan.walls[side][z, x, y] for x, y, z, side in stroke["walls"][:1]]
    for x, y, z, side in stroke["walls"]:
        plan.walls[side][z, x, y] = raising[0]
    return plan.maze()


def draw(
    maze: Maze | None = None,
    search: str | Search = "astar",
    *,
    challenge: Callable[[Maze], Any] | None = None,
    **options: Any,
) -> Editor:
    """Edit a maze, or an open floor. A `challenge` gives its verdict after every change."""
    if not isinstance(maze, Maze | None):
        raise TypeError(f"draw takes a maze, not {maze!r:.60}; to read a file, use Maze.load")
    return Editor(maze or generate(12, 8, cycles=1), search, challenge, **options)
