"""Building the site: what it publishes, and how it takes the place of an earlier one."""

import os
import shutil
from collections import Counter
from collections.abc import Callable, Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from nbformat.v4 import new_markdown_cell, new_notebook

from mazelab.course import workbook
from mazelab.course.cells import read_notebook
from mazelab.course.site import book, lite
from mazelab.course.site.players import replace_live_outputs, run_notebook
from mazelab.course.workbook import Files, add_missing, files_in
from mazelab.support.errors import UsageError

# Whatever else lies in a lecturer's workbook stays private.
PUBLISHED = (
    "ASSIGNMENT.md",
    "mazes/*",
    "notebooks/*.ipynb",
    "notebooks/*.md",
    "notebooks/images/*",
    "notebooks/part_b/*",
)
RECORD = ".mazelab-site"  # lists what the last build put in the folder, which the next replaces


def build_site(
    source: Path, out: Path, student: bool, pyodide: Path | None, report: Callable[[str], None]
) -> None:
    """Build from the workbook in `source`. `out` is not touched until the whole site is made."""
    lite.packages_of(pyodide)  # so that a wrong folder is refused before the long work
    files = published_files(source, student)
    pages = {name: page for name in sorted(files) if (page := book.page_file(name))}
    _refuse_clashes([book.CONTENTS, *pages.values()])
    _refuse_to_replace(out, [book.CONTENTS, lite.FOLDER, *pages.values()])
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, "workbook")
        site = Path(scratch, "site")
        add_missing(copy, files)  # the notebooks run there, as they may write files
        made = []
        for name in pages:
            report(name.as_posix())
            made.append(_page(copy, name, files))
        add_missing(site, book.book_files(made))
        report("JupyterLite")
        lite.write_lite(site, files, pyodide)
        _put_in_place(site, out)


def published_files(source: Path, student: bool) -> Files:
    files = files_in(workbook.HANDOUT, "ASSIGNMENT.md") | files_in(source, *PUBLISHED)
    for name in list(files):
        if student and workbook.is_model_work(name):
            del files[name]
        elif student and name.suffix == ".ipynb":
            files[name] = workbook.as_homework(source / name, has_own_mazes=False)
        elif name.suffix == ".ipynb":
            read_notebook(source / name)  # refuses a broken one, by its real name
    return files


def _page(copy: Path, name: Path, files: Files) -> book.Page:
    if name.suffix == ".md":
        text = files[name].decode("utf-8-sig", errors="replace")
        notebook = new_notebook(cells=[new_markdown_cell(text)])
    else:
        notebook = run_notebook(copy / name, scratch=copy.parent)
        replace_live_outputs(notebook, lite.address_to_run(name))
    return book.make_page(name, notebook, files)


def _refuse_clashes(pages: list[str]) -> None:
    page, count = Counter(pages).most_common(1)[0]
    if count > 1:
        raise UsageError(
            f"two pages would be called {page}; rename {Path(page).stem} in notebooks/"
        )


def _last_build(out: Path) -> list[Path]:
    if not (out / RECORD).is_file():
        return []
    names = (out / RECORD).read_text("utf-8").splitlines()
    return [entry for entry in out.iterdir() if entry.name in names]


def _refuse_to_replace(out: Path, names: Collection[str]) -> None:
    if out.exists() and not out.is_dir():
        raise UsageError(f"{out} is a file, and the site needs a folder")
    for name in names:
        if os.path.lexists(out / name) and out / name not in _last_build(out):
            raise UsageError(f"{out / name} is not from an earlier site; choose another folder")


def _put_in_place(site: Path, out: Path) -> None:
    """All of the last build goes, so that no solution outlives a build with --student."""
    names = sorted(entry.name for entry in site.iterdir())
    _refuse_to_replace(out, names)
    out.mkdir(parents=True, exist_ok=True)
    for entry in _last_build(out):
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()
    (out / RECORD).write_text("".join(f"{name}\n" for name in names), "utf-8")
    for name in names:
        shutil.move(site / name, out / name)
    (out / ".nojekyll").touch()  # or GitHub Pages would leave some of the files out
