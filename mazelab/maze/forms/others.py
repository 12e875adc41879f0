"""Files that hold no maze, and what to say of each."""

import re

from mazelab.maze.forms.finding import why_no_picture
from mazelab.maze.forms.lines import Line
from mazelab.support.errors import MazeError

AS_TEXT = "save the maze as plain text"
DOCUMENTS = {  # by how the text begins
    r"%PDF-\d": f"this is a PDF document; {AS_TEXT}",
    r"\{\\rtf": f"this is a formatted document (RTF); {AS_TEXT}",
    r"(?i)<!doctype|<html|<\?xml|<svg": f"this is a formatted document (HTML or XML); {AS_TEXT}",
    r"(?s)PK\x03\x04.*word/": f"this is a Word document; {AS_TEXT}",
    r"(?s)PK\x03\x04.*xl/": "this is an Excel workbook; save the maze's sheet as CSV",
    r"PK\x03\x04": f"this is a zip archive or an office document; unpack it, or {AS_TEXT}",
    r"(?s)RIFF.{1,4}WEBP|\0\0\0.ftyp": "this kind of image or video is not read; use PNG",
    r"version \d\S*\s+\d+\s+\S+\.map\s": (
        "this is a Moving AI scenario file, which lists starts and goals; "
        "the maze is in the .map file that it names"
    ),
    r'\{\s*"cells"': "this is a notebook, not a maze file",
}
CODE = re.compile(
    r"(?:import|def|class|public|package|function|#include|#define|#!/)\b.*|from \S+ import .*"
    r"|(?=.*[a-z]{2}).*[^;][;{]"
)
BRACKETS = re.compile(r"(?:\w+ *= *)?[\[({ ]+[01][01, ]+[\])}, ]+")


def refuse_documents(text: str) -> None:
    """Refuse a kind of file that is known by how it begins."""
    text = text.lstrip()
    for beginning, cause in DOCUMENTS.items():
        if re.match(beginning, text):
            raise MazeError(cause) from None


def refuse_code(lines: list[Line]) -> None:
    """Refuse a program, whose comments and tables may look like pieces of a grid."""
    code = [line for line in lines if CODE.fullmatch(line.text)]
    if len(code) > 1 and 20 * len(code) > len(lines):
        cause = "there is no maze here: this looks like a program's source code"
        raise code[0].error(cause) from None


def why_no_maze(lines: list[Line]) -> MazeError:
    """The cause, for text in which neither a picture nor a grid was found."""
    if not lines:
        return MazeError("it is empty, so there is no maze to read")
    for line in lines:
        if BRACKETS.fullmatch(line.text):
            return line.error("these rows are in brackets, as in a program; remove the brackets")
    for separator in ",;\t":
        counts = {line.text.count(separator) for line in lines}
        if len(lines) > 1 and len(counts) == 1 and counts != {0}:
            return lines[0].error(
                "there is no maze here: this is a table, and its values are not walls and floor"
            )
    return why_no_picture(lines)
