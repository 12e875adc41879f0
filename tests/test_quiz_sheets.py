"""mazelab quiz: rosters as people save them, and a sheet and a key for each name."""

import re

import pytest

from mazelab import UsageError
from mazelab.cli.workbook import main
from mazelab.course.quiz.roster import read_roster
from mazelab.course.quiz.sheets import file_name
from tests.paper import on_paper

NAMES = ["Zoë Müller", "李 明"]


@pytest.mark.parametrize(
    ("suffix", "data"),
    [
        ("txt", "\ufeff Zoe\u0308\u00a0Müller \r\n\r\n李 明".encode()),
        ("txt", "Name\rZoë Müller\r李 明\r-----\r".encode("utf-16")),
        ("txt", "ID\tStudent\n1\tZoë Müller\n2\t李 明\n".encode()),
        ("txt", "name,email\nZoë Müller,z@example.org\n李 明,\n".encode()),
        ("csv", "Class A;;\nID;Surname;First Name\n1;Müller;Zoë\n;;\n2;明;李\n".encode()),
        ("csv", 'Student,Mark\n  Points Possible,9\n"Zoë Müller",1\n李 明,2\n'.encode()),
        ("csv", "Zoë Müller,\n李 明,\n".encode()),
    ],
)
def test_a_roster_is_read_as_people_save_it(tmp_path, suffix, data):
    (tmp_path / f"roster.{suffix}").write_bytes(data)
    assert read_roster(tmp_path / f"roster.{suffix}") == NAMES


def test_a_comma_in_a_list_is_part_of_a_name(tmp_path):
    (tmp_path / "roster.txt").write_text("Turing, Alan\nStudent, Test\n")
    assert read_roster(tmp_path / "roster.txt") == ["Turing, Alan", "Student, Test"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "no names"), (b"Zo\xeb\n", "UTF-8"), (b"1,Ada\n", "--column"), (b"a" * 300, "too long")],
)
def test_an_unclear_roster_is_refused_with_the_cause(tmp_path, data, cause):
    (tmp_path / "roster.csv").write_bytes(data)
    with pytest.raises(UsageError, match=cause):
        read_roster(tmp_path / "roster.csv")


def test_a_column_is_chosen_by_heading_or_number(tmp_path):
    (tmp_path / "roster.csv").write_text("Nr,Vorname\n007,Ada\n")
    assert read_roster(tmp_path / "roster.csv", "nr") == ["007"]
    (tmp_path / "roster.csv").write_text("007,Ada\n")
    assert read_roster(tmp_path / "roster.csv", "2") == ["Ada"]


def test_file_names_are_safe_and_distinct():
    names = ["../a", "a", "a?", "CON", "-a-", "𠀋" * 200, "𠀋" * 199, "é", "e", "अनिल"]
    files = [file_name(name) for name in names]
    assert len({file.casefold() for file in files}) == len(names)
    assert not [file for file in files if re.search(r"^[.-]|[/\\?]", file)]
    assert max(len(file.encode()) for file in files) <= 255


@pytest.fixture
def write(tmp_path):
    def run(names, out, *options):
        (tmp_path / "roster.txt").write_text("\n".join(names), "utf-8")
        return main(["quiz", str(tmp_path / "roster.txt"), "--out", str(tmp_path / out), *options])

    return run


def test_the_same_name_gives_the_same_sheet_and_none_is_lost(tmp_path, write, capfd):
    def sheet(out, name):
        text = (tmp_path / out / "sheets" / file_name(name)).read_text("utf-8")
        return re.findall("<svg.*?</svg>", text)

    assert write(["Ada", "Alan"], "one") == write(["Grace", "ADA", "ada"], "two") == 0
    assert "more than once" in capfd.readouterr().err
    assert sheet("one", "Ada") == sheet("two", "Ada") != sheet("one", "Alan")
    assert write(["Ada", "Alan", "Grace"], "one") == 0
    assert write(["Ada"], "one", "--seed", "week 2") == 2
    assert sheet("one", "Ada") == sheet("two", "Ada")
    assert write(["Ada"], "three", "--seed", "week 2") == 0
    assert sheet("three", "Ada") != sheet("one", "Ada")


READ_FIGURE = """svg => {
  const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];
  const texts = [...svg.querySelectorAll("text")];
  return texts.map((text) => [text.textContent, ...middle(text.getBoundingClientRect())]);
}"""


def graph_in(figure):
    """As a student reads it: a cost lies between two names, and an estimate under one."""
    texts = [(text, complex(x, y)) for text, x, y in figure.evaluate(READ_FIGURE)]
    places = {text: at for text, at in texts if re.fullmatch("[A-Z]", text)}
    edges, h = {name: {} for name in places}, {}
    for text, at in texts:
        u, v, *_ = sorted(places, key=lambda name, at=at: abs(places[name] - at))
        if text.isdigit():
            edges[u][v] = edges[v][u] = int(text)
        elif text.startswith("h = "):
            h[u] = int(text[4:])
    return edges, h


def test_a_sheet_worked_from_its_figures_matches_its_key(tmp_path, write, page):
    name, searches = "<b>李明</b> & محمد", ["best", "dijkstra", "astar", "astar"]
    assert write([name], "out", "--searches", ",".join(searches)) == 0
    page.goto((tmp_path / "out/sheets.html").as_uri())
    assert page.locator("h1 bdi").inner_text() == name
    assert "trap" not in page.content()
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 2
    graphs = [graph_in(figure) for figure in page.locator("svg").all()]
    assert graphs[2] != graphs[3]
    page.goto((tmp_path / "out/keys.html").as_uri())
    for search, graph, table in zip(searches, graphs, page.locator("table").all(), strict=True):
        rows = [row.split("\t") for row in table.locator("tbody tr").all_inner_texts()]
        key = [(row[1], re.findall(r"([A-Z]): (\d+)", row[2])) for row in rows]
        worked = on_paper(*graph, "S", "G", search)
        assert key == [(u, [(v, str(n)) for v, n in frontier]) for u, frontier, _ in worked]
