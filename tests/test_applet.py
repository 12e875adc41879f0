"""The applet, in a real browser."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from mazelab import generate
from mazelab.course.applet import UPLOAD_LIMIT
from mazelab.course.workbook import copy
from tests.browsing import drag, serve, write_notebook
from tests.oracle import SAMPLE

SOLVED = "A* Search: length 10, 15 expanded"


@pytest.fixture(scope="module")
def applet(tmp_path_factory):
    """Started in a workbook whose playground has been edited."""
    folder = tmp_path_factory.mktemp("workbook")
    copy(folder, student=False)
    write_notebook(folder / "notebooks/14-playground.ipynb", "import mazelab; mazelab.draw()")
    with serve(folder, "applet") as address:
        yield address
    assert "DeprecationWarning" not in (folder / ".server.log").read_text()


def visit(page, address):
    page.goto(address)
    player = page.locator(".mz-player")
    expect(player).to_have_count(1)
    return player


def load(page, file):
    with page.expect_file_chooser() as choosing:
        page.get_by_text("Load a maze file").click()
    choosing.value.set_files(file)


def as_file(text):
    return {"name": "<b>m.txt", "mimeType": "text/plain", "buffer": text.encode()}


def slider(page, name):
    return page.locator(".widget-hslider", has_text=name).locator(".noUi-base")


def status(address):
    try:
        with urlopen(address, timeout=100) as reply:
            reply.read()
            return reply.status
    except HTTPError as error:
        return error.code


def kernel_of(page, address):
    kernel = json.loads(page.locator("#jupyter-config-data").text_content())["kernelId"]
    assert status(f"{address}api/kernels/{kernel}") == 200
    return f"{address}api/kernels/{kernel}"


def wait_for_end_of(kernel):
    for _ in range(300):
        if status(kernel) == 404:
            return
        time.sleep(0.1)
    pytest.fail("the kernel is still running")


def test_the_applet_needs_no_internet(page, applet):
    asked = []

    def refuse(route):
        asked.append(route.request.url)
        route.abort()

    page.route(lambda url: not url.startswith(applet), refuse)
    player = visit(page, applet)
    assert "import" not in page.inner_text("body") and "Save" not in page.inner_text("body")
    drag(page, slider(page, "portals"), 0, 0.5)
    expect(player.locator(".mz-legend")).to_contain_text("portal")
    load(page, as_file(SAMPLE.replace("X", "*")))
    expect(page.get_by_text("<b>m.txt: line")).to_be_in_viewport()
    load(page, as_file(SAMPLE.replace("\n", "\r\n")))
    expect(player).to_have_attribute("aria-label", SOLVED)
    page.get_by_label("search", exact=True).select_option("Best-First Search")
    expect(player.locator(".mz-position")).to_have_text("11 / 11")
    player.locator(".mz-slider").fill("2")
    expect(player.locator(".mz-position")).to_have_text("2 / 11")
    with page.expect_download() as downloading:
        page.get_by_text("Download the maze").click()
    assert Path(downloading.value.path()).read_text() == SAMPLE
    page.get_by_label("search", exact=True).select_option("A* Search")
    expect(player).to_have_attribute("aria-label", SOLVED)  # a download is not taken for leaving
    assert asked == []


def test_an_upload_is_named_and_kept_and_one_too_large_is_not_sent(page, applet, tmp_path):
    player = visit(page, applet)
    generated = player.get_attribute("aria-label")
    with open(tmp_path / "huge.txt", "wb") as file:
        file.truncate(2 * UPLOAD_LIMIT)
    load(page, tmp_path / "huge.txt")
    expect(page.get_by_text("huge.txt: it is larger")).to_contain_text("100 MB")

    load(page, as_file(SAMPLE))
    expect(player).to_have_attribute("aria-label", SOLVED)
    expect(slider(page, "width")).to_be_hidden()
    menu = page.get_by_label("maze", exact=True)
    menu.select_option("made by the sliders")
    expect(player).to_have_attribute("aria-label", generated)
    menu.select_option("<b>m.txt")
    expect(player).to_have_attribute("aria-label", SOLVED)


def test_a_grid_without_marks_is_solved_between_the_rooms_that_are_typed(page, applet):
    player = visit(page, applet)
    load(page, as_file("0,0,0\n1,1,0\n0,0,0\n"))
    expect(page.get_by_text("<b>m.txt: ")).to_be_visible()
    for name, room in ("from", "0,0"), ("to", "0, 2"):
        page.get_by_label(name, exact=True).fill(room)
        page.keyboard.press("Enter")
    expect(player).to_have_attribute("aria-label", "A* Search: length 6, 6 expanded")


def test_a_slow_upload_leaves_no_error_and_a_stopped_server_is_noticed(page, tmp_path, monkeypatch):
    monkeypatch.delenv("MAZELAB_NO_PROGRESS")
    maze = generate(500, 500, seed=1)
    with serve(tmp_path, "applet") as address:
        player = visit(page, address)
        load(page, as_file(str(maze)))
        expect(player).to_have_attribute("aria-label", re.compile("length 2,?830"), timeout=90_000)
        assert "model not found" not in page.inner_text("body")
    drag(page, slider(page, "knock"), 0, 0.5)  # the server has stopped
    expect(page.get_by_text("Python has not answered")).to_be_in_viewport()


def test_a_visitor_who_leaves_ends_their_kernel_and_frees_their_place(page, tmp_path):
    with serve(tmp_path, "applet", "--visitors", "1") as address:
        visit(page, address)
        kernel = kernel_of(page, address)
        waiting = page.context.new_page()
        assert waiting.goto(address).status == 503
        expect(waiting.get_by_text("The playground is full")).to_be_visible()
        waiting.close()

        page.goto("about:blank")
        wait_for_end_of(kernel)
        with ThreadPoolExecutor(3) as crowd:
            assert sorted(crowd.map(status, [address] * 3)) == [200, 503, 503]
    assert "403 POST" not in (tmp_path / ".server.log").read_text()


def test_a_page_that_goes_without_a_word_loses_its_kernel_too(page, applet):
    visit(page, applet)
    kernel = kernel_of(page, applet)
    page.close(run_before_unload=False)
    wait_for_end_of(kernel)
