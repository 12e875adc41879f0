"""The workbook as files: where it is, copying it, and the written answers as plain text."""

import re
import textwrap
from pathlib import Path
from typing import Any

from mazelab.support.errors import UsageError
from mazelab.support.files import write_file

FIRST, PLAYGROUND = "notebooks/00-start-here.ipynb", "notebooks/14-playground.ipynb"
MODEL_WORK = "notebooks/part_b/*", "mazes/answer-*"  # left out of a student's copy


def original() -> Path:
    """Where notebooks/ and mazes/ are as they came: in the wheel, or in the checkout."""
    package = Path(__file__).parents[1]
    return package / "workbook" if (package / "workbook").is_dir() else package.parent


def nearest(folder: Path) -> Path | None:
    """The workbook that this folder is in, or else the only one directly inside it."""
    folder = folder.resolve()
    around = [place for place in (folder, *folder.parents) if (place / FIRST).is_file()]
    inside = [first.parents[1] for first in folder.glob(f"*/{FIRST}")]
    return around[0] if around else inside[0] if len(inside) == 1 else None


def copy(folder: Path, student: bool) -> tuple[int, int]:
    """Add the files that the folder lacks. Gives how many were added, and how many left alone."""
    added = kept = 0
    for source in sorted([*original().glob("notebooks/**/*"), *original().glob("mazes/*")]):
        name = source.relative_to(original())
        is_litter = any(part.startswith((".", "__")) for part in name.parts)
        if source.is_dir() or is_litter or (student and any(map(name.match, MODEL_WORK))):
            continue
        target = folder / name
        if target.exists() or target.is_symlink():
            kept += 1
            continue
        data = _as_homework(source) if student and name.suffix == ".ipynb" else source.read_bytes()
        target.parent.mkdir(parents=True, exist_ok=True)
        write_file(target, data, overwrite=False)
        added += 1
    return added, kept


def _as_homework(file: Path) -> bytes:
    """The notebook without its solutions, and with room for an answer after each question."""
    import nbformat

    notebook, cells = _read(file), []
    for cell in notebook.cells:
        if not {"solution", "answer"} & _tags(cell):
            cells.append(cell)
        if "question" in _tags(cell):
            looks = {"id": f"{cell.id}-yours", "metadata": {"tags": ["answer"]}}
            cells.append(nbformat.v4.new_markdown_cell("*Write your answer here.*", **looks))
    notebook.cells = cells
    return (nbformat.writes(notebook) + "\n").encode()


def answers(file: Path) -> str:
    """Prose and printed output, from the first cell tagged "question" to one tagged "end"."""
    parts, has_begun = list[str](), False
    for cell in _read(file).cells:
        has_begun = (has_begun or "question" in _tags(cell)) and "end" not in _tags(cell)
        if has_begun and cell.cell_type == "markdown":
            parts += map(_plain, cell.source.split("\n\n"))
        for output in cell.get("outputs", ()) if has_begun else ():
            text = output.get("text") or output.get("data", {}).get("text/plain", "")
            parts.append(textwrap.indent(text.rstrip(), "    "))
    if not parts:
        raise UsageError(f'{file}: no cell is tagged "question", so there are no answers to export')
    return "\n\n".join(filter(None, parts)) + "\n"


def _plain(paragraph: str) -> str:
    text = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", paragraph)
    text = re.sub(r"(?<!\\)\*\*|`", "", text).replace("\\*", "*")
    if text.startswith("#"):
        title = " ".join(text.lstrip("#").split())
        return f"\n{textwrap.fill(title, 80)}\n{'-' * min(80, len(title))}"
    if text.startswith(("|", "    ")):
        return text
    items = re.split(r"\n(?=- )", text)
    indent = "  " * text.startswith("- ")
    return "\n".join(
        textwrap.fill(" ".join(i.split()), 80, subsequent_indent=indent) for i in items
    )


def _read(file: Path) -> Any:
    import nbformat

    try:
        return nbformat.read(file, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        raise UsageError(f"{file}: this is not a notebook") from None


def _tags(cell: Any) -> set[str]:
    return set(cell.metadata.get("tags", ()))
