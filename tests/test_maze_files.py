import pickle
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazelab import Maze, MazeError, generate, solve
from mazelab.course.report import text_picture
from mazelab.maze import reading
from tests.oracle import MAZES, SAMPLE, mazes

HEADER, PICTURE = SAMPLE.split("\n", 1)
FLOORS = (MAZES / "floors.txt").read_text()


def each_line(change, text=SAMPLE):
    return "".join(change(line) + "\n" for line in text.splitlines())


def widened(line, extra):
    return "".join(
        c if i % 2 == 0 else c * (extra + 1) if c in "- " else f"{c:^{extra + 1}}"
        for i, c in enumerate(line)
    )


def with_tabs(line, size):
    chunks = (line[i : i + size] for i in range(0, len(line), size))
    return "".join(re.sub("  +$", "\t", c) if len(c) == size else c for c in chunks)


SAME_MAZE = {
    "no header": PICTURE,
    "header with x": "7 x 5\n" + PICTURE,
    "header with a comma": "7,5\n" + PICTURE,
    "one floor, said": "7 5 1\n" + PICTURE,
    "title and legend": f"Übung 6\n=======\n{SAMPLE}\n+ is a post\n| is a wall\n12 3\n",
    "table below": SAMPLE + "| search | length |\n",
    "fenced": f"```text\n{SAMPLE}```\n",
    "quoted in mail": each_line(lambda line: "> " + line),
    "quoted by a spreadsheet": each_line(lambda line: f'"{line}"'),
    "indented": each_line(lambda line: "\t  " + line),
    "first line pasted without its indent": each_line(lambda line: "   " + line, PICTURE).strip(),
    "trailing blanks": each_line(lambda line: line + " \t"),
    "double spaced": SAMPLE.replace("\n", "\n\n"),
    "CRLF": SAMPLE.replace("\n", "\r\n"),
    "CR": SAMPLE.replace("\n", "\r"),
    "no-break spaces": SAMPLE.replace(" ", "\u00a0"),
    "zero-width spaces": SAMPLE.replace("|", "|\u200b"),
    "dashes": SAMPLE.replace("-", "\u2013"),
    "box drawing": SAMPLE.translate(str.maketrans("+-|", "┼─│")),
    "o posts": SAMPLE.replace("+", "o"),
    "S and E": SAMPLE.replace("*", "S").replace("X", "E"),
    "exit x": SAMPLE.replace("X", "x"),
    "exit O": SAMPLE.replace("X", "O"),
    "two wide": each_line(lambda line: widened(line, 1), PICTURE),
    "three wide": each_line(lambda line: widened(line, 2), PICTURE),
    "tabs of 8": each_line(lambda line: with_tabs(line, 8)),
    "tabs of 4": each_line(lambda line: with_tabs(line, 4)),
    "solid outer wall": SAMPLE.replace("+-+-+-+-+-+-+-+", "+-------------+"),
    "free posts left out": SAMPLE.replace("+ + + +-+ +-+ +", "+ +   +-+ +-+ +"),
}


@pytest.mark.parametrize("form", SAME_MAZE)
def test_a_maze_reads_the_same_however_it_was_typed(form):
    assert SAME_MAZE[form] != SAMPLE
    assert str(Maze.parse(SAME_MAZE[form])) == SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_maze_reads_the_same_however_it_was_saved(encoding, tmp_path):
    (tmp_path / "m.txt").write_bytes(f"Übung\r\n{SAMPLE}".encode(encoding))
    assert str(Maze.load(tmp_path / "m.txt")) == SAMPLE


def line_changed(number, new, text=SAMPLE):
    lines = text.splitlines()
    lines[number - 1 : number] = new
    return "\n".join(lines)


BROKEN = [
    ("", "empty"),
    ("just words", "line 1: there is no maze"),
    ("PK\0\0", "binary"),
    (SAMPLE.replace("*", " "), "line 2: .*no entrance"),
    (SAMPLE.replace("X", " "), "line 2: .*no exit"),
    (line_changed(5, ["|*  |   |     |"]), "line 5: a second entrance .* line 3"),
    ("5 7\n" + PICTURE, "line 1: the header says 5 7, but the picture is 7 rooms wide"),
    ("9" * 5000 + " 5\n" + PICTURE, "line 1: the header says 999"),
    (line_changed(12, []), "line 11: .*cut short"),
    ("\n".join(PICTURE.splitlines()[:9]), "line 9: .*cut short"),
    (line_changed(2, []), "line 2: a maze begins with an unbroken top wall"),
    (line_changed(6, []), "line 7: a row of rooms"),
    (line_changed(7, ["| |   |     |   |"]), "line 7: this line has 17 characters"),
    (line_changed(7, ["| |   |     |"]), "line 7: .*outer wall is missing"),
    (line_changed(7, ["  |   |     | |"]), "line 7: .*outer wall is missing"),
    (re.sub(" +", " ", SAMPLE), "line 3: .*spaces .* squeezed"),
    (line_changed(5, ["|  $|   |     |"]), r"line 5: found '\$'"),
    (line_changed(5, ["|  é|   |     |"]), "line 5: 'é' has no meaning"),
    (line_changed(5, ["| a |   |     |"]), "line 5: found 'a' .* where a wall"),
    (line_changed(5, ["|  a|   |     |"]), "line 5: portal a needs a second room"),
    (line_changed(5, ["|  >|   |     |"]), "line 5: the stairs > lead nowhere"),
    (line_changed(5, ["|  <|   |     |"]), "line 5: the stairs < lead nowhere"),
    (line_changed(13, ["|>      |   |"], FLOORS), "line 13: the stairs > lead nowhere"),
    (line_changed(5, ["|  O|   |     |"], SAMPLE.replace("X", "O")), "line 5: .*exits or a portal"),
    (SAMPLE + "\n" + PICTURE, "line 14: a second picture"),
    (FLOORS.replace("6 4 2", "6 4 3"), "line 1: .*on 2 floor"),
    (each_line(lambda line: "1: " + line), "line 2: .*other text on the same line"),
    ("+---+---+\n|*X |   |\n+---+---+", "line 2: .*more than one mark"),
    (f"+{'-+' * 103}\n|* X{' a' * 101}|\n+{'-+' * 103}", "line 2: portal a .* limit is 100"),
]


@pytest.mark.parametrize(("text", "message"), BROKEN, ids=[message for _, message in BROKEN])
def test_a_broken_maze_gets_its_line_and_cause(text, message):
    with pytest.raises(MazeError, match=message):
        Maze.parse(text)


def test_without_a_star_repeated_letters_are_exits():
    maze = Maze.parse("o---o---o---o\n| S   G   G |\no---o---o---o")
    assert (maze.entrance, maze.exits, maze.portals) == ((0, 0), [(1, 0), (2, 0)], {})


def test_a_wall_typed_one_place_off_is_still_a_wall():
    maze = Maze.parse("+-+-+-+\n|*    |\n+ -+- +\n|    X|\n+-+-+-+")
    assert maze.south[0, :, 0].tolist() == [False, True, False]


def test_a_file_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(reading, "FILE_LIMIT", 100)
    with pytest.raises(MazeError, match=r"maze0\.txt: it is larger than the limit"):
        Maze.load(MAZES / "maze0.txt")


@given(mazes(features=True), st.sampled_from([None, 1]))
def test_a_maze_and_its_final_picture_read_back_as_the_maze(maze, knock):
    assert Maze.parse(str(maze)) == Maze.parse(text_picture(solve(maze, knock=knock))) == maze
    assert pickle.loads(pickle.dumps(maze)) == maze


def test_a_final_picture_shows_the_path_the_work_broken_walls_and_landings():
    walled = Maze.parse("+-+-+-+-+\n|*  |  X|\n+ + + + +\n|   |   |\n+-+-+-+-+")
    lines = text_picture(solve(walled, "dijkstra", knock=1)).splitlines()
    assert lines == ["4 2", "+-+-+-+-+", "|* @#@ X|", "+ + + + +", "|. .|.  |", "+-+-+-+-+"]
    falling = Maze.parse("+-+-+-+-+\n|* ?|  X|\n+-+-+-+-+")
    seed = next(seed for seed in range(99) if falling.falls(seed) == {1: 2})
    assert text_picture(solve(falling, seed=seed)).splitlines()[1:3] == ["+-+-\\-+-+", "|* ?|@ X|"]


def test_saving_never_replaces_a_file_unasked(tmp_path):
    file = tmp_path / "mine.txt"
    Maze.parse(SAMPLE).save(file)
    with pytest.raises(FileExistsError):
        generate(3, 3).save(file)
    assert file.read_text() == SAMPLE


def mutated(data, rng):
    at, span = rng.randrange(len(data) + 1), rng.choice([1, 1, 2, 16, 60])
    junk = rng.choice([*b"+-| *X?<>@.#\\oaS\t\n\r0123456789", 0, 0xA0, 0xFF])
    inserts = b"", bytes([junk]), data[at : at + span] * 2, rng.choice("é—\ufdfa\u2028").encode()
    return data[:at] + rng.choice(inserts) + data[at + rng.choice([0, span]) :]


def fuzzed_mazes(seeds, tries):
    """The mazes read from damaged copies of the seeds. Each refusal must be one line."""
    rng = random.Random(0)
    for _ in range(tries):
        data = rng.choice(seeds)
        for _ in range(rng.choice([1, 1, 2, 5])):
            data = mutated(data, rng)
        try:
            maze = Maze.from_bytes(data)
        except MazeError as error:
            assert "\n" not in str(error)
            continue
        yield maze


def test_fuzzed_files_give_a_maze_or_a_maze_error():
    read = 0
    seeds = [file.read_bytes() for file in sorted(MAZES.glob("*.txt")) if file.stat().st_size < 600]
    seeds += [text.encode() for text in SAME_MAZE.values()]
    for maze in fuzzed_mazes(seeds, 10_000):
        read += 1
        assert Maze.parse(str(maze)) == maze
        if maze.entrance and maze.exits:
            assert Maze.parse(text_picture(solve(maze))) == maze
    assert 500 < read < 9500
