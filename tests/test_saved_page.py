"""The player on a page of its own, with no Python, in a real browser."""

import pytest
from playwright.sync_api import expect

from mazelab import (
    FarmerProblem,
    Maze,
    Mover,
    Problem,
    RomaniaProblem,
    create_graph,
    generate,
    play_moves,
    race,
    solve,
    step_through,
    watch,
)
from mazelab.views.drawing import palette
from mazelab.views.widgets.view import View
from tests.browsing import (
    at,
)
from tests.oracle import SAMPLE
from tests.students import hasty_bfs

sample = Maze.parse(SAMPLE)


@pytest.fixture
def saved(page, tmp_path):
    def show(view):
        view.save(tmp_path / "player.html", overwrite=True)
        page.context.set_offline(True)
        page.goto((tmp_path / "player.html").as_uri())
        return page.locator(".mz-player")

    return show


def colour_at(player, scene, x, y):
    read = """(canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const pixel = canvas.getContext("2d").getImageData(x - left, y - top, 1, 1).data;
        return "#" + [...pixel.slice(0, 3)].map((n) => n.toString(16).padStart(2, "0")).join("");
    }"""
    return player.locator(".mz-paper canvas").evaluate(read, at(player, scene, x, y))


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
    colours = [colour_at(player, scene, x + 0.2, y + 0.8) for x, y in [(0, 3), (0, 4), (5, 0)]]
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


@pytest.mark.parametrize(("search", "has_outdated"), [("dfs", True), (hasty_bfs, False)])
def test_the_panel_strikes_out_what_the_trace_says(search, has_outdated, saved):
    view = watch(generate(5, 5, cycles=1), search)
    player, entries = saved(view), view.animation.traces[0].entries
    player.locator(".mz-slider").fill("12")
    flags = entries.is_outdated[entries.ends[12] : entries.ends[13]][:12].tolist()
    rows = player.locator("li:not(.mz-vacant)")
    assert rows.evaluate_all("rows => rows.map(row => row.className == 'mz-outdated')") == flags
    assert any(flags) == has_outdated


def test_the_current_room_is_not_in_the_frontier_and_walls_are_drawn(saved):
    view = watch(sample, "bfs")
    player, scene = saved(view), view.animation.lanes[0].scene
    expect(player.locator(".mz-more")).to_have_text("empty")
    colours = [colour_at(player, scene, *point) for point in [(0.12, 0.88), (1, 0.5), (2, 0.5)]]
    assert colours[:2] == [palette.CURRENT, palette.INK] and colours[2] != palette.INK


def test_the_stepper_counts_the_entries_that_it_does_not_show(saved):
    view = step_through(generate(14, 14, cycles=1), "bfs")
    player, size = saved(view), view.animation.traces[0].entries.size
    player.locator(".mz-slider").fill(str(size.argmax()))
    shown = player.locator("li:not(.mz-vacant):visible").count()
    expect(player.locator(".mz-more")).to_have_text(f"and {size.max() - shown} more")


def test_a_saved_page_says_what_a_wall_costs(saved):
    expect(saved(watch(sample, knock=4)).locator(".mz-rules")).to_contain_text("knock 4")


def test_a_graphs_figures_change_as_the_search_goes(page, saved):
    page.add_init_script(
        """window.written = [];
        const write = CanvasRenderingContext2D.prototype.fillText;
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
            written.push(text);
            write.call(this, text, ...place);
        }"""
    )
    slider = saved(watch(RomaniaProblem())).locator(".mz-slider")
    for step, note in ("5", "418=418+0"), ("4", "450=450+0"), ("1", "h = 0"):
        page.evaluate("written.length = 0")
        slider.fill(step)
        assert note in page.evaluate("written")


def test_a_phone_shows_all_of_the_code_and_a_chart_that_can_be_read(page, saved):
    page.set_viewport_size({"width": 390, "height": 720})
    player = saved(step_through(sample, "astar"))
    player.locator(".mz-slider").fill("60")
    is_cut = "parts => parts.some(part => part.scrollWidth > part.clientWidth)"
    assert not player.locator(".mz-listing div, .mz-frontier li span").evaluate_all(is_cut)
    chart = saved(race(sample)).locator(".mz-paper canvas").last
    assert chart.bounding_box()["height"] > 100


def test_the_stepper_of_a_long_graph_fits_a_projectors_screen(page, saved):
    page.set_viewport_size({"width": 870, "height": 720})  # the width of a cell in JupyterLab
    player = saved(step_through(FarmerProblem(), create_graph))
    player.locator(".mz-slider").fill("60")
    expect(player.locator(".mz-lit")).to_be_in_viewport(ratio=0.9)
    assert player.bounding_box()["height"] < 600
