"""A student's sheet and its key, as pages for a browser to print."""

import hashlib
import os
import unicodedata
from collections.abc import Sequence
from html import escape
from pathlib import Path

from mazelab import searches
from mazelab.graph import Search
from mazelab.problems.quizzes import RECIPES, quiz
from mazelab.support.errors import UsageError
from mazelab.support.files import write_files
from mazelab.support.progress import Progress
from mazelab.support.text import spelling
from mazelab.views.drawing.svg import svg
from mazelab.views.scenes.choosing import whole_scene
from mazelab.views.scenes.notes import estimate_notes
from mazelab.views.trace_table import FIGURES, trace_table

OPENING = '<!doctype html>\n<html lang="en">\n<meta name="generator" content="mazelab quiz">\n'
STYLE = """
@page { margin: 10mm 14mm }
body { max-width: 182mm; margin: 0 auto; color: #000; font: 9pt/1.25 system-ui, sans-serif }
article + article { break-before: right }
h1 { display: flex; justify-content: space-between; gap: 8mm; margin: 0; font-size: 14pt }
h1 bdi { overflow-wrap: anywhere }
h1 small { flex: none; font-weight: 400 }
h2 { margin: 0 0 1mm; font-size: 11.5pt }
p { margin: 1mm 0 }
section { padding-top: 1mm; break-inside: avoid }
.question { display: grid; grid-template-columns: 1fr 114mm; gap: 3mm; margin-bottom: 1mm }
.owner { height: 4mm; margin: 0; overflow: hidden; color: #555; font-size: 8pt; text-align: right }
section:first-of-type .owner { display: none }
svg { display: block; width: 114mm; height: 53mm }
table { width: 100%; border-collapse: collapse; font-size: inherit !important }
th, td { padding: 0.3mm 2mm; border: 0.2mm solid #777; text-align: left }
.blank td { height: 5.6mm }
.blank th:not(:last-child), th:nth-child(-n + 2) { width: 1%; white-space: nowrap }
.path { display: flex; margin: 3.5mm 0 0 }
.path span { flex: 1; margin: 0 4mm 0 2mm; border-bottom: 0.2mm solid #777 }
.path span:first-of-type { flex: 5 }
@media screen { article { margin: 10mm 0 20mm } }
"""
HOW = (
    "Trace each search from S to G. Every road may be taken both ways. In each row, write the "
    "vertex that is expanded and the frontier after that, the next to leave first. The search ends "
    "when G leaves the frontier, and G is not expanded. Some rows may stay empty."
)
OUTDATED = (
    "An entry that a newer one has outdated stays in the frontier, and is skipped in its turn."
)


class Question:
    def __init__(self, number: int, search: Search, seed: str) -> None:
        self.search = search
        self.problem = quiz(search, seed)
        self.table = trace_table(self.problem, search)
        scene = whole_scene(self.problem, self.problem.space())
        assert scene
        self.figure = svg(scene.drawing(notes=estimate_notes(scene)))
        self.heading = f"<h2>{number}. {escape(searches.TITLES[search])}</h2>"

    def _section(self, remarks: list[str], below: str) -> str:
        text = "".join(f"<p>{escape(remark)}</p>" for remark in remarks)
        top = f'<div class="question"><div>{self.heading}{text}</div>{self.figure}</div>'
        return top + below

    def asked(self) -> str:
        """With as many rows for every student, so that their number tells nothing."""
        remarks = [self.table.rule]
        if self.search in (searches.dfs, searches.dijkstra, searches.astar):
            remarks.append(OUTDATED)
        frontier = "frontier"
        if measure := self.table.hand.measure:
            frontier += f", each entry as “vertex: {FIGURES[measure]}”"
        columns = ["limit", "expanded"] if self.search is searches.ids else ["expanded"]
        head = "".join(f"<th>{heading}</th>" for heading in ["step", *columns, frontier])
        blanks = "<td></td>" * (len(columns) + 1)
        steps = range(1, RECIPES[self.search].expansions.stop)
        rows = "".join(f"<tr><td>{step}</td>{blanks}</tr>" for step in steps)
        path = '<p class="path">Path:<span></span>Length:<span></span></p>'
        return self._section(remarks, f'<table class="blank"><tr>{head}</tr>{rows}</table>{path}')

    def answered(self) -> str:
        answer = self.table.written()
        answer.caption = ""
        remarks = [self.table.rule, f"The trap: {self.problem.trap}"]
        ending = f"<p><b>{escape(self.table.ending)}</b> {escape(self.table.notation)}</p>"
        return self._section(remarks, answer._repr_html_() + ending)


class Paper:
    """One student's questions."""

    def __init__(self, name: str, chosen: Sequence[Search], seed: str) -> None:
        self.name = name
        self.file = file_name(name)
        questions = [
            Question(number, search, f"{seed}/{spelling(name)}/{chosen[:number].count(search)}")
            for number, search in enumerate(chosen, 1)
        ]
        self.sheet = self._article("Quiz", HOW, [question.asked() for question in questions])
        remark = f"Made with --seed {seed}" if seed else ""
        self.key = self._article("Key", remark, [question.answered() for question in questions])

    def _article(self, kind: str, remark: str, questions: list[str]) -> str:
        """The name is over each question, as pages come apart."""
        owner = f'<p class="owner"><bdi>{escape(self.name)}</bdi></p>'
        sections = [f"<section>{owner}{question}</section>\n" for question in questions]
        heading = f"<h1><bdi>{escape(self.name)}</bdi><small>{kind}</small></h1>"
        return f"<article>{heading}<p>{escape(remark)}</p>\n{''.join(sections)}</article>\n"


def file_name(name: str) -> str:
    """The name's letters and digits, and a code that keeps apart names which differ otherwise."""
    kept = (
        letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in spelling(name)
    )
    code = hashlib.sha256(spelling(name).encode()).hexdigest()[:8]
    stem = "-".join([*"".join(kept)[:50].split(), code])
    return os.fsdecode(f"{stem}.html".encode())  # which works in any locale


def page(title: str, articles: Sequence[str]) -> bytes:
    head = (
        f'{OPENING}<meta charset="utf-8">\n<title>{escape(title)}</title>\n<style>{STYLE}</style>'
    )
    return f"{head}\n{''.join(articles)}</html>\n".encode(errors="replace")


def write_quizzes(out: Path, names: Sequence[str], chosen: Sequence[Search], seed: str) -> None:
    """A sheet and a key for each name, and one page of all the sheets and one of all the keys."""
    papers = []
    with Progress("Writing", "sheets", len(names)) as progress:
        for name in names:
            papers.append(Paper(name, chosen, seed))
            progress.update(len(papers))
    files = {}
    for paper in reversed(papers):  # of two spellings of one name, the first is kept
        files[out / "sheets" / paper.file] = page(paper.name, [paper.sheet])
        files[out / "keys" / paper.file] = page(f"Key: {paper.name}", [paper.key])
    changed = [path for path, data in files.items() if path.exists() and path.read_bytes() != data]
    gathered = {
        out / "sheets.html": page("Quiz", [paper.sheet for paper in papers]),
        out / "keys.html": page("Keys", [paper.key for paper in papers]),
    }
    changed += [path for path in gathered if path.exists() and not _is_our_page(path)]
    if changed:
        raise UsageError(
            f"{changed[0]} is there already and would change, so nothing was written;"
            " give --out another folder"
        )
    write_files(files | gathered)


def _is_our_page(path: Path) -> bool:
    return path.read_bytes().startswith(OPENING.encode())
