"""Whether six lines could have come from a right search, and if not, what is wrong with them."""

import re
from itertools import pairwise

from mazelab.course.marking.truth import UNBOUNDED, Truth
from mazelab.maze.maze import Room
from mazelab.searches import SEARCHES, TITLES
from mazelab.support.text import brief, counted

TITLE_WORDS = {  # a title must have one of its search's, and none of an earlier search's
    "ids": r"deepening|\bidd?f?s\b",
    "astar": r"\ba[ -]?(\*|star)",
    "best": r"best|greedy",
    "bfs": r"breadth|\bbfs\b",
    "dfs": r"depth|\bdfs\b",
}
FINDS_THE_SHORTEST = "bfs", "ids", "astar"
ROOM = re.compile(r"\(\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\)")
WHOLE = re.compile(r"(\d{1,18})(\.0+)?")


class Mistake(Exception):
    """The first thing that is wrong, in words for the student."""


def judge(output: str, search: str, file_name: str, truth: Truth) -> None:
    """Raise a Mistake unless the output is right. Spacing and line ends do not matter."""
    lines = [line.strip() for line in output.strip().splitlines()]
    if len(lines) != 5:
        raise Mistake(
            f"It printed {counted(len(lines), 'line')}, where five and an empty one are wanted."
            " Anything else belongs on standard error."
        )
    name, title, rooms, length, expanded = lines
    if name != file_name:
        raise Mistake(f'Line 1 should be the file\'s name as given, not "{brief(name)}".')
    if _search_in(title) != search:
        raise Mistake(f'Line 2 should be "{TITLES[SEARCHES[search]]}", not "{brief(title)}".')
    if truth.shortest is None:
        if ROOM.search(rooms):
            raise Mistake('This maze has no path, so line 3 should be "No path".')
        _judge_count_with_no_path(_whole(expanded, line=5), search, truth)
        return
    path = _path(rooms)
    _judge_path(path, truth)
    steps = len(path) - 1
    if _whole(length, line=4) != steps:
        raise Mistake(f"Line 4 is {length}, but the path on line 3 has {counted(steps, 'step')}.")
    if search in FINDS_THE_SHORTEST and steps != truth.shortest:
        raise Mistake(f"The path has {steps} steps, but the shortest has {truth.shortest}.")
    _judge_count(_whole(expanded, line=5), search, path, truth)


def _search_in(title: str) -> str | None:
    named = (search for search, words in TITLE_WORDS.items() if re.search(words, title.lower()))
    return next(named, None)


def _whole(text: str, line: int) -> int:
    if not (number := WHOLE.fullmatch(text)):
        raise Mistake(f'Line {line} should be a whole number alone, not "{brief(text)}".')
    return int(number[1])


def _path(line: str) -> list[Room]:
    if not ROOM.search(line):
        raise Mistake(f'This maze has a path, but line 3 has no room like (0,0): "{brief(line)}".')
    if rest := ROOM.sub("", line).strip():
        raise Mistake(f'Line 3 should hold only rooms and spaces, but it has "{brief(rest)}".')
    return [(int(x), int(y)) for x, y in ROOM.findall(line)]


def _judge_path(path: list[Room], truth: Truth) -> None:
    fault = _fault_in(path, truth)
    if fault and not _fault_in(path[::-1], truth):
        raise Mistake("The path is backwards: it should run from the entrance to the exit.")
    if fault and not _fault_in([room[::-1] for room in path], truth):
        raise Mistake("The path has x and y swapped: a room is (column,row).")
    if fault:
        raise Mistake(fault)


def _fault_in(path: list[Room], truth: Truth) -> str | None:
    if path[0] != truth.entrance:
        return f"The path begins at {_text(path[0])}, but the entrance is {_text(truth.entrance)}."
    seen = {path[0]}
    for u, v in pairwise(path):
        if v not in truth.doors[u]:
            return f"The path steps from {_text(u)} to {_text(v)}, but no door joins them."
        if v in seen:
            return f"The path comes to {_text(v)} twice."
        seen.add(v)
    if path[-1] != truth.exit:
        return f"The path ends at {_text(path[-1])}, but the exit is {_text(truth.exit)}."
    return None


def _judge_count(count: int, search: str, path: list[Room], truth: Truth) -> None:
    if search == "dfs":
        _expect(count, truth.depth_first_counts(path), "a depth-first search that finds this path")
    elif search == "bfs":
        _expect(count, truth.breadth_first_counts(), "breadth-first search")
    elif search == "ids":
        _expect(count, truth.deepening_counts(), "iterative deepening, over all its rounds,")
    elif search == "best":
        counts = truth.best_first_counts(path)
        if not counts:
            raise Mistake(
                "Best-first search cannot find this path. By always taking the room that looks"
                " nearest to the exit, it gets there another way first."
            )
        _expect(count, counts, "a best-first search that finds this path")
    elif count in truth.astar_counts_with_any_ties():
        _expect(count, {truth.astar_count}, "A* with ties broken by the assignment's formula")
    else:
        _expect(count, {truth.astar_count}, "A*")


def _judge_count_with_no_path(count: int, search: str, truth: Truth) -> None:
    if search == "ids":
        _expect(count, truth.deepening_counts(), "iterative deepening, over all its rounds,")
    else:
        _expect(count, {truth.expandable}, "a search that tries every room that it can reach")


def _expect(count: int, counts: range | set[int], who: str) -> None:
    if count in counts:
        return
    if len(counts) == 1:
        right = f"{min(counts):,}"
    elif isinstance(counts, set):
        nearest = min(counts, key=lambda other: abs(other - count))
        right = f"the path's rooms and whole side branches; the nearest such count is {nearest:,}"
    elif counts.stop == UNBOUNDED:
        right = f"at least {counts.start:,}"
    else:
        right = f"from {counts[0]:,} to {counts[-1]:,}"
    hint = " The exit does not count as expanded." if count - 1 in counts else ""
    raise Mistake(f"Line 5 says {count:,} expanded, but here {who} expands {right}.{hint}")


def _text(room: Room) -> str:
    return f"({room[0]},{room[1]})"
