"""A site is built from a wheel, outside the checkout, and used with only a file server running."""

import os
import re
import shutil
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from mazelab.cli.workbook import main
from mazelab.course import workbook
from mazelab.course.cells import read_notebook, tags
from mazelab.course.site import building, lite
from mazelab.course.site.wheels import wheels
from tests.browsing import command, drag, picture
from tools.refresh import KERNEL, NOTEBOOKS, ROOT

PYODIDE = Path(sys.prefix, "pyodide")  # `make test` puts it there
SECRET = "xyzzy"
BFS = """\
def my_bfs(graph, start):
    frontier, seen = [[start]], {start}
    for path in frontier:
        if graph.is_goal(path[-1]):
            return path
        for v in graph.neighbors(path[-1]):
            if v not in seen:
                seen.add(v)
                frontier.append([*path, v])
    return []
check(my_bfs, like="bfs")"""


def write_notebook(file, *cells):
    file.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells), metadata={"kernelspec": KERNEL}), file)


def tagged(tag):
    return {"metadata": {"tags": [tag]}}


def write_workbook(folder):
    write_notebook(
        folder / workbook.FIRST,
        new_markdown_cell(
            "# Start <b>here</b> & now\n\n## Links\n\n$b^d$ [lab](01%20lab.ipynb#Your-turn),"
            " [mazes](../mazes/README.md), [a maze](../mazes/mine.txt), [answers](part_b/answers)"
        ),
        new_code_cell("from mazelab import *\nwatch(generate(30, 20, seed=1), 'astar')"),
        new_code_cell("race(None, 'dfs', 'bfs')"),
        new_code_cell("step_through(generate(4, 3, seed=1), 'bfs')"),
        new_code_cell("practice(GraphProblem({'S': ['A', 'G']}, 'S', 'G'), 'bfs')"),
        new_code_cell("print('</script><b id=\"bold\">' + 'wide ' * 99)"),
        new_code_cell("from mazelab.searches import astar\nshow_code(astar)"),
        new_markdown_cell("Why?", **tagged("question")),
        new_markdown_cell(f"Because {SECRET}.", **tagged("answer")),
        new_code_cell(f"print('{SECRET}')", **tagged("answer")),
    )
    write_notebook(
        folder / "notebooks/01 lab.ipynb",
        new_markdown_cell("# The lab\n\n## Your turn"),
        new_code_cell(
            "from mazelab import *\nmine = Maze.load('../mazes/mine.txt')\n"
            "explore(lambda width: generate(width, 4, seed=1), width=(3, 9))"
        ),
        new_code_cell("editor = draw(mine)\neditor"),
        new_code_cell("def my_bfs(graph, start):\n    return ...", **tagged("exercise")),
        new_markdown_cell(f"<details>{SECRET}</details>", **tagged("solution")),
    )
    files = {"mazes/mine.txt": (ROOT / "mazes/maze1.txt").read_text(), "mazes/README.md": "# Mazes"}
    files |= dict.fromkeys(["mazes/answer-3.txt", "notebooks/part_b/answers", "marks.csv"], SECRET)
    workbook.add_missing(folder, {Path(name): text.encode() for name, text in files.items()})


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not (PYODIDE / "pyodide.mjs").exists():
        (pytest.fail if os.environ.get("MAZELAB_NO_SKIPS") else pytest.skip)("needs Pyodide")
    installed, folder = tmp_path_factory.mktemp("installed"), tmp_path_factory.mktemp("course")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", installed]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    shutil.unpack_archive(next(installed.glob("*.whl")), installed, "zip")
    write_workbook(folder)
    out = folder / "any path/site"
    earlier = {"old.html": SECRET, "CNAME": "mine", building.RECORD: "old.html\n"}
    workbook.add_missing(out, {Path(name): text.encode() for name, text in earlier.items()})
    start = "import sys; from mazelab.cli.workbook import main; sys.exit(main())"
    subprocess.run(
        [sys.executable, "-c", start, "site", out, "--student", "--pyodide", PYODIDE],
        cwd=folder / "notebooks",
        env=os.environ | {"PYTHONPATH": str(installed)},
        check=True,
    )
    return out


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def address(site):
    handler = partial(Quiet, directory=site.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/any%20path/site/"
        server.shutdown()


@pytest.fixture
def page(page, address):
    """A request for any other server is stopped before it leaves, and fails the test."""
    stopped = []

    def stop(route):
        stopped.append(route.request.url)
        route.abort()

    page.context.route(re.compile(f"^(?!{re.escape(urljoin(address, '/'))})"), stop)
    yield page
    assert not stopped


def test_the_book_plays_on_a_phone(page, address):
    page.set_viewport_size({"width": 375, "height": 667})
    page.goto(address)
    page.get_by_role("link", name="Start here & now", exact=True).click()
    expect(page.locator(".mz-player")).to_have_count(4)
    *players, practice = page.locator(".mz-player").all()
    for player in players:
        player.press("Home")
        page.evaluate("new Promise(requestAnimationFrame)")
        before = picture(player)
        player.press("End")
        expect(player.locator(".mz-slider")).not_to_have_value("0")
        page.evaluate("new Promise(requestAnimationFrame)")
        assert picture(player) != before
    practice.locator(".mz-choice").click()
    expect(practice.locator(".mz-choice")).to_have_text(["A", "G"])
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    code = page.locator(".output_html .highlight pre")
    assert code.evaluate("code => code.scrollWidth <= code.clientWidth")
    expect(page.locator("#bold, img")).to_have_count(0)
    expect(page.locator("math msup")).to_have_count(1)


def test_links_lead_to_pages_and_files(page, address):
    page.goto(f"{address}00-start-here.html")
    links = page.locator(".text_cell a").evaluate_all("links => links.map(link => link.href)")
    wanted = "01%20lab.html#Your-turn", "mazes-README.html", "lite/files/mazes/mine.txt"
    assert links == [address + link for link in wanted]
    assert all(page.request.get(link).ok for link in links)
    page.locator("[rel=next]").click()
    expect(page.locator("#Your-turn")).to_be_visible()
    expect(page.locator(".needs-python").first).to_contain_text(re.compile(r"width \d"))
    expect(page.locator(".needs-python a[href$='01%20lab.ipynb']")).to_have_count(3)
    expect(page.locator("[rel=next]")).to_have_count(0)
    page.locator("[rel=prev]").click()
    expect(page).to_have_title("Start here & now")


def wait_for_kernel(page):
    """Python is still loading then, and takes cells as soon as it can."""
    kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    page.wait_for_function(f"Boolean({kernel})", timeout=120_000)


@pytest.mark.timeout(400)
def test_a_student_works_in_the_browser_and_keeps_the_work(page, address):
    page.goto(f"{address}01%20lab.html")
    page.get_by_role("link", name="Run it").click()
    wait_for_kernel(page)
    page.locator(".cm-content", has_text="my_bfs").fill(BFS)
    command(page, "notebook:run-all-cells")
    page.locator(".jp-OutputArea-output").first.wait_for(state="attached", timeout=200_000)
    expect(page.locator(".jp-OutputArea").last).to_contain_text("Passed")

    explorer, editor = page.locator(".mz-view").all()
    before = explorer.locator(".mz-player").get_attribute("aria-label")
    explorer.get_by_role("slider").first.press("ArrowRight")
    expect(explorer.locator(".mz-player")).not_to_have_attribute("aria-label", before)

    before = picture(editor)
    drag(page, editor.locator(".mz-paper canvas").first, 0.2, 0.8)
    canvas = editor.locator(".mz-paper canvas").first.element_handle()
    page.wait_for_function("([canvas, old]) => canvas.toDataURL() != old", arg=[canvas, before])

    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    page.reload()
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.context?.isReady")
    with page.expect_download() as download:
        command(page, "docmanager:download")
    assert read_notebook(download.value.path()).cells[-1].source == BFS


def test_a_students_site_holds_no_answer(site):
    ours = [*site.glob("*.*"), *site.glob("lite/files/**/*.*"), *site.glob("lite/api/**/*.json")]
    assert site / "lite/files/notebooks/01 lab.ipynb" in ours
    assert not [file for file in ours if SECRET.encode() in file.read_bytes()]
    assert not (site / "lite/files/notebooks/part_b").exists()
    assert (site / "CNAME").read_text() == "mine"
    with zipfile.ZipFile(next(site.glob("lite/wheels/mazelab-*"))) as wheel:
        carried = {name for name in wheel.namelist() if "/workbook/" in name}
    assert carried == {f"mazelab/workbook/mazes/{name}" for name in ("mine.txt", "README.md")}


def test_no_solution_of_the_real_workbook_reaches_a_student(tmp_path):
    files = building.published_files(ROOT, student=True)
    cells = [cell for name in files if name.suffix == ".ipynb" for cell in cells_of(files[name])]
    texts = [cell.source for cell in cells]
    workbook.add_missing(tmp_path, wheels({}))
    with zipfile.ZipFile(next(tmp_path.glob("mazelab-*"))) as wheel:
        texts += [wheel.read(name).decode(errors="replace") for name in wheel.namelist()]
    everything = "\n".join(texts)
    hidden = [
        cell.source
        for file in NOTEBOOKS
        for cell in read_notebook(file).cells
        if {"solution", "answer"} & tags(cell) and cell.cell_type == "markdown"
    ]
    assert len(hidden) > 30
    assert not [text for text in hidden if text in everything]
    assert not [name for name in files if "answer" in name.name and name.suffix != ".ipynb"]


def cells_of(data):
    return nbformat.reads(data.decode(), as_version=4).cells


def test_the_full_site_keeps_the_answers_but_nothing_private(tmp_path):
    write_workbook(tmp_path)
    files = building.published_files(tmp_path, student=False)
    assert SECRET.encode() in files[Path("notebooks/01 lab.ipynb")]
    assert Path("notebooks/part_b/answers") in files
    assert Path("marks.csv") not in files


def test_the_usual_pyodide_is_asked_for_charts_too():
    assert {"matplotlib", "pillow"} <= set(lite.packages_of(None))


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"out": ""}, [], "out is a file"),
        ({"out/index.html": "mine"}, [], "index.html is not from an earlier site"),
        ({"notebooks/index.md": ""}, [], "two pages would be called index.html"),
        ({"notebooks/bad.ipynb": "{"}, [], "bad.ipynb: this is not a notebook"),
        ({}, ["--pyodide", "mazes"], "mazes is not Pyodide"),
        ({"core/pyodide-lock.json": '{"packages": {}}'}, ["--pyodide", "core"], "lacks ipython"),
        ({}, [], "00-start-here.ipynb stopped at code cell 2: ZeroDivisionError"),
    ],
)
def test_a_refused_build_changes_nothing(files, options, message, tmp_path, monkeypatch, capfd):
    write_notebook(tmp_path / workbook.FIRST, new_code_cell("1"), new_code_cell("1 / 0"))
    workbook.add_missing(tmp_path, {Path(name): text.encode() for name, text in files.items()})
    before = workbook.files_in(tmp_path, "**/*")
    monkeypatch.chdir(tmp_path)
    assert main(["site", "out", *options]) == 2
    assert message in capfd.readouterr().err
    assert workbook.files_in(tmp_path, "**/*") == before
