"""Reading and writing notebooks, and the tags that say what a cell is for."""

from pathlib import Path
from typing import Any

from mazelab.support.errors import UsageError

PLACEHOLDER = "*Write your answer here.*"  # follows each question in a student's copy


def read_notebook(file: Path) -> Any:
    import nbformat

    try:
        return nbformat.read(file, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise UsageError(f"{file}: this is not a notebook") from None


def notebook_file(notebook: Any) -> bytes:
    import nbformat

    return (nbformat.writes(notebook) + "\n").encode()


def tags(cell: Any) -> set[str]:
    return set(cell.metadata.get("tags", ()))
