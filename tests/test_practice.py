"""Practice by hand: its questions, and answering them in a saved page and in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from mazelab import (
    FarmerProblem,
    GraphProblem,
    LimitError,
    PuzzleProblem,
    UsageError,
    generate,
    practice,
    quiz,
    replay,
    trace_table,
)
from mazelab.course.workbook import copy
from mazelab.searches import SEARCHES
from mazelab.variations import textbook_ids
from mazelab.views.scenes.hand_trace import HandTrace
from mazelab.views.scenes.questions import Examiner
from tests import students
from tests.browsing import command, open_notebook, picture, serve, write_notebook
from tests.paper import on_paper
from tests.test_trace_tables import ROADS, random_graph


@pytest.mark.parametrize("search", SEARCHES)
def test_the_answers_are_those_of_a_trace_on_paper_and_the_reasons_are_true(search):
    for seed in range(50):
        problem, given = random_graph(seed)
        hand, rows = HandTrace(problem, search), on_paper(*given, search)
        picks = [question for question in Examiner(hand).questions if question.choices]
        goal = [given[3]] if rows and hand.result.vertices else []
        assert [hand.name(pick.answer) for pick in picks] == [row[0] for row in rows] + goal
        for pick, (_, frontier, _) in zip(picks[1:], rows, strict=False):
            names = [hand.name(choice.vertex) for choice in pick.choices]
            assert names == sorted(names)  # and so not in the order of leaving
            priority, right = dict(reversed(frontier)), hand.name(pick.answer)
            for name, choice in zip(names, pick.choices, strict=True):
                if hand.measure and name != right:
                    said = [int(number) for number in re.findall(r"\d+", choice.reason)]
                    assert said == list(dict.fromkeys([priority[name], priority[right]]))


def test_the_textbooks_deepening_is_said_to_skip_what_is_at_its_limit():
    reasons = [
        choice.reason
        for seed in range(20)
        for question in Examiner(HandTrace(quiz("ids", seed), textbook_ids)).questions
        for choice in question.choices
    ]
    assert any("is at the depth limit" in reason for reason in reasons)
    assert any("At the limit, and so skipped" in reason for reason in reasons)
    assert not any("does not expand it" in reason or "Skipped" in reason for reason in reasons)


@pytest.mark.parametrize("search", ["dijkstra", "astar"])
def test_each_cost_that_is_asked_for_is_the_least_so_far(search):
    for seed in range(50):
        problem, (edges, _, start, _) = random_graph(seed)
        hand, g = HandTrace(problem, search), {start: 0}
        for question in Examiner(hand).questions:
            if question.choices:
                u = hand.name(question.answer)
                g |= {v: g[u] + c for v, c in edges[u].items() if g[u] + c < g.get(v, 99)}
            for blank in question.blanks:
                assert blank.value == g[blank.name]
                assert blank.value not in dict(blank.slips)


@pytest.mark.parametrize(
    "search", [students.dfs_recursive_eastwards, students.bfs_by_layers, students.astar_with_nodes]
)
def test_a_students_search_can_be_practised(search):
    maze = generate(4, 3, cycles=0.5, seed=3)
    exercise, order = practice(maze, search).animation, replay(maze, search).order
    answers = [exercise.hand.state(question.answer) for question in exercise.questions]
    assert answers[: len(order)] == order


def test_the_order_of_a_problems_moves_is_shown():
    exercise = practice(FarmerProblem(), "dfs").animation
    assert "(Farmer Takes Self, Farmer Takes Wolf, " in exercise.rule
    moves = [choice.figures for choice in exercise.questions[3].choices]
    assert moves == ["Farmer Takes Wolf", "Farmer Takes Cabbage"]


def test_what_cannot_be_practised_is_refused():
    with pytest.raises(LimitError, match="too large to draw"):
        practice(PuzzleProblem(), "astar")
    with pytest.raises(UsageError, match="nothing to practise"):
        practice(ROADS, "bfs", goal="S")
    with pytest.raises(LimitError, match="15 digits"):
        practice(GraphProblem({"S": {"G": 10**400}}, "S", "G"), "ucs")


def test_an_endless_estimate_can_be_sent_to_the_browser(page, open_saved):
    open_saved(practice(GraphProblem({"S": ["A", "G"]}, "S", "G", {"A": float("inf")})))
    expect(page.locator(".mz-choice")).to_have_text("S")


def test_a_new_maze_drops_the_old_ones_options():
    view = practice(generate(9, 2, seed=1), "bfs", goal=(8, 0))
    view.renew()
    assert (view.subject.width, view.player.error) == (4, "")


@pytest.fixture
def open_saved(page, tmp_path):
    def open_page(view):
        view.save(tmp_path / "practice.html")
        page.goto((tmp_path / "practice.html").as_uri())
        return page.locator(".mz-feedback")

    return open_page


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_a_saved_page_is_worked_through_by_keyboard(page, open_saved):
    feedback = open_saved(practice(ROADS, "astar"))
    expect(page.locator(".mz-prompt")).to_have_text("Which vertex comes first?")
    press(page, "Tab ArrowRight Enter 5 Enter 5 Enter")
    expect(feedback).to_have_text("That is the f of A. Leave h out.")
    press(page, "x Enter")
    expect(feedback).to_contain_text("Give a number for A")
    press(page, "Backspace 1 Enter b")
    expect(feedback).to_have_text("B has f = 7, and A only 5.")
    press(page, "s")
    expect(feedback).to_have_text("S has been expanded already.")
    press(page, "g")
    expect(feedback).to_have_text("G is not in the frontier.")
    press(page, "a 5 Tab 8 Enter")
    expect(feedback).to_have_text(
        "By way of A, B costs 1 + 2 = 3, which is less than 5, so lower it."
    )
    press(page, "3 Enter ?")
    expect(feedback).to_contain_text("Add g and h")
    press(page, "b 4 Enter c 8 Enter g")
    expect(page.locator(".mz-prompt")).to_contain_text("S → A → B → C → G, of length 8")
    expect(page.locator(".mz-score")).to_have_text("5 of 9 right first time")
    page.get_by_text("Start again").click()
    expect(page.locator(".mz-progress")).to_have_text("question 1")


def test_rooms_are_picked_by_pointer_on_a_phone(page, open_saved):
    page.set_viewport_size({"width": 390, "height": 720})
    view = practice(generate(3, 3, cycles=0.5, seed=1), "ids")
    open_saved(view)
    scene, canvas = view.animation.scene, page.locator(".mz-paper canvas")
    expect(page.locator(".mz-choice")).to_have_count(1)
    scale = canvas.bounding_box()["width"] / scene.width
    for question in view.animation.questions:
        x, y = scene.centres([question.answer])[0] * scale
        canvas.click(position={"x": x, "y": y})
    count = len(view.animation.questions)
    expect(page.locator(".mz-score")).to_have_text(f"{count} of {count} right first time")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_wide_graph_is_not_squeezed_beside_its_question(page, open_saved):
    page.set_viewport_size({"width": 860, "height": 720})
    open_saved(practice(FarmerProblem(), "dfs"))
    expect(page.locator(".mz-choice")).to_have_count(1)
    assert page.locator(".mz-paper canvas").bounding_box()["width"] > 700


def test_a_cost_may_be_rounded_or_a_fraction(page, open_saved):
    edges = {"S": {"A": 2**0.5, "B": 1 / 3, "C": 1200, "G": 2.5}}
    feedback = open_saved(practice(GraphProblem(edges, "S", "G"), "ucs"))
    page.locator(".mz-choice").click()
    for place, text in enumerate(["1.4", "1/3", "1,200", " 2,5"]):
        page.locator(".mz-answers input").nth(place).fill(text)
    page.get_by_text("Check").click()
    expect(feedback).to_contain_text("A: add the step's cost")
    page.keyboard.type("1.41\n")
    expect(feedback).to_contain_text("Right")


def test_in_jupyterlab_keys_answer_and_leave_the_notebook_alone(page, tmp_path):
    copy(tmp_path, student=False)
    source = "from mazelab import *\npractice(quiz('bfs', 3), 'bfs')"
    write_notebook(tmp_path / "notebooks/practice.ipynb", source)
    rows = trace_table(quiz("bfs", 3), "bfs").rows
    with serve(tmp_path) as address:
        open_notebook(page, address, "practice.ipynb")
        command(page, "notebook:run-all-cells")
        player = page.locator(".mz-player")
        player.locator(".mz-choice").click()
        cells, before = page.locator(".jp-Cell").count(), picture(player)
        press(page, " ".join(row["expanded"].lower() for row in rows[1:]) + " g d d x")
        score = f"{len(rows) + 1} of {len(rows) + 1} right first time"
        expect(player.locator(".mz-score")).to_have_text(score)
        assert page.locator(".jp-Cell").count() == cells
        page.get_by_text("New graph").click()
        expect(player.locator(".mz-progress")).to_have_text("question 1")
        page.keyboard.press("s")
        expect(player.locator(".mz-progress")).to_have_text("question 2")
        assert picture(player) != before


def test_a_new_graph_for_ones_own_search_is_on_the_same_topic():
    view = practice(quiz("ids", seed=1), textbook_ids)
    view.renew()
    assert view.subject.search is SEARCHES["ids"]
    assert "ties" not in view.animation.rule  # a stack has none
