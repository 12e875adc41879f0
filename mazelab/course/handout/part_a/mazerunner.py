"""Part A. Run it as: python3 mazerunner.py ALG -input FILE

The command line and the printing are done. Put your own code in place of each `raise`.
"""

import argparse

Room = tuple[int, int]  # (x, y): column, then row
Found = tuple[list[Room], int]  # the path, or [] if there is none, and the rooms expanded


class Maze:
    """Has a `width`, a `height`, an `entrance` and an `exit`."""

    def __init__(self, text: str) -> None:
        """Room (x, y) is character 2x + 1 of line 2y + 1 of the picture, counting from 0."""
        raise NotImplementedError("read the maze")

    def neighbors(self, room: Room) -> list[Room]:
        raise NotImplementedError("list the rooms that are one step away")


def dfs(maze: Maze) -> Found:
    raise NotImplementedError("depth-first search")


def bfs(maze: Maze) -> Found:
    raise NotImplementedError("breadth-first search")


def ids(maze: Maze) -> Found:
    raise NotImplementedError("iterative deepening")


def best(maze: Maze) -> Found:
    raise NotImplementedError("best-first search")


def astar(maze: Maze) -> Found:
    raise NotImplementedError("A*")


SEARCHES = {
    "dfs": ("Depth-First Search", dfs),
    "bfs": ("Breadth-First Search", bfs),
    "ids": ("Iterative Deepening Search", ids),
    "best": ("Best-First Search", best),
    "astar": ("A* Search", astar),
}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("search", choices=SEARCHES)
    parser.add_argument("-input", required=True)
    asked = parser.parse_args()
    title, search = SEARCHES[asked.search]
    with open(asked.input) as file:
        path, expanded = search(Maze(file.read()))

    print(asked.input)
    print(title)
    print(" ".join(f"({x},{y})" for x, y in path) if path else "No path")
    print(len(path) - 1 if path else "inf")
    print(expanded)
    print()


if __name__ == "__main__":
    main()
