"""The widgets as Python sees them. test_browser.py has them as people see them."""

import ipywidgets
import numpy as np
import pytest
from PIL import Image, ImageSequence

from mazelab import (
    FarmerProblem,
    Maze,
    Mover,
    Problem,
    PuzzleProblem,
    Table,
    create_graph,
    draw,
    explore,
    generate,
    line_chart,
    play_moves,
    playground,
    race,
    replay,
    show_code,
    solve,
    try_moves,
    view_3d,
    watch,
    watch_creation,
)
from mazelab.searches import SEARCHES, astar, dijkstra
from mazelab.variations import textbook_ids, tree_dfs
from mazelab.views.drawing import layout
from mazelab.views.scenes.results import drawing_of
from mazelab.views.widgets.encoding import encode
from tests.oracle import MAZES, SAMPLE

sample = Maze.parse(SAMPLE)


def press(view, label):
    next(b for b in view.bar.children if b.description == label).click()


def test_a_view_has_steady_text_and_a_picture():
    data = watch(sample).stored_output()
    assert data["text/plain"] == "A* Search: length 10, 15 expanded"
    assert "data:image/png;base64,iVBOR" in data["text/html"]


def test_the_sliders_make_the_maze_that_they_say():
    view = watch(search="bfs")
    for name, value in {"width": 9, "height": 6, "cycles": 0.5, "seed": 4, "search": astar}.items():
        view.controls[name].value = value
    assert repr(view) == repr(solve(generate(9, 6, 0.5, 4)))


@pytest.mark.parametrize(("search", "side"), [("ids", 40), ("bfs", 110)])
def test_a_long_search_is_previewed_while_the_controls_move_and_then_finished(search, side):
    maze = generate(side, side, 0.1, 1)
    view, whole = watch(maze, "best"), replay(maze, search)
    view.controls["search"].value = SEARCHES[search]
    preview = view.player.animation
    assert preview["is_preview"] and preview["last"] < whole.last and preview["text"] == whole.text
    view.on_message({"finish": True})
    assert view.player.animation == encode(whole) | {"is_sequel": True}


def test_the_same_settings_send_the_same_animation():
    view = watch()
    before = view.player.animation
    view.controls["seed"].value = 2
    assert view.player.animation != before
    view.controls["seed"].value = 1
    assert view.player.animation == before


def test_python_never_sees_a_preview():
    assert not watch(generate(40, 15, 0.1, 1), "ids").player.animation["is_preview"]
    view = watch(search="ids")
    view.controls["width"].value = 40
    assert view.player.animation["is_preview"]
    assert view.animation.order == replay(generate(40, 15, 0.1, 1), "ids").order


@pytest.mark.parametrize(
    "thing",
    [
        generate(500, 3),
        solve(generate(900, 900, seed=1), "best"),
        solve(Maze.load(MAZES / "maze2.txt")),
        solve(FarmerProblem()),
        solve(PuzzleProblem("213804765")),
        solve(PuzzleProblem("304165827"), "best"),
        create_graph(PuzzleProblem("1203")),
        create_graph(Problem("Alone", 0, 0, Mover({"Stay": abs}))),
        FarmerProblem().start,
        PuzzleProblem().start,
    ],
    ids=repr,
)
def test_things_end_a_cell_as_pictures(thing):
    image, size = thing._repr_png_()
    assert image.startswith(b"\x89PNG") and 100 < size["width"] < 1000


def test_states_and_names_stay_text():
    name = r"$\oops{$ <b>"
    problem = Problem(name, name, 0, Mover({name: lambda state: 0}))
    graph = create_graph(problem)
    assert name in str(drawing_of(graph).shapes).replace("\\\\", "\\")
    assert graph._repr_png_() and line_chart(name, {name: {name: {1: 1}, "b": {1: 2}}})._repr_png_()
    assert "<b>" not in Table([{name: name}])._repr_html_()


@pytest.mark.parametrize("count", [2, 7, 25, 60])
def test_a_layout_keeps_vertices_apart(count):
    rng = np.random.RandomState(count)
    edges = {(int(rng.randint(v)), v) for v in [*range(1, count)] * 2}
    points = layout.spread_out(count, tuple(sorted(edges)))
    gaps = np.abs(points[:, None] - points).max(axis=2) + np.eye(count)
    assert gaps.min() > 0.99 and points.max() < 4 + 3 * count**0.5


def test_show_code_marks_only_what_changed():
    marked = [
        line for line in repr(show_code(astar, since=dijkstra)).splitlines() if line[0] == "+"
    ]
    assert len(marked) == 3 and all("estimate" in line for line in marked)


def test_a_failing_control_keeps_the_picture_and_says_why():
    view = explore(lambda width: generate(width, 1), width=(1, 5, 1, 3))
    view.controls["width"].value = 1
    assert "two rooms" in view.player.error and repr(view) == "Maze of 3×1 rooms"
    view.controls["width"].value = 4
    assert view.player.error == "" and repr(view) == "Maze of 4×1 rooms"


def test_crossing_the_river_by_hand():
    attempt = try_moves(FarmerProblem())
    press(attempt, "Farmer Takes Wolf")
    assert "the goat eats the cabbage" in attempt.remark
    for move in solve(FarmerProblem()).moves:
        press(attempt, move)
    assert repr(attempt) == "EEEE: Solved in 7 moves!"
    press(attempt, "Undo")
    assert attempt.states[-1] == "WEWE"
    press(attempt, "Restart")
    assert attempt.states == ["WWWW"]


def test_creation_by_stack_and_by_queue():
    view = watch_creation(FarmerProblem())
    assert "1, 7, 4, 8, 5, 9, 3, 2, 6, 10" in repr(view)
    view.controls["frontier"].value = "queue"
    assert "1, 7, 4, 10, 8, 3, 5, 9, 2, 6" in repr(view)


def test_a_long_solution_says_what_it_leaves_out():
    counting = Problem("Counting", 0, 1000, Mover({"Next": lambda n: n + 1}))
    slides = play_moves(solve(counting))
    assert "first 399 of 1,000" in slides.note and slides.slides[-1][1].startswith("Move 1,000")


def test_the_3d_view_turns():
    view = view_3d(solve(Maze.load(MAZES / "floors.txt")))
    before = view.stored_output()
    view.controls["turn"].value = 90
    assert view.stored_output() != before


def test_the_playground_has_every_feature():
    view, features = playground(), {"floors": 2, "exits": 3, "portals": 2, "trapdoors": 4}
    for name, value in (features | {"knock": 3}).items():
        view.controls[name].value = value
    assert repr(view) == repr(solve(generate(24, 15, 0.1, 1, **features), knock=3))


def test_a_gif_moves_and_a_file_is_not_replaced(tmp_path):
    view, file = race(sample, "best", "astar"), tmp_path / "race.gif"
    view.save(file)
    frames = [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(Image.open(file))]
    assert len(set(frames)) == 16 and frames[0].startswith(b"\xff\xff\xff")
    with pytest.raises(FileExistsError):
        view.save(file)
    with pytest.raises(ValueError, match=r"saved as \.html, \.gif"):
        view.save(tmp_path / "race.mp4")


@pytest.mark.parametrize(
    "make", [watch, race, draw, playground, lambda: try_moves(FarmerProblem())]
)
def test_closing_a_view_closes_all_its_widgets(make):
    alive = ipywidgets.widgets.widget._instances
    before = set(alive)
    view = make()
    assert len(alive) > len(before) + 5
    view.close()
    assert set(alive) == before


def test_the_stop_button_leaves_the_earlier_picture_and_says_so():
    def slow(width):
        if width > 2:
            raise KeyboardInterrupt
        return generate(width, 1)

    view = explore(slow, width=(2, 9))
    view.controls["width"].value = 9
    assert view.player.error.startswith("Stopped") and repr(view) == "Maze of 2×1 rooms"


def test_a_line_that_is_only_indented_further_is_not_marked_as_new():
    lines = repr(show_code(textbook_ids, since=tree_dfs)).splitlines()
    marks = {line[2:].strip(): line[0] for line in lines}
    assert (marks["depth, u = frontier.pop()"], marks["if depth == limit:"]) == (" ", "+")
