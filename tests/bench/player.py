"""The player in real JupyterLab."""

import shutil
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import expect

from mazelab.course.workbook import copy
from tests.bench.timing import duration, row, table, times
from tests.browsing import chromium, command, drag, open_notebook, serve, write_notebook

CANVAS, IMAGE = ".mz-paper canvas", ".jp-RenderedImage img"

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
CHANGES = """async (selector) => {
    const handle = [...document.querySelectorAll(".noUi-handle")].at(-1), times = [];
    for (let i = 0; i < 15; i++) {
        const began = performance.now(), old = document.querySelector(selector);
        const shown = new Promise((done) => new MutationObserver((_, watcher) => {
            if ((document.querySelector(selector) ?? old) === old) return;
            watcher.disconnect();
            done();
        }).observe(document.body, { childList: true, subtree: true }));
        handle.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
        await shown;
        await new Promise(requestAnimationFrame);
        times.push((performance.now() - began) / 1000);
        await new Promise((done) => setTimeout(done, 150));
    }
    return times;
}"""
# The least that a slider over matplotlib can do: show one image, with no legend or frontier.
PEER = """
import ipywidgets, numpy
from matplotlib import pyplot
lines = str(generate({side}, {side}, 0.1, 1)).splitlines()[1:]
pixels = numpy.array([list(map(ord, line)) for line in lines])
def redraw(step):
    pyplot.imshow(pixels + step)
    pyplot.show()
slider = ipywidgets.IntSlider()
ipywidgets.VBox([slider, ipywidgets.interactive_output(redraw, dict(step=slider))])
"""
# The least that any control can do through the kernel: replace a word.
ECHO = """
import ipywidgets
slider, word = ipywidgets.IntSlider(), ipywidgets.HTML("<i class='word'>0</i>")
slider.observe(lambda change: setattr(word, "value", f"<i class='word'>{change.new}</i>"), "value")
ipywidgets.VBox([slider, word])
"""
WATCH_CHANGES = """() => {
    const player = document.querySelector(".mz-player");
    let label;
    new MutationObserver(() => {
        if (player.ariaLabel !== label) window.changed = performance.now();
        label = player.ariaLabel;
    }).observe(player, { attributes: true });
}"""


def run():
    with tempfile.TemporaryDirectory() as name, chromium(shutil.which("chromium")) as browser:
        folder, page = Path(name), browser.new_page(viewport={"width": 1280, "height": 720})
        copy(folder, student=False)
        with serve(folder) as address:
            write_notebook(folder / "notebooks/bench.ipynb", "")
            open_notebook(page, address, "bench.ipynb")
            changes(page)  # before a large maze has loaded the compiler
            steps(page)


def show(page, code):
    cell = "jupyterapp.shell.currentWidget.content.activeCell"
    page.evaluate(
        f"code => {cell}.model.sharedModel.setSource(code)", f"from mazelab import *\n{code}"
    )
    command(page, "notebook:run-cell")
    expect(page.locator(f"{CANVAS}, {IMAGE}, .word")).to_be_visible()
    page.wait_for_timeout(500)


def steps(page):
    headings = "one step, median", "any jump, 95th percentile", "`interactive_output`"
    table("A step of the player, in the browser", "maze", "search", *headings)
    for side, search in (10, "astar"), (40, "astar"), (200, "astar"), (200, "dfs"), (3000, "bfs"):
        show(page, f"watch(generate({side}, {side}, 0.1, 1), {search!r})")
        step, jump = (
            median(page.evaluate(STEPS, False)),
            quantiles(page.evaluate(STEPS, True), n=20)[-1],
        )
        ratio = ""
        if side <= 200:
            show(page, PEER.format(side=side))
            ratio = times(median(page.evaluate(CHANGES, IMAGE)) / step)
        row(f"{side}×{side}", search, duration(step), duration(jump), ratio)


def changes(page):
    headings = "median", "slowest", "still to wait after a drag"
    table("From a change of the seed to the new picture, at 40×40", "search", *headings)
    for search in "dfs", "bfs", "astar", "ids":
        sizes = "v.controls['width'].value = v.controls['height'].value = 40"
        show(page, f"v = watch(search={search!r})\n{sizes}\nv")
        waits = page.evaluate(CHANGES, CANVAS)
        page.evaluate(WATCH_CHANGES)
        drag(page, page.locator(".noUi-base").last, 0.17, 0.95, steps=60)
        released = page.evaluate("performance.now()")
        page.wait_for_timeout(3000)
        backlog = max(0, page.evaluate("changed") - released) / 1000
        row(search, duration(median(waits)), duration(max(waits)), duration(backlog))
    show(page, ECHO)
    waits = page.evaluate(CHANGES, ".word")
    row("a slider that only changes a word", duration(median(waits)), duration(max(waits)), "")
