"""What a check says, and the simple checks that most exercises use."""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from mazelab.course.checks.guard import Outcome, guarded, own_limits, what_happened
from mazelab.support.display import Pictured
from mazelab.support.errors import LimitError, UsageError
from mazelab.support.text import counted, quoted

COLOURS = {"Passed": "0,140,100", "Not yet": "204,51,17", "Not done yet": "128,128,128"}
SECONDS = 5.0  # for one call of an answer
PRINTED_LINES = 20


@dataclass(frozen=True, repr=False)
class Verdict:
    """True if the check passed."""

    outcome: Literal["Passed", "Not yet", "Not done yet"]
    message: str  # a paragraph to a line, with code between backticks
    example: Any = None  # something with a picture, which shows what went wrong
    printed: str = ""  # what the answer printed on that example

    def __bool__(self) -> bool:
        return self.outcome == "Passed"

    def __repr__(self) -> str:
        return f"{self.outcome}. {self.message}"

    def _repr_html_(self) -> str:
        colour = COLOURS[self.outcome]
        looks = f"border-left:5px solid rgb({colour});background-color:rgba({colour},0.13)"
        text = re.sub("`([^`\n]+)`", r"<code>\1</code>", html.escape(self.message))
        paragraphs = f"<b>{self.outcome}.</b> {text}".split("\n")
        body = '</div><div style="margin-top:6px">'.join(paragraphs)
        return (
            f'<div class="mathjax_ignore" style="{looks};padding:8px 12px;line-height:1.5">'
            f"<div>{body}</div>{self._picture()}{self._printout()}</div>"
        )

    def _picture(self) -> str:
        if not hasattr(self.example, "_repr_png_"):
            return ""
        from mazelab.views.display import image_tag

        thing = self.example if isinstance(self.example, Pictured) else self.example.drawing()
        return f'<div style="margin-top:8px">{image_tag(thing, "The case that fails")}</div>'

    def _printout(self) -> str:
        lines = self.printed.splitlines()
        if not lines:
            return ""
        if len(lines) > PRINTED_LINES:
            lines[PRINTED_LINES:] = ["…"]
        text = html.escape("\n".join(lines))
        return (
            f"<details><summary>What it printed in this case</summary><pre>{text}</pre></details>"
        )


NOT_DONE = Verdict(
    "Not done yet", "Put your answer in place of the three dots, and run this again."
)


def is_unwritten(outcome: Outcome) -> bool:
    """Did the call meet a stub?"""
    return outcome.value is ... or isinstance(outcome.error, NotImplementedError)


def check_answer(answer: Any, right: Any, hint: str) -> Verdict:
    """Compare a prediction with what really happens, without giving that away."""
    requirements = {
        f"Give the answer as {_kind(right)}.": lambda given: _kind(given) == _kind(right),
        hint: lambda given: _means(given, right),
    }
    return check_that(answer, requirements, f"It is {right!r}.")


def _kind(answer: Any) -> str:
    if isinstance(answer, tuple | list):
        return "a room, such as (0, 0)"
    return "text, in quotes" if isinstance(answer, str) else "a number"


def _means(given: Any, right: Any) -> Any:
    """Capitals do not matter. Where a word is wanted, "S, A, B" and "S → A → B" spell "SAB"."""
    if isinstance(right, tuple | list):
        return tuple(given) == tuple(right)
    if not isinstance(right, str):
        return given == right
    spelt = re.sub(r"[\s,→]|->", "", given)
    return right.strip().lower() in (given.strip().lower(), spelt.lower())


@own_limits()
def check_that(
    answer: Any,
    requirements: Mapping[str, Callable[[Any], Any]],
    praise: str = "",
    *,
    seconds: float = SECONDS,
) -> Verdict:
    """Try each requirement's test on the answer, for at most so many seconds.

    The first that fails says its requirement, or gives its own verdict.
    """
    if answer is ...:
        return NOT_DONE
    for requirement, test in requirements.items():
        outcome = guarded(partial(_apply, test, answer), seconds)
        error = outcome.error
        if is_unwritten(outcome):
            return NOT_DONE
        if outcome.value:
            continue
        if isinstance(outcome.value, Verdict):
            return outcome.value
        is_plain_no = isinstance(error, LimitError) and error.limit == "count" and not error.place
        cause = "" if error is None or is_plain_no else f" When tried, it {what_happened(error)}"
        return Verdict("Not yet", requirement + cause, printed=outcome.printed)
    return Verdict("Passed", praise or "It does all that was asked.")


def _apply(test: Callable[[Any], Any], answer: Any) -> Any:
    result = test(answer)
    return result if result is ... or isinstance(result, Verdict) else bool(result)


@own_limits()
def check_function(
    function: Callable[..., Any], cases: list[tuple[Any, ...]], *, seconds: float = SECONDS
) -> Verdict:
    """Each case is the arguments, followed by the right result. A call has so many seconds."""
    cases = list(cases)
    if not cases:
        raise UsageError("check_function has no cases, so it could not fail")
    if function is ...:
        return NOT_DONE
    name = getattr(function, "__name__", "It")
    for *arguments, right in cases:
        call = f"{name}({', '.join(map(quoted, arguments))})"
        outcome = guarded(partial(function, *arguments), seconds)
        if is_unwritten(outcome):
            return NOT_DONE
        if outcome.error:
            fault = what_happened(outcome.error)
        elif not _equal(outcome.value, right):
            fault = f"gave {quoted(outcome.value)}, not {quoted(right)}."
        else:
            continue
        return Verdict("Not yet", f"{call} {fault}", next(iter(arguments), None), outcome.printed)
    return Verdict("Passed", f"It is right in {counted(len(cases), 'case')} of {len(cases):,}.")


def _equal(result: Any, right: Any) -> bool:
    try:
        return bool(result == right)
    except ValueError:  # an array, where one value was wanted
        return False
