"""A problem's moves, played back."""

from collections.abc import Sequence

from mazelab.creation import State
from mazelab.maze.maze import Maze
from mazelab.problems.farmer import Banks
from mazelab.problems.problem import Problem
from mazelab.solving import Result
from mazelab.support.errors import ProblemError, UsageError
from mazelab.support.text import brief, counted, quoted
from mazelab.views.drawing.shapes import paragraph
from mazelab.views.scenes.animation import SLIDES, Slides
from mazelab.views.scenes.choosing import problem_of
from mazelab.views.scenes.results import strip
from mazelab.views.scenes.states import large_drawing, name_of, river


def play_moves(subject: Problem | Result, moves: Sequence[str] = ()) -> Slides:
    """A result's moves, or these moves from a problem's start, one at a time under a slider."""
    if isinstance(subject, Result):
        if isinstance(subject.subject, Maze):
            raise UsageError("play_moves is for problems; to see a path through a maze, use watch")
        if not subject.path:
            return Slides([(paragraph(repr(subject), 16), "")], repr(subject))
        return _slides(problem_of(subject.subject), subject.path, subject.moves, repr(subject))
    states = [subject.start]
    for number, move in enumerate(moves, 1):
        legal = subject.moves_from(states[-1])
        if move not in legal:
            raise ProblemError(
                f"move {number}, {move}, is illegal on {quoted(states[-1])}; "
                f"the legal moves there are {brief(list(legal), 200)}"
            )
        states.append(legal[move])
    names = " → ".join(name_of(subject, state) for state in states)
    return _slides(subject, states, moves, f"{counted(len(moves), 'move')}: {names}")


def _slides(problem: Problem, states: list[State], moves: Sequence[str], text: str) -> Slides:
    first = large_drawing(problem, states[0], states[-1])
    slides = [(first, f"The start, with {counted(len(moves), 'move')} to go.")]
    numbers = list(range(1, len(states)))
    note = ""
    if len(moves) > SLIDES:
        numbers = [*numbers[: SLIDES - 1], numbers[-1]]
        note = f"This plays the first {SLIDES - 1} of {len(moves):,} moves, and then the last."
    for i in numbers:
        caption = f"Move {i:,} of {len(moves):,}: {moves[i - 1]}"
        if isinstance(states[i], Banks) and not problem.picture:
            aboard = tuple(who for who in range(4) if states[i][who] != states[i - 1][who])
            slides.append((river(states[i], aboard), caption))
        slides.append((large_drawing(problem, states[i], states[-1]), caption))
    labels = ["start", *(f"{i:,}. {brief(move, 24)}" for i, move in enumerate(moves, 1))]
    animation = Slides(slides, text, note, cover=strip(problem, states, labels=labels))
    animation.stays_at_end = False
    return animation
