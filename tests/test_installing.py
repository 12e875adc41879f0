import os
import re
import subprocess
import sys
import tomllib
import zipfile

import nbformat
import pytest

from mazelab.course import workbook
from mazelab.course.answers import Answers
from tools.refresh import NOTEBOOKS, ROOT, execute


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """Runs Python on an unpacked wheel, away from the checkout."""
    site = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", site]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(site.glob("*.whl"))).extractall(site)

    def start(code, **environment):
        code = f"import mazelab; assert mazelab.__file__.startswith({str(site)!r})\n{code}"
        settings = {"env": os.environ | {"PYTHONPATH": str(site)} | environment, "text": True}
        return subprocess.Popen(
            [sys.executable, "-Bc", code], cwd=site.parent, stdout=subprocess.PIPE, **settings
        )

    return site, start


def files(folder):
    found = [*folder.glob("notebooks/**/*"), *folder.glob("mazes/*")]
    return {
        f.relative_to(folder): f.read_bytes()
        for f in found
        if f.is_file() and "/." not in str(f.relative_to(folder))
    }


def test_the_wheel_carries_the_workbook_and_the_player(installed, tmp_path):
    code = f"""
from mazelab.cli.workbook import main
main(["copy", {str(tmp_path)!r}])
mazelab.watch().save({str(tmp_path / "player.html")!r})"""
    assert installed[1](code).wait() == 0
    assert files(tmp_path) == files(ROOT)
    assert "class Transport" in (tmp_path / "player.html").read_text()


def test_copying_again_adds_what_is_missing_and_keeps_work(tmp_path):
    added, _ = workbook.copy(tmp_path / "course", student=False)
    (tmp_path / "course" / workbook.FIRST).write_text("my work")
    (tmp_path / "course/mazes/maze0.txt").unlink()
    assert workbook.copy(tmp_path / "course", student=False) == (1, added - 1)
    assert (tmp_path / "course" / workbook.FIRST).read_text() == "my work"
    assert (
        workbook.nearest(tmp_path)
        == workbook.nearest(tmp_path / "course/mazes")
        == tmp_path / "course"
    )


def test_a_students_copy_keeps_the_questions_and_loses_the_answers(tmp_path):
    workbook.copy(tmp_path, student=True)
    everything = b"".join(files(tmp_path).values()).decode()
    assert not [w for w in ("<details>", "Let C be the", 'answer-3.txt")') if w in everything]
    assert not [*tmp_path.glob("notebooks/part_b"), *tmp_path.glob("mazes/answer*")]
    assert everything.count('"exercise"') == sum(
        p.read_text().count('"exercise"') for p in NOTEBOOKS
    )
    homework = tmp_path / "notebooks/11-written-answers.ipynb"
    assert Answers(homework).text.count("Write your answer here") == 6
    execute(nbformat.read(homework, as_version=4), homework.parent)


def test_conda_and_pip_install_the_same_things():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    by_pip = {
        *(wanted.split(";")[0] for wanted in project["dependencies"]),
        *project["optional-dependencies"]["test"],
    }
    by_conda = set(
        re.findall(r"^ +- (\w\S+)$", (ROOT / "environment.yml").read_text(), re.MULTILINE)
    )
    assert "--editable .[site]" in (ROOT / "environment.yml").read_text()
    by_pip.remove("mazelab[site]")
    assert by_conda - {"conda-forge", "nodefaults", "pip", "pip:"} == by_pip | {
        "python" + project["requires-python"]
    }
