"""What a check says, and the simple checks that most exercises use."""

import html
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from mazelab.engine.faults import explain
from mazelab.support.errors import LimitError

COLOURS = {"Passed": "0,140,100", "Not yet": "204,51,17", "Not done yet": "128,128,128"}


@dataclass(frozen=True, repr=False)
class Verdict:
    """True if the check passed."""

    outcome: Literal["Passed", "Not yet", "Not done yet"]
    message: str
    example: Any = None  # something with a picture, which shows what went wrong

    def __bool__(self) -> bool:
        return self.outcome == "Passed"

    def __repr__(self) -> str:
        return f"{self.outcome}. {self.message}"

    def _repr_html_(self) -> str:
        colour, picture = COLOURS[self.outcome], ""
        if hasattr(self.example, "_repr_png_"):
            image, size = self.example._repr_png_()
            source = "data:image/png;base64," + b64encode(image).decode()
            picture = f'<br><img alt="The case that fails" width="{size["width"]}" src="{source}">'
        looks = f"border-left:5px solid rgb({colour});background-color:rgba({colour},0.13)"
        return (
            f'<div class="mathjax_ignore" style="{looks};padding:8px 12px;line-height:1.5">'
            f"<b>{self.outcome}.</b> {html.escape(self.message)}{picture}</div>"
        )


NOT_DONE = Verdict(
    "Not done yet", "Put your answer in place of the three dots, and run this again."
)


def check_answer(answer: Any, right: Any, hint: str) -> Verdict:
    """Compare a prediction with what really happens, without giving that away."""
    kinds: dict[type, str] = {tuple: "a room, such as (0, 0)", str: "text, in quotes"}
    answer = tuple(answer) if isinstance(answer, list) else answer
    answer = answer.strip().lower() if isinstance(answer, str) else answer
    kind = kinds.get(type(right), "a number")
    wishes = {
        f"Give the answer as {kind}.": lambda answer: kinds.get(type(answer), "a number") == kind,
        hint: lambda answer: answer == (right.lower() if isinstance(right, str) else right),
    }
    return check_that(answer, wishes, f"It is {right!r}.")


def check_that(
    answer: Any, wishes: Mapping[str, Callable[[Any], Any]], praise: str = ""
) -> Verdict:
    """Try each test on the answer. The first that fails says its wish, or gives its own verdict."""
    if answer is ...:
        return NOT_DONE
    for wish, holds in wishes.items():
        try:
            if not (outcome := holds(answer)):
                return outcome if isinstance(outcome, Verdict) else Verdict("Not yet", wish)
        except LimitError:
            return Verdict("Not yet", wish)
        except Exception as error:
            return Verdict("Not yet", f"{wish} Trying it raised {type(error).__name__}: {error}")
    return Verdict("Passed", praise or "It does all that was asked.")


def check_function(function: Callable[..., Any], cases: list[tuple[Any, ...]]) -> Verdict:
    """Each case is the arguments, followed by the right result."""
    for *arguments, right in cases:
        call = f"{function.__name__}({', '.join(map(repr, arguments))})"
        try:
            result = function(*arguments)
        except Exception as error:
            return Verdict("Not yet", f"{call} raised {explain(error)}", arguments[0])
        if result is ...:
            return NOT_DONE
        if result != right:
            return Verdict("Not yet", f"{call} gave {result!r}, not {right!r}.", arguments[0])
    return Verdict("Passed", f"All {len(cases)} cases come out right.")
