"""Showing the package's own code, so that no notebook has to retype it."""

import difflib
import html
import inspect
import textwrap
from typing import Any

from pygments.lexers import PythonLexer
from pygments.token import Token

KINDS = {  # JupyterLab colours these classes to suit its theme
    Token.Keyword: "k",
    Token.Operator.Word: "k",
    Token.Comment: "c",
    Token.Literal.String: "s",
    Token.Literal.Number: "m",
}
LIT = ' style="background-color:rgba(242,168,29,0.25)"'


def coloured(source: str) -> list[list[list[str]]]:
    """Each line as pieces of [kind, text]."""
    lines: list[list[list[str]]] = [[]]
    for token, text in PythonLexer(stripnl=False).get_tokens(source.rstrip()):
        kind = next((kind for family, kind in KINDS.items() if token in family), "")
        for i, piece in enumerate(text.split("\n")):
            if i > 0:
                lines.append([])
            if piece and lines[-1] and lines[-1][-1][0] == kind:
                lines[-1][-1][1] += piece
            elif piece:
                lines[-1].append([kind, piece])
    return lines[:-1]


class Code:
    """Source text, with some of its lines marked as new."""

    def __init__(self, source: str, new: set[int]) -> None:
        self.source = source
        self.new = new

    def __repr__(self) -> str:
        lines = enumerate(self.source.splitlines())
        return "\n".join((self._gutter(i) + line).rstrip() for i, line in lines)

    def _gutter(self, line: int) -> str:
        return "+ " if line in self.new else "  " if self.new else ""

    def _repr_html_(self) -> str:
        lines = []
        for i, pieces in enumerate(coloured(self.source)):
            spans = (f'<span class="{kind}">{html.escape(text)}</span>' for kind, text in pieces)
            lit = LIT if i in self.new else ""
            lines.append(f"<span{lit}>{self._gutter(i)}{''.join(spans)}</span>")
        return (
            '<div class="highlight"><pre style="padding:8px">' + "\n".join(lines) + "</pre></div>"
        )


def show_code(*things: Any, since: Any = None) -> Code:
    """The source of functions or classes. Lines that the function `since` lacks are marked."""
    source = "\n\n".join(textwrap.dedent(inspect.getsource(thing)) for thing in things)
    if since is None:
        return Code(source, set())
    before = [line.strip() for line in inspect.getsource(since).splitlines()]
    after = [line.strip() for line in source.splitlines()]
    blocks = difflib.SequenceMatcher(None, before, after).get_matching_blocks()
    kept = {block.b + i for block in blocks for i in range(block.size)}
    heading = {i for i, line in enumerate(after) if line.startswith(("def ", '"""'))}
    return Code(source, set(range(len(after))) - kept - heading)
