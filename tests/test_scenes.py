"""What is drawn, read from the shapes and from the pixels."""

import io
import re
import subprocess
import sys
from dataclasses import dataclass
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from matplotlib.colors import to_hex
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath
from PIL import Image

from mazelab import (
    FarmerProblem,
    GraphProblem,
    Maze,
    Problem,
    PuzzleProblem,
    RoadProblem,
    Table,
    bar_chart,
    check_heuristic,
    generate,
    play_moves,
    replay,
    shortest_solutions,
    solve,
    watch,
)
from mazelab.views.drawing import palette
from mazelab.views.drawing.images import png_of
from mazelab.views.drawing.shapes import MARGIN
from mazelab.views.scenes.graph import GraphScene, MapScene
from mazelab.views.scenes.maze import MazeScene
from mazelab.views.scenes.results import drawing_of
from mazelab.views.scenes.solid import Camera
from mazelab.views.scenes.states import small_drawing
from mazelab.views.scenes.tree import TreeScene
from tests.oracle import SAMPLE, mazes


def flat(shapes, scale=1):
    """Every shape, with the scale at which it is painted."""
    for shape in shapes:
        if shape["is"] == "group":
            yield from flat(shape["shapes"], scale * shape["scale"])
        else:
            yield shape, scale


def texts(drawing):
    return [shape["text"] for shape, _ in flat(drawing.shapes) if shape["is"] == "text"]


def colours(drawing):
    image = Image.open(io.BytesIO(png_of(drawing, small=False)[0]))
    scale = image.width / (drawing.width + 2 * MARGIN)
    return lambda x, y: to_hex(
        np.array(image.getpixel(((x + MARGIN) * scale, (y + MARGIN) * scale))) / 255
    )


@settings(max_examples=8)
@given(mazes())
def test_a_wall_is_painted_exactly_where_there_is_one(maze):
    scene = MazeScene(maze)
    colour_at = colours(scene.drawing())
    for x, y in np.ndindex(maze.width, maze.height):
        across, down = scene.centres(maze.vertex((x, y)))
        assert (colour_at(across + scene.pitch / 2, down) == palette.INK) == maze.east[0, x, y]
        assert (colour_at(across, down + scene.pitch / 2) == palette.INK) == maze.south[0, x, y]


def test_solids_are_solid_and_mud_is_darker_as_it_is_dearer():
    scene = MazeScene(Maze.parse("+-+-+-+-+-+-+\n|*   2 9 # X|\n+-+-+-+-+-+-+"))
    colour_at = colours(scene.drawing())
    clear, shallow, deep, solid = (colour_at(*scene.centres(v) + 9) for v in range(1, 5))
    assert palette.PAPER == clear > shallow > deep > solid == palette.SOLID


def test_the_ends_that_are_drawn_are_those_of_the_search():
    maze = Maze.parse(SAMPLE)
    scene = replay(maze, start=(2, 2), goal=(4, 0)).lanes[0].scene
    assert scene.marks == [(maze.vertex((4, 0)), "X"), (maze.vertex((2, 2)), "*")]


def test_a_graph_keeps_its_positions_its_arrowheads_and_its_figures():
    places = {"S": (0, 0), "A": (1, 1), "G": (2, 0)}
    problem = GraphProblem(
        {"S": {"A": 1, "G": 7}, "A": {"G": 2}}, "S", "G", {"S": 3, "A": 2}, places
    )
    lane = replay(problem).lanes[0]
    (a, g, s), end = lane.scene.centres([0, 1, 2]), lane.drawing(9)
    assert s[0] < a[0] < g[0] and a[1] < s[1] == g[1]
    inks = [
        shape.get("fill") or shape["stroke"]
        for shape, _ in flat(end.shapes)
        if shape["is"] == "line"
    ]
    assert inks[inks.index(palette.PATH) :].count(palette.INK) == 3
    assert "7=7+0" in texts(lane.drawing(1)) and "3=3+0" in texts(end)
    assert "g = 7" in texts(replay(problem, "ucs").lanes[0].drawing(1))


def test_a_cost_keeps_clear_of_its_arrowhead():
    edges = {"S": {"A": 2, "B": 5}, "A": {"B": 1, "G": 7}, "B": {"G": 3}}
    shapes = [
        shape for shape, _ in flat(replay(GraphProblem(edges, "S", "G")).lanes[0].scene.over.shapes)
    ]
    heads = [shape["points"] for shape in shapes if shape["is"] == "line"]
    costs = [(shape["x"], shape["y"]) for shape in shapes if shape.get("text", "").isdigit()]
    assert len(heads) == len(costs) == 5
    assert min(abs(head - cost).max(axis=1).min() for head in heads for cost in costs) > 9


def test_a_checks_picture_leaves_out_the_problems_own_estimates():
    verdict = check_heuristic(lambda board, goal: 9 * (board != goal), PuzzleProblem("2301"))
    assert not any(text.startswith("h = ") for text in texts(drawing_of(verdict.example)))


@pytest.mark.parametrize("text", ["MMCC b~~ MC", "OQ#%&GH"])
def test_a_states_own_text_fits_its_picture(text):
    problem = Problem("Text", 0, 0, lambda n: {}, picture=lambda n: text)
    font = FontProperties(family="DejaVu Sans", weight="bold")
    needed = TextPath((0, 0), text, 16, font).get_extents().width
    assert needed <= small_drawing(problem, 0).width


def test_without_positions_the_start_is_on_the_left_and_the_goal_on_the_right():
    edges = ["SA", "SB", "AB", "AG", "BC", "CG", "CD", "DE", "EG", "SD"]
    scene = replay(GraphProblem(edges, "S", "G")).lanes[0].scene
    by_x = [scene.vertices[spot] for spot in scene.points[:, 0].argsort()]
    assert scene.space.states([by_x[0], by_x[-1]]) == ["S", "G"]


def test_a_large_network_is_a_map():
    places = {(x, y): (x, y) for x in range(60) for y in range(60)}
    roads = [((x, y), end) for x, y in places for end in [(x + 1, y), (x, y + 1)] if end in places]
    played = replay(RoadProblem(roads, (0, 0), (59, 59), positions=places), "bfs")
    assert isinstance(played.lanes[0].scene, MapScene) and played.traces[0].is_whole


def test_the_puzzles_tree_shows_every_board_with_g_and_h():
    lane = replay(PuzzleProblem("283164705")).lanes[0]
    assert isinstance(lane.scene, TreeScene) and len(lane.notes.at(5)) == lane.scene.spots == 12
    assert {"5=0+5", "7=1+6", "5=5+0"} <= set(texts(lane.drawing(9)))


def test_a_problem_draws_its_states_with_its_own_picture():
    problem = Problem("P", 0, 1, lambda n: {"M": 1}, picture=lambda n: [["Q", None], [None, n]])
    assert texts(replay(problem).lanes[0].drawing(0)).count("Q") == 2


@pytest.mark.parametrize("count", [6, 55])
def test_long_states_are_never_drawn_too_small_to_read(count):
    @dataclass(frozen=True)
    class LongWindedState:
        number_of_things: int
        remark: str = "a good many words that say little"

    problem = Problem(
        "P",
        LongWindedState(0),
        LongWindedState(count - 1),
        lambda s: {k: LongWindedState((s.number_of_things + k) % count) for k in (1, 2)},
    )
    played = replay(problem, "bfs")
    assert isinstance(played.lanes[0].scene, GraphScene) == (count == 6)
    shapes = flat(played.still().shapes)
    assert min(shape["size"] * scale for shape, scale in shapes if shape["is"] == "text") > 6.5


@pytest.mark.parametrize("tilt", [10, 30, 90])
def test_floors_never_overlap_in_3d(tilt):
    maze = generate(12, 5, floors=3)
    camera = Camera(maze, np.radians(40), np.radians(tilt))
    corners = np.array([(0, 0), (12, 0), (12, 5), (0, 5)], float)
    assert camera.at(corners, 1)[:, 1].max() < camera.at(corners, 0, 0.45)[:, 1].min()


def test_two_solutions_have_different_stills():
    first, second = (play_moves(FarmerProblem(), m) for m in shortest_solutions(FarmerProblem()))
    assert "3. Farmer Takes Wolf" in texts(first.still()) + texts(second.still())
    assert texts(first.still()) != texts(second.still())


@pytest.mark.filterwarnings("ignore:Glyph")
def test_stills_are_saved_for_one_step_or_for_all(tmp_path):
    view = watch(GraphProblem({"S": ["<名前>", "B"], "B": ["G"]}, "S", "G"), "bfs")
    for name in "one.png", "one.svg", "one.pdf":
        view.save(tmp_path / name, step=1)
    view.save(tmp_path / "all.pdf")
    words = [element.text for element in ElementTree.parse(tmp_path / "one.svg").iter()]
    assert {"Queue", "<名前>", "1 expanded, 1 in the frontier"} <= set(words)
    pages = [
        (tmp_path / name).read_bytes().count(b"/Type /Page ") for name in ("one.pdf", "all.pdf")
    ]
    assert pages == [1, 4] and Image.open(tmp_path / "one.png").width > 800
    with pytest.raises(ValueError, match="the steps are 0 to 3"):
        view.save(tmp_path / "late.png", step=4)


def test_a_pdf_holds_a_small_image_for_each_page(tmp_path):
    watch(generate(20, 12, seed=1), "bfs", goal=(0, 1)).save(tmp_path / "all.pdf")
    widths = re.findall(rb"/Width (\d+)", (tmp_path / "all.pdf").read_bytes())
    assert widths and max(map(int, widths)) <= 200


def test_small_numbers_are_not_shown_as_nothing():
    assert repr(Table([{"p": 0.004}])).endswith("0.004")
    bars = bar_chart("x", "y", {0.1: 1, 0.2: 2, 0.3: 3}).panels[0].patches
    assert bars[0].get_x() + bars[0].get_width() < bars[1].get_x()


def test_all_that_is_optional_can_be_missing():
    code = """
import sys
sys.modules.update(dict.fromkeys(["numba", "psutil", "jupyterlab", "voila", "matplotlib", "PIL"]))
from mazelab import *
from tests.students import bfs_with_dicts
maze = generate(250, 250, 0.1, seed=1)
print(solve(maze), solve(maze, bfs_with_dicts), bool(check(bfs_with_dicts, "bfs")))
assert "image/svg" in check(lambda graph, start: [start], "bfs")._repr_html_()
for view in watch(), step_through(generate(4, 4)):
    assert "image/svg" in view.stored_output()["text/html"]"""
    maze = generate(250, 250, 0.1, seed=1)
    printed = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120)
    assert printed.startswith(repr(solve(maze))) and printed.endswith(" True\n")


def test_a_long_thin_graph_is_folded_rather_than_given_up():
    chain = Problem("P", 0, 29, lambda n: {"Next": n + 1} if n < 29 else {})
    scene = replay(chain).lanes[0].scene
    assert isinstance(scene, GraphScene) and len(set(scene.points[:, 1])) == 2


def test_a_dot_in_a_picture_of_a_state_is_drawn():
    def shapes(cell):
        problem = Problem("Dots", 0, 0, lambda _: {}, picture=lambda _: [["P", cell]])
        return len(list(flat(play_moves(problem, []).drawing(0).shapes)))

    assert shapes(".") == shapes("") + 1


def test_no_edge_of_a_crowded_tree_passes_behind_a_box():
    def onward(word):
        return {letter: word + letter for letter in "abcdefgh" if len(word) < 3}

    scene = replay(Problem("Words", "", "ahh", onward), "dfs").lanes[0].scene
    boxed = scene.boxes[:, 1] > 14
    assert 1 < boxed.sum() < len(boxed)
    tails, tips = scene.under.shapes[0]["points"].reshape(-1, 3, 2).transpose(1, 0, 2)[:2]
    for share in np.linspace(0.1, 0.9, 25):
        offsets = abs((tails + share * (tips - tails))[:, None] - scene.points[boxed])
        assert not (offsets < scene.boxes[boxed] / 2).all(axis=-1).any()
