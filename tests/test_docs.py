import re

from tests.oracle import SAMPLE
from tools.refresh import ROOT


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
