"""A problem to solve by hand."""

from functools import partial
from typing import Any

from mazelab.engine.faults import explain
from mazelab.problems import farmer
from mazelab.problems.mover import FunctionMover
from mazelab.problems.problem import Problem
from mazelab.support.errors import ProblemError
from mazelab.support.text import brief, counted
from mazelab.views.scenes.animation import Slides
from mazelab.views.scenes.states import large_drawing, name_of
from mazelab.views.widgets.controls import button
from mazelab.views.widgets.lifetime import close_parts
from mazelab.views.widgets.view import View

BUTTONS = 60  # for moves, at the most


class Attempt(View):
    """`states` are those that the reader has gone through."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.states = [problem.start]
        self.remark = ""
        self._move_buttons = self._buttons_for_moves()
        self._others = [button("Undo", self.undo), button("Restart", self.restart)]
        super().__init__(self._slide, buttons=self._move_buttons + self._others, clickable=True)

    def move(self, name: str) -> None:
        state = self.states[-1]
        try:
            after = self.problem.moves_from(state).get(name)
        except ProblemError as error:
            self.player.error = explain(error)
            return
        if after is None:
            self._show(self.states, self._why_not(name))
        else:
            self._show([*self.states, after])

    def click(self, target: int) -> None:
        """Take the traveller, or slide the tile, that was clicked."""
        state = self.states[-1]
        if isinstance(state, farmer.Banks):
            return self.move(self.problem.mover.move_names[target])
        for name, after in self.problem.moves_from(state).items():
            if after.tiles[state.tiles.index(0)] == target:
                return self.move(name)
        self._show(self.states, f"Tile {target} is not beside the blank.")

    def undo(self) -> None:
        self._show(self.states[:-1] or self.states)

    def restart(self) -> None:
        self._show(self.states[:1])

    def on_message(self, message: dict[str, Any]) -> None:
        super().on_message(message)
        if "click" in message:
            self.click(message["click"])
        elif "undo" in message:
            self.undo()

    def _why_not(self, name: str) -> str:
        state = self.states[-1]
        if not isinstance(self.problem.mover, farmer.FarmerMover):
            return f"{name} is not allowed here."
        who = self.problem.mover.move_names.index(name)
        if crossed := farmer.cross(who, state):
            return f"{name}? No: {farmer.danger(crossed)}."
        return f"{name}? No: the {farmer.NAMES[who].lower()} is on the other bank."

    def _buttons_for_moves(self) -> list[Any]:
        """Moves that come from a function differ from state to state."""
        names = self.problem.mover.move_names
        if isinstance(self.problem.mover, FunctionMover):
            names = list(self.problem.moves_from(self.states[-1]))
        return [button(brief(name, 40), partial(self.move, name)) for name in names[:BUTTONS]]

    def _show(self, states: list[Any], remark: str = "") -> None:
        self.states = states
        self.remark = remark
        self.refresh()

    def _slide(self) -> Slides:
        state = self.states[-1]
        moves = counted(len(self.states) - 1, "move")
        if hasattr(self, "bar") and isinstance(self.problem.mover, FunctionMover):
            old = self._move_buttons
            self._move_buttons = self._buttons_for_moves()
            self.bar.children = self._move_buttons + self._others
            for made in old:
                close_parts(made)
                made.close()
        progress = f"Solved in {moves}!" if self.problem.is_goal(state) else f"{moves} so far."
        drawing = large_drawing(self.problem, state, self.problem.goal)
        caption = f"{progress}\n{self.remark}".strip()
        return Slides([(drawing, caption)], f"{name_of(self.problem, state)}: {progress}")


def try_moves(problem: Problem) -> Attempt:
    """Solve a problem by hand, with a button for each move. Tiles and travellers can be clicked."""
    return Attempt(problem)
