"""The product as people meet it: JupyterLab and a saved page, in a real browser."""

import pytest
from playwright.sync_api import expect

from mazelab import Maze, Mover, Problem, generate, play_moves, race, solve, step_through, watch
from mazelab.course.workbook import copy
from mazelab.views.drawing import palette
from mazelab.views.widgets.view import View
from tests.browsing import command, drag, open_notebook, picture, serve, write_notebook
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


@pytest.fixture
def saved(page, tmp_path):
    def show(view):
        view.save(tmp_path / "player.html", overwrite=True)
        page.context.set_offline(True)
        page.goto((tmp_path / "player.html").as_uri())
        return page.locator(".mz-player")

    return show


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
    canvas = player.locator(".mz-paper canvas").first
    measure = "c => (c.scrollIntoViewIfNeeded(), c.getBoundingClientRect().toJSON())"
    box, (left, top) = canvas.evaluate(measure), scene.origins[0]
    scale = box["width"] / scene.width
    return box["x"] + (left + x * scene.room) * scale, box["y"] + (top + y * scene.room) * scale


def test_the_first_notebook_plays_without_the_kernel(page, lab):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    open_notebook(page, lab[1], "00-start-here.ipynb")
    expect(page.locator(".jp-OutputArea img").first).to_be_in_viewport()
    command(page, "notebook:run-all-cells")
    page.get_by_text("Watch it think").last.scroll_into_view_if_needed()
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
    expect(page.get_by_text("Undo brings back your last drawing")).to_be_visible()
    assert in_kernel(page, "editor.undo(); print(editor.maze.east[0, 1].sum())") == "3"


def test_clicking_a_tile_slides_it(page, run_cells):
    player = run_cells("try_moves(PuzzleProblem('123840765'))")
    player.locator("canvas").click()  # the middle tile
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


def test_a_saved_player_works_offline_from_the_keyboard(page, saved):
    view = watch(sample, "astar")
    player, scene = saved(view), view.animation.lanes[0].scene
    position = player.locator(".mz-position")
    player.focus()
    for key, step in (
        ("End", 15),
        ("Home", 0),
        ("Shift+ArrowRight", 10),
        ("ArrowLeft", 9),
        ("ArrowLeft", 8),
    ):
        page.keyboard.press(key)
        expect(position).to_have_text(f"{step} / 15")
    expect(player.locator("li:not(.mz-vacant)")).to_have_text(["(2,3)10", "(0,4)12"])
    page.mouse.move(*at(player, scene, 1.5, 2.5))
    expect(player.locator(".mz-readout")).to_have_text("(1,2) · expanded · distance 3 · estimate 7")
    colour = """(canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const pixel = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data;
        return "#" + [...pixel.slice(0, 3)].map((n) => n.toString(16).padStart(2, "0")).join("");
    }"""
    canvas = player.locator(".mz-paper canvas")
    colours = [
        canvas.evaluate(colour, at(player, scene, x + 0.2, y + 0.8))
        for x, y in [(0, 3), (0, 4), (5, 0)]
    ]
    assert colours == [palette.EXPANDED, palette.FRONTIER, palette.PAPER]
    for key in "+", "+", "Space":
        page.keyboard.press(key)
    expect(position).to_have_text("15 / 15")
    expect(player.locator(".mz-speed")).to_have_value("30")


def test_rounds_are_shown_and_can_be_jumped_to(saved):
    player = saved(watch(sample, "ids"))
    player.locator(".mz-rounds i").nth(3).click()
    expect(player.locator(".mz-rounds b")).to_have_text("round 4, limit 4")


def test_a_race_has_one_slider(page, saved):
    player = saved(race(sample, "bfs", "best"))
    player.locator(".mz-slider").fill("13")
    expect(player.locator(".mz-counter:nth-child(2)")).to_have_text(["13 expanded", "11 expanded"])
    assert [outcome.is_visible() for outcome in player.locator(".mz-outcome").all()] == [
        False,
        True,
    ]
    expect(player.locator(".mz-paper canvas")).to_have_count(3)


@pytest.mark.parametrize("make", [watch, race, step_through])
def test_a_player_fits_a_narrow_dense_screen(make, browser, tmp_path):
    make(generate(30, 20, seed=1)).save(tmp_path / "player.html")
    with browser.new_context(
        viewport={"width": 380, "height": 700}, device_scale_factor=2
    ) as context:
        page = context.new_page()
        page.goto((tmp_path / "player.html").as_uri())
        canvas = page.locator(".mz-paper canvas").first
        assert canvas.evaluate("c => c.width") == 2 * canvas.bounding_box()["width"] > 280
        assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_names_in_a_saved_page_stay_text(page, saved):
    name = "</script><img src=x id=a>"
    problem = Problem(name, name, 0, Mover({name: lambda state: 0}))

    def search(graph, start):
        return [start, *graph.neighbors(start)]

    search.__name__ = name
    expect(saved(watch(problem, search)).locator(".mz-title")).to_have_text(name)
    assert page.locator("img").count() == 0
    player = saved(View(lambda: play_moves(solve(problem))))
    player.get_by_label("Step forward").click()
    expect(player.locator(".mz-caption")).to_contain_text(name)
    assert page.locator("img").count() == 0


def test_an_entry_is_outdated_only_if_its_own_room_was_expanded(saved):
    view = watch(generate(900, 12, 0.3, seed=1), "dfs")  # so wide that rooms share their pixels
    player, trace = saved(view), view.animation.traces[0]
    player.locator(".mz-slider").fill("500")
    shown = trace.entry_vertex[trace.entry[trace.entry_ends[500] : trace.entry_ends[501]]]
    struck = ["mz-outdated" * (v in trace.current[:500]) for v in shown]
    assert player.locator("li").evaluate_all("rows => rows.map(row => row.className)") == struck
