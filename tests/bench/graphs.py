"""Making mazes, and growing the 8-puzzle's graph."""

import sys

import networkx as nx
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

from mazelab import PuzzleProblem, create_graph, generate
from tests.bench.commands import output
from tests.bench.timing import best_of, duration, row, table, times

PEAK = """
from mazelab import PuzzleProblem, create_graph
create_graph(PuzzleProblem())
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""


def puzzle_in_networkx():
    """The loop of `create_graph`, with tuples for boards."""
    start = (2, 8, 3, 1, 6, 4, 7, 0, 5)
    graph, stack = nx.DiGraph(), [start]
    while stack:
        board = stack.pop()
        y, x = divmod(blank := board.index(0), 3)
        for dx, dy in (0, 1), (0, -1), (1, 0), (-1, 0):
            if 0 <= x + dx < 3 and 0 <= y + dy < 3:
                tiles, place = list(board), blank + dx + 3 * dy
                tiles[blank], tiles[place] = tiles[place], 0
                if (after := tuple(tiles)) not in graph:
                    stack.append(after)
                graph.add_edge(board, after)
    assert len(graph) == 181_440


def run():
    table("Generating and growing", "job", "mazelab", "peer", "times as fast")
    for side in 10, 40, 300:  # mazelib takes many minutes over 1000×1000
        ours = best_of(lambda side=side: generate(side, side))
        theirs = best_of(lambda side=side: BacktrackingGenerator(side, side).generate())
        row(f"`generate({side}, {side})`", duration(ours), "mazelib", times(theirs / ours))
    ours = best_of(lambda: create_graph(PuzzleProblem()), seconds=3)
    peak = int(output(sys.executable, "-c", PEAK)) * 1024 / 1e6
    ratio = times(best_of(puzzle_in_networkx, seconds=5) / ours)
    row("the 8-puzzle's graph", f"{duration(ours)}, {peak:.0f} MB peak", "networkx", ratio)
