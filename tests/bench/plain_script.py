"""The peer of `mazerunner astar`: what one would write with networkx. It takes a clean file."""

import sys

import networkx as nx

with open(sys.argv[1]) as file:
    header, *lines = file.read().splitlines()
width, height = map(int, header.split())
graph, marked = nx.Graph(), {}
for y in range(height):
    for x in range(width):
        marked[lines[2 * y + 1][2 * x + 1]] = x, y
        if lines[2 * y + 1][2 * x + 2] == " ":
            graph.add_edge((x, y), (x + 1, y))
        if lines[2 * y + 2][2 * x + 1] == " ":
            graph.add_edge((x, y), (x, y + 1))
path = nx.astar_path(
    graph, marked["*"], marked["X"], lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1])
)
print(sys.argv[1], "A* Search", " ".join(f"({x},{y})" for x, y in path), len(path) - 1, sep="\n")
