import pytest

from mazelab import Maze, Verdict, draw, generate, trap_best_first
from mazelab.maze.marks import SOLID
from tests.oracle import SAMPLE
from tests.test_views import press


def stroke(editor, **touched):
    number = len(editor.player.strokes) + 1
    new = {"id": number, "walls": [], "rooms": [], "is_done": True} | touched
    editor.player.strokes = [*editor.player.strokes, new]


def test_the_editor_edits_undoes_and_judges():
    editor = draw(generate(4, 3, cycles=1), challenge=trap_best_first)
    blank, walls = editor.maze, [[1, y, 0, 0] for y in range(3)]
    editor.player.strokes = [{"id": 1, "walls": walls[:1]}]
    editor.player.strokes = [{"id": 1, "walls": walls}]
    assert "no path" in repr(editor) and "no path" in editor.verdict.value
    stroke(editor, **{"from": [3, 2, 0], "to": [1, 0, 0]})
    assert editor.maze.exits == [(1, 0)]
    for _ in range(3):
        press(editor, "Undo")
    assert editor.maze == blank
    press(editor, "Redo")
    assert editor.maze.east[0, 1].all()
    press(editor, "Start again")
    assert editor.maze == blank
    press(editor, "Undo")
    assert editor.maze.east[0, 1].all()


def test_no_file_is_replaced_without_a_second_press(tmp_path):
    editor, file = draw(Maze.parse(SAMPLE)), tmp_path / "m.txt"
    editor.file_name.value = str(file)
    press(editor, "Save")
    assert editor.status.value.startswith("Saved as")
    stroke(editor, walls=[[0, 0, 0, 0]])
    press(editor, "Save")
    assert file.read_text() == SAMPLE and "exists already" in editor.status.value
    with pytest.raises(FileExistsError):
        editor.save(file)
    assert editor.replace.layout.visibility == "visible"
    press(editor, "Replace")
    assert Maze.load(file) == editor.maze != Maze.parse(SAMPLE)
    press(editor, "Undo")
    assert "Saved" not in editor.status.value and editor.replace.layout.visibility == "hidden"


def test_solids_and_mud_are_painted_and_rubbed_out(tmp_path):
    editor = draw(Maze.parse("#######\n#A   B#\n#     #\n#######"))
    assert editor.brush.value == SOLID
    stroke(editor, rooms=[[2, 1, 0], [1, 1, 0]])
    assert "length 6" in repr(editor) and editor.maze.entrance == (1, 1)
    editor.brush.label = "mud, cost 5"
    stroke(editor, rooms=[[2, 2, 0]])
    assert "length 10" in repr(editor)
    editor.save(tmp_path / "grid.txt")
    assert Maze.load(tmp_path / "grid.txt") == editor.maze
    stroke(editor, rooms=[[2, 2, 0], [2, 1, 0]])
    assert "length 4" in repr(editor)


def test_a_maze_with_no_marks_gets_ends_to_drag():
    editor = draw(Maze.parse("#####\n#   #\n#####"))
    assert (editor.maze.entrance, editor.maze.exits) == ((1, 1), [(3, 1)])


def test_a_challenge_is_given_the_options():
    editor = draw(challenge=lambda maze, **options: Verdict("Passed", str(options)), knock=3)
    assert "knock" in editor.verdict.value


def test_a_challenge_that_is_given_the_editor_asks_for_its_maze():
    assert "editor.maze" in trap_best_first(draw()).message


def test_a_floor_with_nothing_drawn_on_it_is_not_handed_in():
    editor = draw(generate(4, 3, cycles=1))
    assert editor.stored_output()["text/x-maze"] == ""
    stroke(editor, walls=[[0, 0, 0, 0]])
    assert editor.stored_output()["text/x-maze"] == str(editor.maze)
    assert draw(Maze.parse(SAMPLE)).stored_output()["text/x-maze"] == SAMPLE
