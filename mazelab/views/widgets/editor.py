"""Drawing a maze with the pointer, while a search runs on it."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from mazelab.graph import Search
from mazelab.maze.generator import generate
from mazelab.maze.marks import BLANK
from mazelab.maze.maze import Maze
from mazelab.support.errors import UsageError
from mazelab.support.files import AnyPath
from mazelab.support.text import quoted
from mazelab.views.scenes.replay import Replay, preview
from mazelab.views.widgets.controls import button, control, search_menu
from mazelab.views.widgets.drafts import Draft
from mazelab.views.widgets.export import SUFFIXES
from mazelab.views.widgets.strokes import BRUSHES, edited, usual_brush, with_both_ends
from mazelab.views.widgets.view import View

HELP = "Click or drag to draw, and again to rub out. Drag the entrance or an exit."
Challenge = Callable[..., Any]  # from a maze, and perhaps the options, to a verdict


class Editor(View):
    """`maze` is the maze as drawn so far."""

    def __init__(
        self, maze: Maze, search: str | Search, challenge: Challenge | None, **options: Any
    ) -> None:
        self.first = maze
        self.history = [maze]
        self.undone: list[Maze] = []
        self.challenge = challenge
        self.options = options
        self.status = widgets.Label(HELP)
        self.verdict = widgets.HTML()
        if challenge:
            self.verdict.add_class("mz-verdict")
        self._stroke: dict[str, Any] = {"id": 0}  # the latest one
        self._before_stroke = self.history
        self._draft = Draft.of_this_cell()
        self._take_up_draft()

        self.brush = control("draw", BRUSHES)
        self.brush.value = usual_brush(self.maze)
        self.file_name = widgets.Text("my-maze.txt", description="file").add_class("mz-file")
        self.file_name.observe(lambda _: self._offer_to_replace(False), "value")
        self.replace = button("Replace", lambda: self._save_as_typed(overwrite=True))
        self._offer_to_replace(False)
        actions = {"Undo": self.undo, "Redo": self.redo, "Start again": self.start_again}
        buttons = [self.brush, *map(button, actions, actions.values())]
        buttons += [self.file_name, button("Save", self._save_as_typed), self.replace]
        controls = {"search": search_menu(search)}
        super().__init__(self._run, controls, buttons, at_end=True, editable=True)
        self.children = self.bar, self.status, self.verdict, self.printed, self.player
        self.player.observe(self._on_strokes, "strokes")

    @property
    def maze(self) -> Maze:
        return self.history[-1]

    def undo(self) -> None:
        if len(self.history) > 1:
            self.undone.append(self.history.pop())
            self._changed()

    def redo(self) -> None:
        if self.undone:
            self.history.append(self.undone.pop())
            self._changed()

    def start_again(self) -> None:
        if self.maze != self.first:
            self.history.append(self.first)
            self._changed()

    def save(self, path: AnyPath, *, step: int | None = None, overwrite: bool = False) -> None:
        """Write the maze's file or, by the ending of the name, what any view can."""
        if Path(path).suffix.lower() in SUFFIXES:
            super().save(path, step=step, overwrite=overwrite)
        else:
            self.maze.save(path, overwrite=overwrite)

    def stored_output(self) -> dict[str, Any]:
        """With the maze's file, for `mazelab answers`, unless nothing has been drawn yet."""
        is_blank = self.maze == self.first and _is_bare(self.maze)
        return super().stored_output() | {"text/x-maze": "" if is_blank else str(self.maze)}

    def on_message(self, message: dict[str, Any]) -> None:
        super().on_message(message)
        if "save" in message:
            self.file_name.value = message["save"]
            self._save_as_typed()
        elif "undo" in message:
            self.undo()
        elif "redo" in message:
            self.redo()

    def _run(self, search: Search) -> Replay:
        if self.challenge:
            options = self.options if _takes_options(self.challenge) else {}
            self.verdict.value = self.challenge(self.maze, **options)._repr_html_()
        return preview(self.maze, search, **self.options)

    def _on_strokes(self, change: Any) -> None:
        """Each report holds whole strokes. One that has grown is done again from its beginning."""
        shown = self.maze
        for stroke in change.new:
            if stroke["id"] > self._stroke["id"]:
                self._before_stroke = list(self.history)
            if stroke["id"] >= self._stroke["id"] and stroke != self._stroke:
                self._stroke = stroke
                before = self._before_stroke
                after = edited(before[-1], stroke, self.brush.value)
                if after != self.maze:
                    self.history = list(before) if after == before[-1] else [*before, after]
                    self.undone = []
        if self.maze is not shown:
            self._redraw()
        if self._stroke.get("is_done"):
            self._keep()

    def _changed(self) -> None:
        self._redraw()
        self._keep()

    def _redraw(self) -> None:
        self.status.value = HELP
        self._offer_to_replace(False)
        self.refresh()

    def _take_up_draft(self) -> None:
        begun, drawn = (self._draft and self._draft.read()) or (self.first, self.first)
        if drawn == begun:
            return
        if begun == self.first:
            self.history.append(drawn)
            self.status.value = f"This is your drawing, as you left it. {HELP}"
        else:
            self.history.insert(0, drawn)
            self.status.value = f"{HELP} Undo brings back your last drawing."

    def _keep(self) -> None:
        """Put the drawing in the notebook's output, and in a file for the cell's next run."""
        self.update_stored_outputs()
        try:
            if self._draft:
                self._draft.write(self.first, self.maze)
        except OSError as error:
            self.status.value = f"This drawing will not outlast the kernel: {error.strerror}."

    def _save_as_typed(self, overwrite: bool = False) -> None:
        name = self.file_name.value.strip()
        self._offer_to_replace(False)
        try:
            if not name:
                raise UsageError("type a name for the file")
            self.save(name, overwrite=overwrite)
            self.status.value = f"Saved as {name}."
        except FileExistsError:
            self.status.value = f"Not saved: {name} exists already. Replace it, or change the name."
            self._offer_to_replace(True)
        except (OSError, ValueError) as error:
            self.status.value = f"Not saved: {getattr(error, 'strerror', error)}."

    def _offer_to_replace(self, is_offered: bool) -> None:
        self.replace.layout.visibility = "visible" if is_offered else "hidden"


def _is_bare(maze: Maze) -> bool:
    """Is this an open floor, with only an entrance and an exit?"""
    return not maze.has_inner_walls and (maze.marks != BLANK).sum() <= 2


def _takes_options(challenge: Challenge) -> bool:
    return len(inspect.signature(challenge).parameters) > 1


def draw(
    maze: Maze | None = None,
    search: str | Search = "astar",
    *,
    challenge: Challenge | None = None,
    **options: Any,
) -> Editor:
    """Edit a maze, or an open floor. A `challenge` gives its verdict after every change."""
    if not isinstance(maze, Maze | None):
        raise TypeError(f"draw takes a maze, not {quoted(maze)}; to read a file, use Maze.load")
    maze = maze or generate(12, 8, cycles=1)
    return Editor(with_both_ends(maze), search, challenge, **options)
