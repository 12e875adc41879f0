"""The book: a page for each notebook and each Markdown file, and a page of contents."""

import posixpath
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from latex2mathml.converter import convert
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments.formatters import HtmlFormatter

from mazelab.course.site import lite
from mazelab.course.site.templates import render
from mazelab.course.workbook import Files
from mazelab.views.widgets.encoding import STYLE, linked

TITLE = "Graph search"
CONTENTS = "index.html"


@dataclass(frozen=True)
class Page:
    file: str
    title: str
    sections: dict[str, str]  # headings, by their anchors
    body: str
    run: str | None  # where JupyterLite opens it, if it is a notebook

    @property
    def address(self) -> str:
        return quote(self.file)


class Prose(IPythonRenderer):
    """Writes formulas as MathML, which a browser shows with no script from elsewhere."""

    def inline_math(self, body: str) -> str:
        return convert(body)

    def block_math(self, body: str) -> str:
        return convert(body, display="block")

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")


def page_file(source: Path) -> str | None:
    """notebooks/06-a-star.ipynb becomes 06-a-star.html, and mazes/README.md mazes-README.html."""
    if source.suffix not in (".ipynb", ".md"):
        return None
    parts = source.with_suffix(".html").parts
    return "-".join(parts[1:] if parts[0] == "notebooks" else parts)


def make_page(source: Path, notebook: Any, published: Collection[Path]) -> Page:
    attachments = {
        name: data for cell in notebook.cells for name, data in cell.get("attachments", {}).items()
    }
    prose = Prose(escape=False, attachments=attachments, exclude_anchor_links=True)
    exporter = HTMLExporter(
        template_name="basic", exclude_input_prompt=True, exclude_output_prompt=True
    )
    exporter.environment.filters["markdown2html"] = MarkdownWithMath(renderer=prose).render
    body = BeautifulSoup(exporter.from_notebook_node(notebook)[0], "html.parser")
    _redirect_links(body, source, published)
    for heading in body.select(".text_cell :is(h1, h2, h3, h4)"):
        heading["id"] = heading.get_text().replace(" ", "-")  # as in JupyterLab
    title = body.select_one(".text_cell h1")
    return Page(
        file=str(page_file(source)),
        title=title.get_text() if title else source.stem,
        sections={str(h2["id"]): h2.get_text() for h2 in body.select(".text_cell h2")},
        body=str(body),
        run=lite.address_to_run(source) if source.suffix == ".ipynb" else None,
    )


def _redirect_links(body: BeautifulSoup, source: Path, published: Collection[Path]) -> None:
    """Point links at the site's files. One to a file that is not published becomes plain text."""
    for element in body.select(".text_cell :is(a[href], img[src])"):
        attribute = "href" if element.name == "a" else "src"
        link = urlsplit(str(element[attribute]))
        if link.scheme or link.netloc or not link.path:
            continue
        target = Path(posixpath.normpath((source.parent / unquote(link.path)).as_posix()))
        if target in published:
            page = page_file(target)
            address = quote(page) if page else lite.address_of_file(target)
            element[attribute] = link._replace(path=address).geturl()
        else:
            element.replace_with(element.get_text() or str(element.get("alt", "")))


def book_files(pages: list[Page]) -> Files:
    lectures = [page for page in pages if page.run]
    others = [page for page in pages if not page.run]
    before = dict(zip((page.file for page in lectures[1:]), lectures, strict=False))
    after = dict(zip((page.file for page in lectures), lectures[1:], strict=False))
    code_style = HtmlFormatter(nobackground=True).get_token_style_defs(".highlight")
    texts = {
        CONTENTS: render("contents.html", title=TITLE, lectures=lectures, others=others),
        "book.css": "\n".join([render("book.css"), *code_style, STYLE]),
        "book.js": f"{render('book.js')}\n{linked('player.js')}.then(start);\n",
    }
    for page in pages:
        neighbours = {"previous": before.get(page.file), "next": after.get(page.file)}
        texts[page.file] = render("page.html", title=page.title, page=page, **neighbours)
    return {Path(name): text.encode(errors="replace") for name, text in texts.items()}
