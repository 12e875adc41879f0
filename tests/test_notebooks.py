"""What nbval cannot see: the controls, the solutions, and how the notebooks are stored."""

import ast
import builtins
import math
import re
import shutil
import statistics
import subprocess
import sys
from base64 import b64encode
from collections import Counter
from itertools import pairwise

import ipywidgets as widgets
import nbformat
import pytest

import mazelab
from mazelab import course_maze, side_by_side, solve
from mazelab.course.workbook import copy
from mazelab.searches import astar
from tests.browsing import open_notebook, serve
from tests.pictures import look_alike, pictures_in, stale_cells
from tools.refresh import NOTEBOOKS, ROOT, WIDGET, execute

every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
GAP = '<div style="height: 1200px; height: 100vh;'  # JupyterLab drops the second, a page the first


def tags(cell):
    return cell.metadata.get("tags", [])


def code_cells(path):
    return [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]


def names_set_by(cell):
    names = set()
    for statement in ast.parse(cell.source).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.add(statement.name)
        elif isinstance(statement, ast.Assign):
            nodes = (node for target in statement.targets for node in ast.walk(target))
            names |= {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
    return names


def move_every_control():
    """Runs in a notebook's kernel. A failing callback raises, or leaves an error on its canvas."""
    from mazelab.views.widgets.view import View

    for view in [w for w in widgets.widget._instances.values() if isinstance(w, View)]:
        for name, control in view.controls.items():
            first, shows = control.value, [view.player.animation]
            if hasattr(control, "options"):
                trait, values = "index", [*range(len(control.options)), control.index]
            elif hasattr(control, "max"):
                trait, values = "value", [control.min, control.max, first]
            else:
                trait, values = "value", [not first, first]
            for value in values:
                setattr(control, trait, value)
                shows.append(view.player.animation)
                assert not view.player.error, (view, name, value, view.player.error)
            assert any(show != shows[0] for show in shows), f"{name} changes nothing in {view}"
        for button in view.bar.children:
            if isinstance(button, widgets.Button) and button.description not in ("Save", "Replace"):
                button._click_handlers.callbacks[0](button)  # click() would swallow an error


@every_notebook
def test_stubs_fail_solutions_pass_and_controls_work(path):
    notebook, cells, verdict = nbformat.read(path, as_version=4), [], None
    for cell in notebook.cells:
        cells.append(cell)
        if "exercise" in tags(cell):
            assert verdict is None, "the exercise before this one has no solution"
            verdict = ast.unparse(ast.parse(cell.source).body[-1])
            cells.append(nbformat.v4.new_code_cell(f"assert {verdict}.outcome == 'Not done yet'"))
        elif "solution" in tags(cell):
            (solution,) = re.findall(r"^<details>.*```python\n(.*)\n```", cell.source, re.DOTALL)
            cells.append(nbformat.v4.new_code_cell(f"{solution}\nassert (v := {verdict}), v"))
            verdict = None
    assert verdict is None
    moving = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"  # a library may ship a `tests`
    moving += f"from {__name__} import move_every_control; move_every_control()"
    notebook.cells = [*cells, nbformat.v4.new_code_cell(moving)]
    execute(notebook)
    assert not stale_cells(nbformat.read(path, as_version=4), notebook), "run: make notebooks"


@every_notebook
def test_a_notebook_reads_well_before_it_is_run(path):
    notebook = nbformat.read(path, as_version=4)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/png" in str(output.get("data")) for output in outputs)
    for output in outputs:
        assert output.output_type != "error" and output.get("name") != "stderr"
        assert WIDGET not in output.get("data", {}), "run: make notebooks"
    assert "widgets" not in notebook.metadata
    assert "nbval" not in str(
        [(tags(c), c.source.lower()) for c in notebook.cells if c.cell_type == "code"]
    )
    is_lecture = not path.name.startswith(("11", "14"))
    assert sum("exercise" in tags(cell) for cell in notebook.cells) >= 2 * is_lecture


@every_notebook
def test_a_gap_and_a_new_slide_follow_each_prediction(path):
    cells = nbformat.read(path, as_version=4).cells
    for before, cell, after in zip(cells, cells[1:], cells[2:], strict=False):
        assert ("**Predict:**" in before.source) == ("pause" in tags(cell))
        if "pause" in tags(cell):
            assert cell.source.startswith(GAP) and cell.metadata.slideshow.slide_type == "skip"
            assert after.metadata.slideshow.slide_type in ("slide", "subslide")


@every_notebook
def test_a_prediction_shares_a_slide_with_the_picture_that_it_asks_about(path):
    for before, cell in pairwise(nbformat.read(path, as_version=4).cells):
        is_picture = any("image/png" in out.get("data", {}) for out in before.get("outputs", ()))
        if is_picture and cell.source.startswith("**Predict:**"):
            assert cell.metadata.slideshow.slide_type in ("-", "fragment")


def test_the_gap_is_taller_than_a_large_screen_in_jupyterlab(page, tmp_path):
    copy(tmp_path, student=True)
    page.set_viewport_size({"width": 1920, "height": 1080})
    with serve(tmp_path, "lab") as address:
        open_notebook(page, address, "12-knocking-down-walls.ipynb")
        gap = page.locator(".jp-RenderedMarkdown > div", has_text="follow the dots").first
        gap.wait_for()
        assert gap.bounding_box()["height"] > 1080


@every_notebook
def test_no_assertion_compares_only_constants(path):
    arithmetic = {*dir(builtins), *dir(math), *dir(statistics)}
    nodes = (node for cell in code_cells(path) for node in ast.walk(ast.parse(cell.source)))
    for test in (node.test for node in nodes if isinstance(node, ast.Assert)):
        for claim in test.values if isinstance(test, ast.BoolOp) else [test]:
            names = {node.id for node in ast.walk(claim) if isinstance(node, ast.Name)}
            assert names - arithmetic, ast.unparse(claim)


@every_notebook
def test_running_a_cell_again_changes_no_name_that_another_has_set(path):
    lecture = [cell for cell in code_cells(path) if "exercise" not in tags(cell)]
    times_set = Counter(name for cell in lecture for name in names_set_by(cell))
    times_set.update(mazelab.__all__)  # by the first cell's import
    assert not [name for name, times in times_set.items() if times > 1]


@every_notebook
def test_searches_and_graphs_are_shown_under_proper_names(path):
    stand_in = re.compile(r"^(You be )?(the roads|the graph|(?!create_graph)[a-z]+_\w+): ", re.M)
    for cell in code_cells(path):
        for output in cell.outputs:
            assert not stand_in.search(output.get("data", {}).get("text/plain", "")), cell.source


def test_a_picture_with_one_room_changed_counts_as_stale():
    def picture(search):
        image = b64encode(side_by_side(solve(sample, search))._repr_png_()[0]).decode()
        return pictures_in({"outputs": [{"data": {"image/png": image}}]})[0]

    def wasteful(graph, start):
        graph.neighbors(30)
        return astar(graph, start)

    sample = course_maze("maze0.txt")
    wasteful.__name__ = "A* Search"
    assert look_alike(picture("astar"), picture("astar"))
    assert not look_alike(picture("astar"), picture(wasteful))


def test_every_link_leads_somewhere():
    pages = {path: path.read_text() for path in [ROOT / "README.md", *ROOT.glob("[dm]*/*.md")]}
    for path in NOTEBOOKS:
        cells = nbformat.read(path, as_version=4).cells
        pages[path] = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    prose = {
        path: re.sub(r"```.*?```|`.*?`", "", text, flags=re.DOTALL) for path, text in pages.items()
    }
    to_a_file = re.compile(r"\]\((?!https?:)([^)#]+)")
    links = [path.parent / to for path, text in prose.items() for to in to_a_file.findall(text)]
    assert len(links) > 2 * len(NOTEBOOKS) and not [link for link in links if not link.exists()]


def test_nbval_fails_when_a_search_changes_its_order(tmp_path):
    for folder in "mazelab", "mazes":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__py*"))
    (tmp_path / "notebooks").mkdir()
    notebook = shutil.copy(NOTEBOOKS[0], tmp_path / "notebooks")
    searches = tmp_path / "mazelab/searches.py"
    searches.write_text(searches.read_text().replace("via_u + graph.estimate(v), v", "via_u, v"))
    (tmp_path / "notebooks/mazelab").symlink_to(tmp_path / "mazelab")  # found before the real one
    words = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-x", notebook]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and "A* Search: length 10, 15 expanded" in done.stdout
