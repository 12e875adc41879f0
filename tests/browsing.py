"""Real servers and a real browser, for the tests and for the benchmark."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect, sync_playwright

from tools.refresh import KERNEL

expect.set_options(timeout=30_000)


@contextmanager
def chromium(path):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@contextmanager
def firefox(path):
    """A stock Firefox. Playwright 1.60 can drive Firefox 153, and 1.66 cannot."""
    with sync_playwright() as playwright:
        yield playwright.firefox.launch(channel="moz-firefox", executable_path=path)


@contextmanager
def serve(folder, *command):
    """Run `mazelab COMMAND` in the folder, and give the address that it prints."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = folder / ".server.log"
    homes = "_CONFIG_DIR", "_RUNTIME_DIR", "LAB_WORKSPACES_DIR", "LAB_SETTINGS_DIR"
    environment = os.environ | {f"JUPYTER{name}": str(folder / ".jupyter") for name in homes}
    settings = folder / ".jupyter/@jupyterlab/apputils-extension/notification.jupyterlab-settings"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text('{"fetchNews": "false"}')
    (folder / ".jupyter/jupyter_server_config.json").write_text(
        '{"JupyterNotebookApp": {"expose_app_in_browser": true}, '
        '"LabApp": {"news_url": null, "expose_app_in_browser": true, "extension_manager": '
        '"readonly", "check_for_updates_class": "jupyterlab.NeverCheckForUpdate"}}'
    )
    start = "import sys; from mazelab.cli.workbook import main; sys.exit(main())"
    words = [sys.executable, "-c", start, *command, "--no-browser", "--port", str(port)]
    with log.open("w") as output:
        server = subprocess.Popen(words, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        for _ in range(600):
            found = re.search(r"http://127\.0\.0\.1:(\d+)/\S*", log.read_text())
            if found and is_listening(int(found[1])):
                break
            assert server.poll() is None, log.read_text()
            time.sleep(0.1)
        yield found[0]
    finally:
        server.terminate()
        server.wait(30)


def is_listening(port):
    """A server prints its address a moment before it takes connections."""
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def write_notebook(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), path)


def open_notebook(page, address, name, front_end="lab"):
    """Open a notebook in a workspace of its own, and wait for its kernel."""
    base, token = re.match(r"(http://[^/]+).*token=(\w+)", address).groups()
    route = f"lab/workspaces/w{time.time_ns()}/tree" if front_end == "lab" else "notebooks"
    page.goto(f"{base}/{route}/notebooks/{name}?token={token}")
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'",
        timeout=60_000,
    )


def command(page, name, **arguments):
    """Do what a menu item of JupyterLab does, and wait for it."""
    run = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
    page.evaluate(run, [name, arguments])


def picture(player):
    return player.locator(".mz-paper canvas").first.evaluate("canvas => canvas.toDataURL()")


def drag(page, slider, start, end, steps=8):
    """Drag along a slider, between two shares of its length."""
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    y = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + max(4, start * box["width"]), y)
    page.mouse.down()
    page.mouse.move(box["x"] + end * box["width"], y, steps=steps)
    page.mouse.up()


def in_kernel(page, code):
    """What this code prints in the notebook's kernel."""
    run = """async (code) => {
        const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
        const future = kernel.requestExecute({ code });
        let text = "";
        future.onIOPub = ({ content }) => { text += content.text ?? content.evalue ?? "" };
        await future.done;
        return text.trim();
    }"""
    return page.evaluate(run, code)


def at(player, scene, x, y):
    """The point of the page at (x, y), measured in rooms from the maze's top left."""
    measure = """(player) => {
        const canvas = player.querySelector(".mz-paper canvas");  // an edit brings a new one
        canvas.scrollIntoView({ block: "nearest" });
        return canvas.getBoundingClientRect().toJSON();
    }"""
    box, (left, top) = player.evaluate(measure), scene.origins[0]
    scale = box["width"] / scene.width
    return box["x"] + (left + x * scene.pitch) * scale, box["y"] + (top + y * scene.pitch) * scale
