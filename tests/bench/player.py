"""The player in real JupyterLab."""

import io
import shutil
import tempfile
from pathlib import Path
from statistics import median, quantiles

from matplotlib.figure import Figure
from playwright.sync_api import expect

from mazelab import generate, replay
from mazelab.course.workbook import copy
from mazelab.maze.writing import characters
from tests.bench.timing import best_of, duration, row, table, times
from tests.browsing import chromium, command, drag, open_notebook, serve, write_notebook

# Reading a pixel back makes the browser finish painting before the clock stops.
STEPS = """async (jumps) => {
    const slider = document.querySelector(".mz-slider");
    const canvas = document.querySelector(".mz-paper canvas");
    const times = [];
    for (let i = 0; i < 120; i++) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        slider.value = jumps ? (i * 7919) % slider.max : Math.floor(slider.max / 2) + i - 60;
        slider.dispatchEvent(new Event("input"));
        canvas.getContext("2d").getImageData(0, 0, 1, 1);
        document.body.offsetHeight;
        times.push((performance.now() - began) / 1000);
    }
    return times;
}"""
CHANGES = """async () => {
    const handle = [...document.querySelectorAll(".noUi-handle")].at(-1), times = [];
    for (let i = 0; i < 15; i++) {
        const began = performance.now(), shown = new Promise((done) => new MutationObserver(done)
            .observe(document.querySelector(".mz-surface"), { childList: true }));
        handle.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
        await shown;
        await new Promise(requestAnimationFrame);
        times.push((performance.now() - began) / 1000);
        await new Promise((done) => setTimeout(done, 150));
    }
    return times;
}"""
WATCH_CHANGES = """() => new MutationObserver(() => (window.changed = performance.now()))
    .observe(document.querySelector(".mz-surface"), { childList: true })"""


def redraw_with_matplotlib(side, search):
    """The time to make a PNG of the same step, and of the least that could show a maze: one image.

    Neither includes the journey to the browser, which `interactive_output` would add.
    """
    maze = generate(side, side, 0.1, 1)
    show, picture = replay(maze, search), characters(maze.east, maze.south, maze.marks)[0]

    def bare():
        figure = Figure(figsize=(6, 6))
        figure.subplots().imshow(picture)
        return figure

    figures = lambda: show.still(show.last // 2), bare
    return [best_of(lambda f=f: f().savefig(io.BytesIO(), format="png")) for f in figures]


def run():
    with tempfile.TemporaryDirectory() as name, chromium(shutil.which("chromium")) as browser:
        folder, page = Path(name), browser.new_page(viewport={"width": 1280, "height": 720})
        copy(folder, student=False)
        with serve(folder) as address:
            write_notebook(folder / "notebooks/bench.ipynb", "")
            open_notebook(page, address, "bench.ipynb")
            steps(page)
            changes(page)


def show(page, code):
    cell = "jupyterapp.shell.currentWidget.content.activeCell"
    page.evaluate(
        f"code => {cell}.model.sharedModel.setSource(code)", f"from mazelab import *\n{code}"
    )
    command(page, "notebook:run-cell")
    expect(page.locator(".mz-paper canvas")).to_be_visible()
    page.wait_for_timeout(500)


def steps(page):
    headings = "one step, median", "any jump, 95th percentile", "same figure", "bare image"
    table("A step of the player, in the browser", "maze", "search", *headings)
    for side, search in (10, "astar"), (40, "astar"), (200, "astar"), (200, "dfs"), (3000, "bfs"):
        show(page, f"watch(generate({side}, {side}, 0.1, 1), {search!r})")
        step, jump = (
            median(page.evaluate(STEPS, False)),
            quantiles(page.evaluate(STEPS, True), n=20)[-1],
        )
        peers = (
            [times(t / step) for t in redraw_with_matplotlib(side, search)]
            if side <= 200
            else ["", ""]
        )
        row(f"{side}×{side}", search, duration(step), duration(jump), *peers)


def changes(page):
    headings = "median", "slowest", "still to wait after a drag"
    table("From a change of the seed to the new picture, at 40×40", "search", *headings)
    for search in "dfs", "bfs", "astar", "ids":
        sizes = "v.controls['width'].value = v.controls['height'].value = 40"
        show(page, f"v = watch(search={search!r})\n{sizes}\nv")
        waits = page.evaluate(CHANGES)
        page.evaluate(WATCH_CHANGES)
        drag(page, page.locator(".noUi-base").last, 0.17, 0.95, steps=60)
        released = page.evaluate("performance.now()")
        page.wait_for_timeout(3000)
        backlog = max(0, page.evaluate("changed") - released) / 1000
        row(search, duration(median(waits)), duration(max(waits)), duration(backlog))
