"""Part B's experiment: five searches on each of some maze files, and the hand-in made from it."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from mazelab.course.report import six_lines, text_picture
from mazelab.maze.maze import Maze
from mazelab.solving import Result, solve
from mazelab.support.errors import MazeError, UsageError
from mazelab.support.files import AnyPath, write_files
from mazelab.support.progress import Progress
from mazelab.support.spreadsheet import csv_file
from mazelab.support.text import counted

FIVE = "dfs", "bfs", "ids", "best", "astar"
THIRTEEN = [f"bigmaze{i}.txt" for i in range(1, 11)] + [f"nocycles{i}.txt" for i in (1, 2, 3)]


def maze_files(folder: AnyPath) -> list[Path]:
    """The .txt files in a folder, with maze2 before maze10."""

    def order(file: Path) -> list[str]:
        return [
            part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", file.name)
        ]

    files = [f for f in Path(folder).iterdir() if f.suffix.lower() == ".txt" and f.name[0] != "."]
    if not files:
        raise UsageError(f"{folder}: there are no .txt files in this folder")
    return sorted(files, key=order)


class Experiment:
    """The five searches on some maze files, on one, or on those in a folder.

    `results[name][search]` is a Result. A name is the file's, with its folder if two files share
    it. `faults` says why any file could not be read.
    """

    def __init__(self, files: AnyPath | Iterable[AnyPath]) -> None:
        if isinstance(files, str | os.PathLike):
            files = maze_files(files) if os.path.isdir(files) else [files]
        self.results: dict[str, dict[str, Result]] = {}
        self.faults: list[str] = []
        paths = _by_name([Path(file) for file in files])
        with Progress("Part B", "mazes", len(paths)) as progress:
            for done, (name, path) in enumerate(paths.items(), 1):
                try:
                    self.results[name] = _five_results(path)
                except MazeError as error:
                    self.faults.append(str(error))
                progress.update(done)

    def figures(self, figure: Callable[[Result], Any]) -> list[dict[str, Any]]:
        """A row for each maze, with this figure of each search."""
        return [
            {"maze": name} | {search: figure(result) for search, result in results.items()}
            for name, results in self.results.items()
        ]

    def ratios(self, figure: str, to: str) -> dict[str, dict[str, float]]:
        """Each "length" or "expanded" as a multiple of that of the search `to`."""
        return {
            name: {s: getattr(r, figure) / getattr(results[to], figure) for s, r in results.items()}
            for name, results in self.results.items()
        }

    def hand_in(self) -> dict[str, bytes]:
        """The contents of `results`, of the pictures and of the table, by file name."""
        outputs = []
        pictures = {}
        rows: list[list[object]] = [["maze", "rooms", "search", "length", "expanded"]]
        for name, results in self.results.items():
            for search, result in results.items():
                outputs.append(six_lines(name, result))
                pictures[_picture_name(search, name)] = text_picture(result).encode()
                rows.append([name, result.subject.size, search, result.length, result.expanded])
        return {"results": os.fsencode("".join(outputs)), **pictures, "figures.csv": csv_file(rows)}

    def write(self, folder: AnyPath) -> None:
        """Replace the hand-in in this folder, or else leave it as it was. Other files stay."""
        files = self.hand_in()
        outdated = _earlier_pictures(Path(folder)) - files.keys()
        write_files({Path(folder, name): data for name, data in files.items()})
        for name in outdated:
            Path(folder, name).unlink(missing_ok=True)

    def __repr__(self) -> str:
        mazes = len(self.results)
        return "\n".join([f"{len(FIVE) * mazes} runs on {counted(mazes, 'maze')}", *self.faults])


def _five_results(path: Path) -> dict[str, Result]:
    maze = Maze.load(path)
    try:
        return {search: solve(maze, search) for search in FIVE}
    except (MazeError, UsageError) as error:  # it was read, but lacks an entrance or an exit
        raise MazeError(f"{path}: {error}") from None


def _by_name(paths: list[Path]) -> dict[str, Path]:
    """Each file under its name, with as many of its folders as tell it from its namesakes."""
    folders = defaultdict(list)
    for path in paths:
        folders[path.name].append(os.path.abspath(path.parent))
    return {
        Path(os.path.relpath(path, os.path.commonpath(folders[path.name]))).as_posix(): path
        for path in paths
    }


def _picture_name(search: str, maze: str) -> str:
    path = PurePosixPath(maze)
    return str(path.parent / f"{search}-{path.name}")


def _earlier_pictures(folder: Path) -> set[str]:
    """The pictures that go with the `results` in this folder, where every sixth line is a maze."""
    try:
        mazes = os.fsdecode((folder / "results").read_bytes()).splitlines()[::6]
    except FileNotFoundError:
        return set()
    inside = [maze for maze in mazes if not Path(maze).anchor and ".." not in Path(maze).parts]
    names = {_picture_name(search, maze) for maze in inside for search in FIVE}
    return {name for name in names if os.path.isfile(folder / name)}
