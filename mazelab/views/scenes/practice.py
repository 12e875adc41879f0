"""A search as a row of questions, each with its scene. js/practice.js paints them and compares."""

from dataclasses import asdict
from typing import Any

from mazelab.engine.tracing.trace import CURRENT, EXPANDED
from mazelab.support.errors import LimitError, SearchError, UsageError
from mazelab.support.text import counted, number_text
from mazelab.views.drawing import palette
from mazelab.views.drawing.shapes import Drawing, paragraph, stack, words
from mazelab.views.scenes.animation import Drawn
from mazelab.views.scenes.choosing import whole_scene
from mazelab.views.scenes.graph import SMALL, GraphScene
from mazelab.views.scenes.hand_trace import HandTrace
from mazelab.views.scenes.legend import legend_drawing, swatches
from mazelab.views.scenes.maze import MazeScene
from mazelab.views.scenes.questions import DEAREST, Examiner, Moment, Question
from mazelab.views.scenes.wording import ending_of, rule_of

LEAST_ROOM = 9  # pixels
WORDS = {  # {} stands for a name or a number
    "expanded": "{} has been expanded already.",
    "unseen": "{} is not in the frontier.",
    "not_a_number": "Give a number for {}, such as 7, 2.41 or 1/3.",
    "progress": "question {}",
    "score": "{} of {} right first time",
    "hint": "Hint",
    "check": "Check",
    "again": "Start again",
}


class Exercise(Drawn):
    """It has no steps to play, as those would give the answers away."""

    def __init__(self, hand: HandTrace) -> None:
        self.hand = hand
        self.scene = self._scene()
        self._refuse_if_unfit()
        examiner = Examiner(hand)
        self.questions = examiner.questions
        self.ending = examiner.moment()
        self.rule = rule_of(hand)
        self.text = f"You be {hand.result.title}: {counted(len(self.questions), 'question')}"
        self.legend = swatches("frontier", "expanded", "current", "path")
        self.legend |= self.scene.legend()
        self._notes: dict[tuple[int, str], int] = {}  # a number for each distinct spot and note

    def _scene(self) -> GraphScene | MazeScene:
        scene = whole_scene(self.hand.result.subject, self.hand.space)
        if isinstance(scene, GraphScene):
            return scene
        if isinstance(scene, MazeScene) and scene.pitch >= LEAST_ROOM:
            return scene
        raise LimitError(
            "this is too large to draw for practice; take a maze of up to 75 by 48 rooms, or a "
            f"graph of up to {SMALL} vertices that fits a screen, or check your own trace with "
            "trace_table"
        )

    def _refuse_if_unfit(self) -> None:
        hand = self.hand
        if hand.trace.fault:
            raise SearchError(hand.trace.fault)
        if not hand.expansions:
            raise UsageError(
                f"there is nothing to practise, as nothing is expanded. {ending_of(hand)}"
            )
        entries = (entry for expansion in hand.expansions for entry in expansion.added)
        if any(entry.g is not None and entry.g >= DEAREST for entry in entries):
            raise LimitError("a cost here has more than 15 digits, which is too many for practice")

    def notes(self, moment: Moment) -> dict[int, str]:
        """By spot: g and h, where the search goes by them, but never their sum."""
        if not isinstance(self.scene, GraphScene):
            return {}
        notes = {}
        for v, spot in self.scene.spot_of.items():
            figures = {"g": moment.g.get(v)}
            if self.hand.measure in ("h", "f", "other"):
                figures["h"] = self.scene.estimate(v)
            known = (f"{name} {number_text(n)}" for name, n in figures.items() if n is not None)
            if text := ", ".join(known):
                notes[spot] = text
        return notes

    def data(self) -> dict[str, Any]:
        hand = self.hand
        scene = self.scene
        questions = [self._question(question) for question in self.questions]
        ending = {
            "frame": self._frame(self.ending, hand.result.vertices),
            "prompt": ending_of(hand),
        }
        sizes = scene.sizes
        return {
            "kind": "practice",
            "title": hand.result.title,
            "rule": self.rule,
            "scene": scene.data(),
            "questions": questions,
            "ending": ending,
            "notes": [
                (spot, scene.note(text, 0 if sizes is None else sizes[spot]))
                for spot, text in self._notes
            ],
            "legend": list(self.legend.items()),
            "words": WORDS,
        }

    def _question(self, question: Question) -> dict[str, Any]:
        return {
            "frame": self._frame(question.moment),
            "prompt": question.prompt,
            "hints": question.hints,
            "praise": question.praise,
            "answer": question.answer,
            "choices": list(map(asdict, question.choices)),
            "blanks": list(map(asdict, question.blanks)),
        }

    def _frame(self, moment: Moment, path: Any = ()) -> dict[str, Any]:
        spots_of = self.scene.spots_of
        known = self._notes
        states = moment.states | dict.fromkeys(path[-1:], CURRENT)
        return {
            "spots": spots_of(list(states)),
            "states": bytes(states.values()),
            "expanded": spots_of([v for v, state in states.items() if state == EXPANDED]),
            "way": spots_of(moment.way[::-1]),
            "path": self.scene.path(path) if path else None,
            "notes": [known.setdefault(note, len(known)) for note in self.notes(moment).items()],
            "history": self._history(moment),
        }

    def _history(self, moment: Moment) -> str:
        rounds = self.hand.trace.rounds
        names = [self.hand.name(v) for v in moment.order[-12:]]
        if len(moment.order) > len(names):
            names.insert(0, "…")
        text = f"Expanded: {', '.join(names) or 'none yet'}"
        if not rounds:
            return text
        _, limit = rounds[moment.round]
        label = f"Round {moment.round + 1}" if limit is None else f"Limit {number_text(limit)}"
        return f"{label}. {text}"

    def drawing(self, step: int) -> Drawing:
        """The question as it would be put on paper."""
        moment = self.questions[0].moment
        states = self.scene.states(list(moment.states), list(moment.states.values()))
        return stack(
            words(f"You be {self.hand.result.title}", 15, bold=True),
            self.scene.drawing(states, notes=self.notes(moment)),
            legend_drawing(self.legend, 600),
            words("In which order are the vertices expanded?"),
            paragraph(self.rule, 13, palette.MUTED),
        )
