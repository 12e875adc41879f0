"""Saying what went wrong."""

import traceback

from mazelab.support.errors import MazelabError


def explain(error: Exception) -> str:
    """What went wrong, with the innermost line that is the student's own."""
    cause = str(error) if isinstance(error, MazelabError) else f"{type(error).__name__}: {error}"
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [(f, n) for f, n in frames if not f.f_globals.get("__name__", "").startswith("mazelab.")]
    own = [(f, n) for f, n in own if f.f_code.co_filename == own[0][0].f_code.co_filename]
    if not own:
        return cause + "." * (cause[-1] not in ".?")
    line = traceback.StackSummary.extract(iter(own[-1:]))[0]
    return f"{cause.rstrip('.')}, at line {line.lineno} in {line.name}: `{line.line}`."
