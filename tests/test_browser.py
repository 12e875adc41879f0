"""The product as people meet it: JupyterLab and a saved page, in a real browser."""

import nbformat
import pytest
from playwright.sync_api import expect

from mazelab import Maze, generate, solve, watch
from mazelab.course.workbook import copy
from tests.browsing import (
    at,
    command,
    drag,
    in_kernel,
    open_notebook,
    picture,
    serve,
    write_notebook,
)
from tests.oracle import SAMPLE

SETUP = "from mazelab import *\nsample = Maze.load('../mazes/maze0.txt')\n"
sample = Maze.parse(SAMPLE)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbook")
    copy(folder, student=False)
    with serve(folder) as address:
        yield folder, address


@pytest.fixture
def run_cells(page, lab, request):
    def run(*sources):
        name = f"{request.node.originalname}.ipynb"
        write_notebook(lab[0] / "notebooks" / name, SETUP + sources[0], *sources[1:])
        open_notebook(page, lab[1], name)
        command(page, "notebook:run-all-cells")
        return page.locator(".mz-player")

    return run


def restart(page):
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")


def test_the_first_notebook_plays_without_the_kernel(page, lab):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    open_notebook(page, lab[1], "00-start-here.ipynb")
    expect(page.locator(".jp-OutputArea img").first).to_be_in_viewport()
    command(page, "notebook:run-all-cells")
    page.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(4)")  # to the first player
    player = page.locator(".mz-player").first
    expect(player.locator(".mz-position")).to_have_text("0 / 15")
    player.scroll_into_view_if_needed()
    assert player.bounding_box()["height"] < 520
    before = picture(player)
    sent.clear()
    drag(page, player.locator(".mz-slider"), 0, 1)
    expect(player.locator(".mz-outcome")).to_be_visible()
    assert picture(player) != before
    page.keyboard.press("ArrowLeft")
    expect(player.locator(".mz-position")).to_have_text("14 / 15")
    player.locator(".mz-speed").select_option("1")
    player.locator(".mz-slider").fill("0")
    player.get_by_label("Play").click()
    page.keyboard.press("Space")  # on the button, which must not count it as a click as well
    assert player.locator(".mz-play").get_attribute("aria-label") == "Play"
    assert not [frame for frame in sent if "comm_msg" in str(frame)]


def test_the_server_wants_its_token(page, lab):
    assert page.request.get(lab[1].split("/lab")[0] + "/api/contents").status == 403


def test_controls_remake_one_player_and_leave_the_others_alone(page, run_cells):
    players = run_cells("view = watch()\nview", "watch(sample)")
    expect(players).to_have_count(2)
    other = picture(players.last)
    page.locator(".widget-dropdown select").first.select_option("Breadth-First Search")
    drag(page, page.locator(".noUi-base").first, 0.28, 0.6, steps=30)
    width = int(in_kernel(page, "print(view.controls['width'].value)"))
    result = solve(
        generate(int(page.locator(".widget-readout").first.inner_text()), 15, 0.1, 1), "bfs"
    )
    expect(players.first).to_have_attribute("aria-label", repr(result))
    assert width > 30 and picture(players.last) == other
    in_kernel(page, "view.seek(3)")
    expect(players.first.locator(".mz-position")).to_contain_text("3 /")
    expect(players.last.locator(".mz-position")).to_have_text("0 / 15")


def test_a_preview_is_finished_when_the_slider_is_let_go(page, run_cells):
    player = run_cells("view = watch(search='ids')\nview.controls['width'].value = 60\nview")
    page.locator(".noUi-handle").last.hover()
    page.mouse.down()
    box = page.locator(".noUi-base").last.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"], steps=5)
    page.wait_for_timeout(1000)
    expect(player.locator(".mz-position")).to_have_text("100 / 100")
    page.mouse.up()
    expect(player.locator(".mz-position")).to_have_text("20,000 / 20,000")
    expect(player.locator(".mz-note")).to_contain_text("plays the first 20,000")


def test_a_function_typed_in_a_cell_is_stepped_through(page, run_cells):
    mine = "def mine(graph, start):\n    seen = graph.neighbors(start)\n    return seen[7]\n"
    player = run_cells(mine + "step_through(sample, mine)")
    expect(player.locator(".mz-lit")).to_contain_text("seen = graph.neighbors(start)")
    player.get_by_label("Step forward").click()
    expect(player.locator(".mz-lit")).to_contain_text("return seen[7]")
    expect(player.locator(".mz-changed")).to_have_text("[(0,1)]")
    expect(player.locator(".mz-fault")).to_contain_text("IndexError")
    expect(player.locator(".mz-fault")).to_contain_text("in mine: `return seen[7]`")
    player.get_by_label("Step back").click()
    expect(player.locator(".mz-lit")).to_contain_text("seen = graph")


def test_a_failed_check_draws_its_maze(page, run_cells):
    run_cells("from mazelab.searches import dfs\ncheck(dfs, like='bfs')")
    expect(page.get_by_alt_text("The case that fails")).to_be_visible()


def test_drawing_a_maze(page, run_cells, lab):
    floor = generate(5, 4, cycles=1)
    player = run_cells("editor = draw(generate(5, 4, cycles=1), challenge=trap_best_first)\neditor")
    scene = watch(floor).animation.lanes[0].scene
    expect(player.locator(".mz-outcome")).to_have_text("length 7")

    def stroke(*points):
        start, end = (at(player, scene, *points[i]) for i in (0, -1))
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=4)
        page.mouse.up()

    stroke((2, 0.1), (2, 3.9))
    expect(player.locator(".mz-outcome")).to_have_text("no path")
    expect(page.get_by_text("There is no path from the entrance")).to_be_visible()
    stroke((2, 3.5))
    expect(player.locator(".mz-outcome")).to_have_text("length 7")
    stroke((4.5, 3.5), (2.5, 0.5))
    expect(player.locator(".mz-outcome")).to_have_text("length 8")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Saved as my-maze.txt")).to_be_visible()
    drawn = Maze.load(lab[0] / "notebooks/my-maze.txt")
    assert drawn.exits == [(2, 0)] and drawn.east[0, 1].tolist() == [True, True, True, False]
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(player.locator(".mz-outcome")).to_have_text("length 7")
    assert in_kernel(page, "print(editor.maze.exits)") == "[(4, 3)]"
    command(page, "notebook:run-all-cells")
    expect(page.get_by_text("This is your drawing, as you left it")).to_be_visible()
    restart(page)
    command(page, "notebook:run-all-cells")
    expect(page.locator(".mz-controls:not(.jupyter-widgets-disconnected)")).to_be_visible()
    assert in_kernel(page, "print(editor.maze.east[0, 1].sum())") == "3"

    page.mouse.dblclick(*at(player, scene, 2, 3.5))
    expect(player.locator(".mz-outcome")).to_have_text("no path")
    page.keyboard.press("Control+z")
    expect(player.locator(".mz-outcome")).to_have_text("length 7")
    page.locator(".mz-file input").fill("other.txt")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved as other.txt")).to_be_visible()
    command(page, "docmanager:save")
    outputs = nbformat.read(lab[0] / "notebooks/test_drawing_a_maze.ipynb", 4).cells[0].outputs
    assert outputs[-1].data["text/x-maze"] == (lab[0] / "notebooks/other.txt").read_text()


def test_clicking_a_tile_slides_it(page, run_cells):
    player = run_cells("try_moves(PuzzleProblem('123840765'))")
    player.locator("canvas").dblclick()  # the middle tile
    expect(player.locator(".mz-caption")).to_have_text("Solved in 1 move!")
    in_kernel(page, "")
    expect(player.locator(".mz-caption")).to_have_text("Solved in 1 move!")


def test_running_a_cell_a_hundred_times_leaks_nothing(page, run_cells):
    page.add_init_script(
        """window.frames_asked = 0;
        const ask = requestAnimationFrame;
        requestAnimationFrame = (f) => { frames_asked += f.name == "tick"; return ask(f) }"""
    )
    players = run_cells("watch(sample, 'ids')")
    count = "import ipywidgets; print(len(ipywidgets.widgets.widget._instances))"
    players.get_by_label("Play").click()
    page.wait_for_function("frames_asked > 2")
    before = in_kernel(page, count)
    for _ in range(100):
        command(page, "notebook:run-all-cells")
    expect(players).to_have_count(1)
    asked = page.evaluate("frames_asked")
    page.wait_for_timeout(300)
    assert (in_kernel(page, count), page.evaluate("frames_asked")) == (before, asked)


def test_long_work_shows_progress_and_obeys_the_stop_button(page, run_cells):
    run_cells("import os; del os.environ['MAZELAB_NO_PROGRESS']\nendless = generate(400_000, 1)")
    in_kernel(page, "solve(generate(100, 100), 'ids')")
    page.evaluate(
        """() => {
            const { model } = jupyterapp.shell.currentWidget.content.activeCell;
            model.sharedModel.setSource("solve(endless, 'ids')");
            jupyterapp.commands.execute("notebook:run-cell");
        }"""
    )
    expect(page.get_by_text("Searching:")).to_be_visible()
    command(page, "notebook:interrupt-kernel")
    expect(page.get_by_text("KeyboardInterrupt").first).to_be_visible()
    assert in_kernel(page, "print(solve(sample).length)") == "10"


def test_a_notebook_that_is_opened_again_shows_its_pictures(page, lab, run_cells):
    players = run_cells("print('kept')\nwatch(sample)", "play_moves(solve(FarmerProblem()))")
    hints = page.get_by_text("This is only a picture")
    expect(players).to_have_count(2)
    expect(hints).to_have_count(2)
    expect(players.first).to_be_visible()
    expect(hints.first).to_be_hidden()
    command(page, "docmanager:save")
    restart(page)
    notice = "bar => getComputedStyle(bar, '::before').content"
    expect(page.locator(".mz-controls.jupyter-widgets-disconnected").first).to_be_visible()
    assert "Run this cell again" in page.locator(".mz-controls").first.evaluate(notice)

    open_notebook(page, lab[1], "test_a_notebook_that_is_opened_again_shows_its_pictures.ipynb")
    expect(page.get_by_text("model not found")).to_have_count(2)
    expect(page.get_by_text("model not found").first).to_be_hidden()
    expect(hints.first).to_be_visible()
    expect(page.get_by_alt_text("A* Search: length 10")).to_be_visible()
    expect(page.get_by_text("kept", exact=True)).to_be_visible()


@pytest.mark.parametrize("front_end", ["lab", "notebook"])
def test_the_player_takes_only_its_own_keys(front_end, page, lab):
    file = lab[0] / f"notebooks/keys-{front_end}.ipynb"
    write_notebook(file, SETUP + "watch(sample)", "")
    open_notebook(page, lab[1], file.name, front_end)
    command(page, "notebook:run-all-cells")
    player = page.locator(".mz-player")
    position = player.locator(".mz-position")
    player.get_by_label("Step forward").click()
    page.keyboard.press("ArrowRight")
    expect(position).to_have_text("2 / 15")
    player.get_by_label("Play").click()
    page.keyboard.press("End")
    expect(position).to_have_text("15 / 15")
    for menu in player.locator(".mz-speed"), page.locator(".widget-dropdown select"):
        page.keyboard.press("End")
        menu.click()
        page.keyboard.press("Escape")
        page.keyboard.press("Home")
        expect(position).to_have_text("0 / 15")
    player.locator("canvas").first.click()
    with page.expect_response(
        lambda response: response.request.method == "PUT" and file.name in response.url
    ):
        page.keyboard.press("Control+s")
    assert nbformat.read(file, 4).cells[0].outputs
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-InputPrompt").first).to_have_text("[2]:")


def test_a_control_that_fails_says_so_above_a_dimmed_picture(page, run_cells):
    player = run_cells("explore(lambda width: generate(width, 1), width=(1, 5, 1, 2))")
    page.locator(".noUi-handle").press("ArrowLeft")
    expect(player.locator(".mz-error")).to_contain_text("two rooms")
    expect(player.locator(".mz-stale")).to_be_visible()
    page.locator(".noUi-handle").press("ArrowRight")
    expect(player.locator(".mz-stale")).to_have_count(0)


def test_one_press_of_stop_ends_a_slow_control(page, run_cells):
    slow = "import time\ndef slow(width):\n    print('begun', flush=True)\n"
    slow += (
        "    for _ in range(600 * (width > 2)): time.sleep(0.1)\n    return generate(width, 1)\n"
    )
    player = run_cells(slow + "explore(slow, width=(2, 9))")
    expect(player).to_be_visible()
    drag(page, page.locator(".noUi-base"), 0, 0.9)
    expect(page.locator(".mz-view").get_by_text("begun")).to_be_visible()
    command(page, "notebook:interrupt-kernel")
    expect(player.locator(".mz-error")).to_contain_text("Stopped")
    assert in_kernel(page, "print(1)") == "1"


def test_a_new_solution_is_played_from_its_start(page, run_cells):
    scramble = "lambda n: play_moves(solve(p, start=p.scrambled(n)))"
    player = run_cells(f"p = PuzzleProblem()\nexplore({scramble}, n=(3, 9))")
    player.locator(".mz-slider").fill("3")
    page.locator(".noUi-handle").press("ArrowRight")
    expect(player.locator(".mz-position")).to_have_text("0 / 4")
