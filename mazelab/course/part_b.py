"""Part B's experiment: five searches on each of some maze files, and the hand-in made from it."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from mazelab.course.report import six_lines, text_picture
from mazelab.maze.maze import Maze
from mazelab.solving import Result, solve
from mazelab.support.errors import MazeError, UsageError
from mazelab.support.files import AnyPath, write_file
from mazelab.support.progress import Progress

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
    """`results[file name][search]` is a Result. `faults` says why any file could not be read."""

    def __init__(self, files: Iterable[AnyPath]) -> None:
        self.results: dict[str, dict[str, Result]] = {}
        self.faults: list[str] = []
        paths = list(map(Path, files))
        with Progress("Part B", "mazes", len(paths)) as progress:
            for done, path in enumerate(paths, 1):
                try:
                    maze = Maze.load(path)
                    self.results[path.name] = {search: solve(maze, search) for search in FIVE}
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
        runs = [(n, s, r) for n, results in self.results.items() for s, r in results.items()]
        files = {"results": "".join(six_lines(name, result) for name, _, result in runs)}
        files |= {f"{search}-{name}": text_picture(result) for name, search, result in runs}
        table = io.StringIO()
        writer = csv.writer(table, lineterminator="\n")
        writer.writerow(["maze", "rooms", "search", "length", "expanded"])
        for name, search, result in runs:
            cell = "'" * name.lstrip().startswith(tuple("=+-@")) + name  # never a formula
            writer.writerow([cell, result.subject.size, search, result.length, result.expanded])
        files["figures.csv"] = table.getvalue()
        return {name: os.fsencode(text) for name, text in files.items()}

    def write(self, folder: AnyPath) -> None:
        Path(folder).mkdir(parents=True, exist_ok=True)
        for name, data in self.hand_in().items():
            write_file(Path(folder, name), data, overwrite=True)

    def __repr__(self) -> str:
        runs = f"{len(FIVE) * len(self.results)} runs on {len(self.results)} mazes"
        return "\n".join([runs, *self.faults])
