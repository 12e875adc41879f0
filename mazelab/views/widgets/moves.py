"""A problem's moves, played back or made by hand."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from mazelab.problems import farmer
from mazelab.problems.problem import Problem, State
from mazelab.problems.puzzle import Board
from mazelab.solving import Result
from mazelab.support.errors import ProblemError
from mazelab.views.drawing.shapes import Drawing, words
from mazelab.views.scenes import states as glyphs
from mazelab.views.scenes.animation import SLIDES, Slides
from mazelab.views.widgets.view import View, button


def picture(state: State, goal: State) -> Drawing:
    if isinstance(state, farmer.Banks):
        return glyphs.river(state)
    if isinstance(state, Board):
        return glyphs.board(state, goal=goal)
    return words(f"\n{glyphs.name_of(state):^30}\n", 26, bold=True)


def play_moves(subject: Problem | Result, moves: Sequence[str] = ()) -> Slides:
    """A result's moves, or these moves from a problem's start, one at a time under a slider."""
    if isinstance(subject, Result):
        states, moves, text = subject.path, subject.moves, repr(subject)
        if not states:
            return Slides([(words(f"\n{text}\n", 18), "")], text)
    else:
        states = [subject.start]
        for move in moves:
            states.append(subject.mover.do_move(move, states[-1]))
            if states[-1] is None:
                raise ProblemError(f"move {len(states) - 1}, {move}, is illegal on {states[-2]!r}")
        text = f"{len(moves)} moves: {' → '.join(map(glyphs.name_of, states))}"
    slides = [(picture(states[0], states[-1]), f"The start, with {len(moves):,} moves to go.")]
    shown = [*range(1, len(states))]
    for i in shown[: SLIDES - 1] + shown[SLIDES - 1 :][-1:]:
        caption = f"Move {i:,} of {len(moves):,}: {moves[i - 1]}"
        if isinstance(states[i], farmer.Banks):
            aboard = tuple(who for who in range(4) if states[i][who] != states[i - 1][who])
            slides.append((glyphs.river(states[i], aboard), caption))
        slides.append((picture(states[i], states[-1]), caption))
    note = f"This plays the first {SLIDES - 1} of {len(moves):,} moves, and then the last."
    return Slides(slides, text, note * (len(moves) > SLIDES), cover=min(1, len(slides) - 1))


class Attempt(View):
    """`states` are those that the reader has gone through."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.states, self.remark = problem, [problem.start], ""
        actions = {name: partial(self.move, name) for name in problem.mover.move_names}
        buttons = [button(str(name), action) for name, action in actions.items()]
        buttons += (
            button("Undo", lambda: self.go_back(-1)),
            button("Restart", lambda: self.go_back(1)),
        )
        super().__init__(self._slide, buttons=buttons, clickable=True)
        self.canvas.on_msg(lambda _, content, __: self.click(content["click"]))

    def move(self, name: str) -> None:
        state = self.states[-1]
        after = self.problem.mover.do_move(name, state)
        self.remark = "" if after is not None else f"{name} is not allowed here."
        if after is not None:
            self.states.append(after)
        elif isinstance(state, farmer.Banks):
            who = self.problem.mover.move_names.index(name)
            crossed = farmer.cross(who, state)
            away = f"the {farmer.NAMES[who].lower()} is on the other bank"
            self.remark = f"{name}? No: {farmer.danger(crossed) if crossed else away}."
        self.refresh()

    def click(self, target: Any) -> None:
        """Take the traveller, or slide the tile, that was clicked."""
        state, mover = self.states[-1], self.problem.mover
        if isinstance(state, farmer.Banks):
            return self.move(mover.move_names[target])
        for name in mover.move_names:
            after = mover.do_move(name, state)
            if after is not None and after.tiles[state.tiles.index(0)] == target:
                return self.move(name)
        self.remark = f"Tile {target} is not beside the blank."
        self.refresh()

    def go_back(self, keep: int) -> None:
        self.states, self.remark = self.states[:keep] or self.states, ""
        self.refresh()

    def _slide(self) -> Slides:
        state, made = self.states[-1], len(self.states) - 1
        count = f"{made} move" + "s" * (made != 1)
        progress = f"Solved in {count}!" if state == self.problem.goal else f"{count} so far."
        slide = picture(state, self.problem.goal), f"{progress}\n{self.remark}".strip()
        return Slides([slide], f"{glyphs.name_of(state)}: {progress}")


def try_moves(problem: Problem) -> Attempt:
    """Solve a problem by hand, with a button for each move. Tiles and travellers can be clicked."""
    return Attempt(problem)
