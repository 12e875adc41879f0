import pytest

from mazelab import Maze
from mazelab.cli.mazerunner import main
from tests.oracle import MAZES, SAMPLE

GRID = """\
#######
#*9  X#
#     #
#######
"""


@pytest.fixture
def mazerunner(tmp_path, capfd, monkeypatch):
    """Runs the command on a file with this text, and gives its status, lines and complaint."""
    monkeypatch.chdir(tmp_path)

    def run(text, arguments):
        (tmp_path / "maze.txt").write_text(text)
        try:
            status = main([*arguments.split(), "-input", "maze.txt"])
        except SystemExit as stop:
            status = stop.code
        printed = capfd.readouterr()
        return status, printed.out.splitlines(), printed.err

    return run


@pytest.mark.parametrize(("alias", "name"), [("ucs", "dijkstra"), ("GREEDY", "best")])
def test_the_standard_names(mazerunner, alias, name):
    status, lines, _ = mazerunner(SAMPLE, alias)
    assert (status, lines) == (0, mazerunner(SAMPLE, name)[1])


@pytest.mark.parametrize(
    ("arguments", "path", "length"),
    [
        ("bfs", "(1,1) (2,1) (3,1) (4,1) (5,1)", "12"),
        ("astar -from 5,2 -to (3,2)", "(5,2) (4,2) (3,2)", "2"),
        ("astar -to 2,1", "(1,1) (2,1)", "9"),
        ("astar -from 2,1 -to 1,1", "(2,1) (1,1)", "1"),
        ("astar -from 5,1 -to 1,1 -diagonal", "(5,1) (4,1) (3,1) (2,2) (1,1)", "4.82842712"),
        ("astar -from 1,2 -to 2,1 -diagonal", "(1,2) (1,1) (2,1)", "10"),
        ("astar -from 3,2 -to 3,2", "(3,2)", "0"),
    ],
)
def test_mud_ends_and_diagonals(mazerunner, arguments, path, length):
    status, lines, _ = mazerunner(GRID, arguments)
    assert (status, *lines[2:4]) == (0, path, length)


def test_a_room_on_another_floor(mazerunner):
    _, lines, _ = mazerunner((MAZES / "floors.txt").read_text(), "bfs -from 1,1,1 -to 2,0,0")
    assert lines[2].startswith("(1,1,1) ") and lines[2].endswith(" (2,0,0)")


def test_a_dear_wall_and_a_diagonal_step_are_both_in_the_length(mazerunner):
    grid = "######\n#*#  #\n### X#\n######\n"
    _, lines, _ = mazerunner(grid, f"ucs -diagonal -knock {10**400}")
    assert lines[3] == f"{10**400 + 3}.41421356"


def test_which_digit_is_wall(mazerunner):
    matrix = "0,0,1\n1,0,1\n1,0,0\n"
    assert mazerunner(matrix, "bfs -wall 1 -from 0,0 -to 2,2")[1][3] == "4"
    assert mazerunner(matrix, "bfs -wall 0 -from 0,1 -to 0,2")[1][3] == "1"


def test_a_grids_final_picture_shows_the_path_and_loads_again(mazerunner, tmp_path):
    mazerunner(GRID, "astar -final final.txt")
    assert (tmp_path / "final.txt").read_text().count("+") == 5
    assert Maze.load("final.txt") == Maze.parse(GRID)


@pytest.mark.parametrize(
    ("text", "arguments", "cause"),
    [
        (GRID, "-from 1", "column,row"),
        (GRID, "-to 1,x", "column,row"),
        (GRID, "-to 1,2,3,4", "column,row"),
        (GRID, "-from 0,0", "-from"),
        (GRID, "-to 7,1", "-to"),
        (GRID, "-to 1,1,1", "-to"),
        (GRID, "-wall 10", "-wall"),
        (SAMPLE.replace("*", " ").replace("X", " "), "", "-from"),
        (SAMPLE.replace("*", " ").replace("X", " "), "-from 0,0", "-to"),
    ],
)
def test_a_bad_room_is_one_line(mazerunner, text, arguments, cause):
    status, lines, complaint = mazerunner(text, f"bfs {arguments}")
    assert (status, lines, complaint.count("\n")) == (2, [], 1)
    assert cause in complaint
