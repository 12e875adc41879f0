"""Grids, images, doors and mazes without marks."""

import io
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mazelab import Maze, MazeError, UsageError, generate, solve
from mazelab.course.report import text_picture
from mazelab.maze.forms import image
from mazelab.maze.marks import BLANK, SOLID
from mazelab.maze.plan import Plan
from tests.oracle import SAMPLE
from tests.test_maze_files import each_line, fuzzed_mazes

GRID = "#######\n#*#   #\n# # # #\n#   #X#\n#######\n"
FIELD = "*.#..\n.##.#\n....X\n#.#..\n"  # no outer wall
DOORS = "# #####\n# #   #\n# # # #\n#   #  \n#######\n"


def cells(maze):
    """The rooms' marks, a line for each row."""
    return "".join(row.tobytes().decode() + "\n" for row in maze.marks[0].T)


def signs(old, new, text=GRID):
    return text.translate(str.maketrans(old, new))


def parted(separator, text):
    return each_line(separator.join, text)


BITS = signs("# *X", "10SF")
SAME_GRID = {
    "Pac-Man": signs("#*X", "%P."),
    "A and B": signs("*X", "AB"),
    "S and E, on dots": signs("*X ", "SE."),
    "S and F, on dashes": signs("#*X ", "@SF-"),
    "blocks, and a path": signs("# ", "█+"),
    "bits": BITS,
    "bits, 0 for wall": signs("01", "10", BITS),
    "bits under a size": "5 7\n" + BITS,
    "commas": parted(",", BITS),
    "commas and spaces": parted(", ", BITS),
    "semicolons, with empty rows": ";;;;;;\n" + parted(";", BITS) + ";;;;;;\n",
    "a comma after each": each_line(lambda line: line + ",", parted(",", BITS)),
    "quoted values": each_line(lambda line: '"' + '","'.join(line) + '"', BITS),
    "column names": "a,b,c,d,e,f,g\n" + parted(",", BITS),
    "tabs": parted("\t", BITS),
    "spaces, under a size and two places": "7 5\n1 1\n5 3\n" + parted(" ", BITS),
    "decimals": parted(" ", BITS).replace("0", "0.000e+00").replace("1", "1.0"),
    "exponents": parted(",", BITS).replace("1", "1E+00"),
    "empty values for floor": parted(",", GRID).replace(" ", ""),
    "spaced dots": parted(" ", signs(" ", ".")),
    "title and legend": f"# Week 3\n5 7\n{GRID}# is a wall\nbest: 10\n",
    "underlined title": f"Maze\n----\n{GRID}",
    "rules": f"{'-' * 20}\n{GRID}{'-' * 20}\n",
    "fenced": f"```\n{GRID}```\n",
    "indented": "\n" + each_line(lambda line: "    " + line, GRID) + "    ",
    "indented by a tab": each_line(lambda line: "\t" + line, GRID),
    "trailing blanks": each_line(lambda line: line + " \t", GRID),
    "quoted in mail": each_line(lambda line: "> " + line, GRID),
    "quoted by a spreadsheet": each_line(lambda line: f'"{line}"', GRID),
    "double spaced": GRID.replace("\n", "\n\n"),
    "an empty line astray": GRID.replace("# # # #\n", "# # # #\n\n"),
    "CRLF and no-break spaces": GRID.replace("\n", "\r\n").replace(" ", "\u00a0"),
}


@pytest.mark.parametrize("form", SAME_GRID)
def test_a_grid_reads_the_same_in_any_signs(form):
    maze = Maze.parse(SAME_GRID[form])
    assert cells(maze) == str(maze) == GRID
    assert not maze.east[0, :-1].any() and not maze.south[0, :, :-1].any()


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("  #B\n# #\nA", "  #X\n# # \n*   \n"),
        ("  #  \n *#X \n     \n", "  #  \n *#X \n     \n"),
        ("*#X\n   \n## \n", "*#X\n   \n## \n"),
        ("-----\n-@@@-\n---@-\n", "     \n ### \n   # \n"),
        ("--------\n-----\n-@@@-\n---@-\n", "     \n ### \n   # \n"),
        ("*  \n   \n#  \n   \nX# \n", "*  \n   \n#  \n   \nX# \n"),
        ("     \n###  \n*   X\n", "     \n###  \n*   X\n"),
        ("  ##   B#\n  # # # #\n  A   ###\n", "##   X#\n# # # #\n*   ###\n"),
        ("3 2\n# E\n. .\nS #\n", "#X\n  \n*#\n"),
        ("S...\n...E\n", "*   \n   X\n"),
        ("#####\n#S92E\n#####\n", "#####\n#*92X\n#####\n"),
        ("######\n#*a#a#\n#?##X#\n######\n", "######\n#*a#a#\n#?##X#\n######\n"),
        ("type octile\nheight 2\nwidth 4\nmap\n.TSG\n@OW.\n", " #  \n### \n"),
        (DOORS, "#*#####\n# #   #\n# # # #\n#   # X\n#######\n"),
        ("##  #\n#   #\n#####\n", "##  #\n#   #\n#####\n"),
    ],
)
def test_each_cell_is_a_room(text, wanted):
    assert cells(Maze.parse(text)) == wanted


def test_which_bit_is_the_wall():
    text = "0,1,0\n0,0,0\n1,1,0\n"
    assert cells(Maze.parse(text, wall=1)) == " # \n   \n## \n"
    assert cells(Maze.parse(text, wall="0")) == "# #\n###\n  #\n"
    assert cells(Maze.parse(text, start=(1, 0))) == "#*#\n###\n  #\n"
    assert cells(Maze.parse("000\n010\n000", wall="1")) == "   \n # \n   \n"
    assert cells(Maze.parse(signs("#*X", "XSE"), wall="X")) == GRID


def test_start_and_goal_become_the_ends():
    maze = Maze.parse(SAMPLE, start=(6, 4), goal=(0, 0))
    assert (maze.entrance, maze.exits, solve(maze).length) == ((6, 4), [(0, 0)], 10)
    assert cells(Maze.parse(signs("X", " "), goal=(5, 3))) == GRID
    assert cells(Maze.parse(signs("*", " "), start=(1, 1))) == GRID
    assert cells(Maze.parse(signs("#*X ", "%P.."), goal=(5, 3))) == GRID


def test_a_goal_in_mud_keeps_the_mud_and_not_the_old_exit():
    assert cells(Maze.parse("#####\n#*9X#\n#####", goal=(2, 1))) == "#####\n#*9 #\n#####\n"


@pytest.mark.parametrize(
    ("hints", "message"),
    [
        ({"start": (7, 1)}, r"-from \(start=\) is \(7, 1\), but .* last room is \(6, 4\)"),
        ({"start": (-1, 1)}, "last room"),
        ({"goal": (0, 0)}, r"-to \(goal=\) .* solid"),
        ({"goal": "1,1"}, "takes a room"),
        ({"wall": "01"}, "one character"),
    ],
)
def test_a_bad_keyword_is_refused(hints, message):
    with pytest.raises(UsageError, match=message):
        Maze.parse(GRID, **hints)


@pytest.mark.parametrize(
    ("text", "entrance", "exits"),
    [
        ("+   +---+\n|       |\n+---+   +\n|       |\n+---+   +", (0, 0), [(1, 1)]),
        ("+-+-+\n|    \n+-+ +\n    |\n+-+-+", (1, 0), [(0, 1)]),
        ("Title\n  +-+-+\n  |\n  +-+ +\n  |   |\n  + +-+\nthe end", (1, 0), [(0, 1)]),
        ("+-+-+\n     \n+-+ +\n|   |\n+-+-+", (0, 0), [(1, 0)]),
        ("+-+-+\n|   |\n+-+ +\n|   |\n+-+-+", None, []),
        ("+ +-+\n|   |\n+-+ +\n|   |\n+-+-+", None, []),
        ("+ + +\n|   |\n+-+ +\n|   |\n+ +-+", None, []),
    ],
)
def test_exactly_two_doors_are_the_ends_of_a_walled_maze(text, entrance, exits):
    maze = Maze.parse(text)
    assert (maze.entrance, maze.exits) == (entrance, exits)
    assert maze.south[0, :, 0].tolist() == [True, False] and not maze.east[0, 0].any()


def archive(name):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as file:
        file.writestr(name, GRID)
    return data.getvalue()


def saved(picture, kind="PNG", **options):
    data = io.BytesIO()
    picture.save(data, kind, **options)
    return data.getvalue()


PIXELS = Image.fromarray(np.array([[c == " " for c in row] for row in DOORS.splitlines()]))
SOLVED = PIXELS.convert("RGB")
SOLVED.putpixel((1, 2), (255, 0, 0))
MAP = "type octile\nheight 3\nwidth 3\nmap\n...\n.T.\n"
REFUSED = [
    ("Dear all,\n\nthe maze is due on Friday.\n", "no maze here"),
    ("# Notes\n\n---\n\n- 1\n- 2\n\n###\n", "no maze here"),
    ("######\n# main\n######\nimport os\n\ndef main():\n    pass\n", "source code"),
    ("name,mark\nAda,71\nBo,58\n", "a table"),
    ("1,7,8\n2,0,9\n3,5,5\n", "table of numbers"),
    ("[[0, 1, 0],\n [0, 0, 0]]", "brackets"),
    ("version 1\n0\tmaps/a.map\t9\t9\t1\t1\t1\t2\t1\n", "scenario"),
    ("%PDF-1.4\n%%%%\n0 1 0\n0 0 1\n", "PDF"),
    (archive("word/document.xml"), "Word"),
    (archive("xl/workbook.xml"), "Excel"),
    (MAP, "line 6: .*3 rows.*cut short"),
    (MAP + "..\n", "line 7: this row has 2 cells"),
    (MAP + "...\n...\n", "line 8: .*one more"),
    ("#" * 10_000 + "\n" + "# #\n" * 2000, "line 1: .*far longer"),
    (GRID[:24], "line 3: .*cut short"),
    (GRID[:27], "line 4: .*cut short"),
    (FIELD[:-3], "line 4: .*cut short"),
    (parted(",", BITS)[:-5], "line 5: .*cut short"),
    (BITS.replace("1010101", "101011"), "line 3: this row has 6 cells"),
    (signs("X", " "), "no exit.*-to .*goal="),
    (signs("*", " "), "no entrance.*-from .*start="),
    (signs("#*X ", "%P.."), "all 10 dots.*-to .*goal="),
    ("%%%%%\n%PG.%\n%%%%%", "line 2: 'G' .*ghosts"),
    ("0 1 0\n1 0 0\n", "either 0 or 1.*-wall .*wall="),
    (signs("#*X", "XSE"), "-wall"),
    (signs("#", "$"), "no maze here"),
    (GRID.replace("# # # #", "# #$# #"), r"line 3: '\$' has no meaning"),
    (FIELD.replace("#.#..", "#.#é."), "line 4: 'é' has no meaning"),
    (GRID.replace("# # # #", "# #.# #"), "line 3: spaces are floor"),
    (GRID.replace("# # # #", "# # # # oops"), "line 3: this is not a row"),
    (parted(",", BITS).replace("1,0,1,0", "1,0,-1,0"), "line 3: '-1' has no meaning"),
    (parted(" ", GRID), "both to part the cells and to be floor"),
    ("0,1,2,3,4,5,6\n" + parted(",", BITS), "numbered"),
    (".....\n" + FIELD + "-----\n", "line 6: .*a rule or a row"),
    (FIELD.replace("....X\n", "....X\n\n"), "line 4: an empty line"),
    (GRID + "\n" + GRID, "one maze"),
    (GRID + "solved:\n" + GRID, "one maze"),
    ("+ +-+\n|* X|\n+-+-+", "unbroken top wall"),
    ("+-+-+-+-+\n|       |\n+ +-+ + +", "cut short"),
    ("+-+-+\n|*  |\n+-+-+\n" + GRID, "no exit"),
    (saved(Image.linear_gradient("L"), "JPEG"), "photograph"),
    (saved(SOLVED), r"pixel \(1,2\) is coloured"),
    (saved(Image.new("L", (5, 5), 255)), "all light"),
    (saved(PIXELS)[:45], "damaged"),
]


@pytest.mark.parametrize(("data", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_what_is_not_surely_a_maze_is_refused_with_its_cause(data, message):
    with pytest.raises(MazeError, match=message):
        Maze.from_bytes(data.encode() if isinstance(data, str) else data)


def test_an_image_is_a_grid_of_pixels():
    clear = Image.new("RGBA", PIXELS.size, (0, 0, 0, 0))
    clear.paste("navy", mask=PIXELS.point(lambda light: 255 - light))
    deep = Image.fromarray(np.where(PIXELS, 60000, 3000).astype(np.uint16))
    files = [saved(PIXELS, kind) for kind in ("PNG", "GIF", "BMP", "TIFF")]
    files += [saved(clear), saved(deep), saved(PIXELS.convert("L"), "JPEG", quality=90)]
    assert {Maze.from_bytes(data) for data in files} == {Maze.parse(DOORS)}


def test_a_huge_image_is_refused(monkeypatch):
    monkeypatch.setattr(image, "PIXEL_LIMIT", 30)
    with pytest.raises(MazeError, match="limit of 30 pixels"):
        Maze.from_bytes(saved(PIXELS))


@st.composite
def edited_mazes(draw):
    """Any mix of walls, solid cells, mud and marks, with or without an entrance and an exit."""
    shape = draw(st.sampled_from([1, 1, 1, 2])), draw(st.integers(1, 9)), draw(st.integers(1, 9))
    rng = np.random.RandomState(draw(st.integers(0, 10**6)))
    east, south = rng.random_sample((2, *shape)) < draw(st.sampled_from([0, 0, 0.3]))
    grounds = draw(st.sampled_from([b" #", b"    #", b" ###", b"  #29", b"#23456789", b" 5"]))
    marks = rng.choice(np.frombuffer(grounds, np.uint8), shape)
    free = list(rng.permutation(marks.size))
    extras = st.sampled_from(["X", "?", "aa", "SS", "GG", "AA", "PP", "xx", "ooo", ">", "<"])
    ends = draw(st.sampled_from(["*X", "*X", "*", "X", ""]))
    for group in [*ends, *draw(st.lists(extras, max_size=3))]:
        if len(group) <= len(free):
            for sign in group:
                marks.flat[free.pop()] = ord(sign)
    marks[-1][marks[-1] == ord(">")] = marks[0][marks[0] == ord("<")] = BLANK
    return Maze(east, south, marks)


@given(edited_mazes(), st.sampled_from([None, 1]))
def test_any_maze_and_its_final_picture_read_back(maze, knock):
    again = Maze.parse(str(maze))
    assert again == maze and hash(again) == hash(maze)
    if maze.entrance and maze.exits:
        assert Maze.parse(text_picture(solve(maze, knock=knock))) == maze


def test_a_grid_is_written_as_a_grid_with_its_path():
    assert str(Maze.parse(FIELD)) == "* #\n ## #\n    X\n# #\n"
    assert text_picture(solve(Maze.parse(GRID))) == "#######\n#*#+++#\n#+#+#+#\n#+++#X#\n#######\n"


def test_a_fall_lands_in_any_other_room_but_a_solid_one():
    maze = Maze.parse("#####\n#*?X#\n### #\n#####")
    landings = {maze.room(*maze.falls(seed).values()) for seed in range(40)}
    assert landings == {(1, 1), (3, 1), (3, 2)}


def test_a_plan_paints_round_marks_and_places_missing_ends():
    plan = Plan(Maze.parse("+-+-+-+-+\n|       |\n+-+-+-+-+"))
    plan.paint((1, 0), SOLID)
    for x in 1, 0, 3, 2:
        plan.place_missing_end((x, 0))
    for x in 0, 2:
        plan.paint((x, 0), ord("7"))
    assert cells(plan.maze()) == "*#7X\n"


def test_fuzzed_grids_and_images_give_a_maze_or_a_maze_error():
    read = 0
    doors = str(generate(4, 3, seed=0)).translate(str.maketrans("*X", "  ")).replace("-", " ", 1)
    seeds = [text.encode() for text in [*SAME_GRID.values(), FIELD, DOORS, MAP + "...", doors]]
    seeds += [saved(PIXELS, kind) for kind in ("PNG", "GIF", "BMP", "TIFF")]
    for maze in fuzzed_mazes(seeds, 3000):
        read += 1
        assert Maze.parse(str(maze)) == maze
    assert 200 < read < 2800
