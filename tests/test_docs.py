import re
from importlib import import_module

import nbformat
import pytest

from tests.oracle import SAMPLE
from tools.refresh import NOTEBOOKS, ROOT


def test_the_examples_in_the_api_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    names = {}
    exec("\n".join(examples), names)
    assert str(names["maze"]) == SAMPLE


def test_the_api_names_everything_that_is_exported():
    import mazelab

    text = (ROOT / "docs/api.md").read_text()
    assert [name for name in mazelab.__all__ if not re.search(rf"\b{name}\b", text)] == []


def source_names():
    """The manual's table of modules, with the names that may be imported from each."""
    rows = re.findall(
        r"^\| `(mazelab\.[\w.]+)` \| (.*) \|$", (ROOT / "docs/api.md").read_text(), re.MULTILINE
    )
    return {(module, name) for module, names in rows for name in re.findall(r"`(\w+)", names)}


def test_every_name_in_the_manual_can_be_imported():
    listed = source_names()
    assert len(listed) > 25 and all(hasattr(import_module(module), name) for module, name in listed)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_imports_only_what_the_manual_lists(path):
    text = "\n".join(cell.source for cell in nbformat.read(path, as_version=4).cells)
    imports = re.findall(r"from (mazelab\.[\w.]+) import (.*)", text)
    used = {(module, name) for module, names in imports for name in names.split(", ")}
    assert used - source_names() == set() and "import mazelab" not in text
