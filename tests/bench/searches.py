"""Warm searches beside the peers. Every graph is built beforehand, and every answer is checked."""

from itertools import pairwise

import igraph
import networkx as nx
import numpy as np
import rustworkx as rx
from scipy.sparse import csgraph, csr_array

from mazelab import Maze, generate, solve
from mazelab.maze.plan import Plan
from tests.bench.timing import best_of, duration, row, table, times

PEERS = "networkx", "igraph", "rustworkx", "scipy"
SEED = 2027


def corridor(side):
    plan = Plan(generate(side, side, cycles=1))
    plan.south[:] = True
    plan.south[0, -1, ::2] = plan.south[0, 0, 1::2] = False
    return plan.maze()


KINDS = {
    "tree": lambda side: generate(side, side, 0, SEED),
    "cycles": lambda side: generate(side, side, 0.3, SEED),
    "open floor": lambda side: generate(side, side, 1, SEED),
    "corridor": corridor,
    "portals": lambda side: generate(side, side, 0.05, SEED, portals=4),
    "knock 5": lambda side: generate(side, side, 0, SEED + 1),
}
CASES = [(10, "cycles"), (40, "cycles"), *((s, k) for s in (300, 1000) for k in KINDS)]
CASES += [(3000, "tree"), (3000, "cycles")]


def matrix_of(graph):
    steps, first = np.asarray(graph.steps, np.int32), np.asarray(graph.first, np.int32)
    weights = np.ones(len(steps))
    if graph.knock:
        weights[:] = [graph.cost(u, v) for u in range(graph.size) for v in graph.neighbors(u)]
    return csr_array((weights, steps, first))


def peers_on(maze, knock):
    """For each search, each peer's way to get the vertices from the entrance to the exit."""
    space = maze.space(knock=knock)
    graph, start, (goal,) = space.graph, space.start, space.graph.goals
    matrix = matrix_of(graph)

    def walk(parent):
        path = [goal]
        while path[-1] != start:
            path.append(parent[path[-1]])
        return path[::-1]

    jobs = {"bfs": {}, "astar": {}, "dijkstra": {}}
    jobs["bfs"]["scipy"] = lambda: walk(csgraph.breadth_first_order(matrix, start)[1].data)
    jobs["dijkstra"]["scipy"] = lambda: walk(csgraph.dijkstra(matrix, True, start, True)[1].data)
    if maze.size > 10**6:  # the others take minutes and many gigabytes
        return jobs
    pairs = matrix.tocoo()
    edges = list(zip(pairs.row.tolist(), pairs.col.tolist(), pairs.data.tolist(), strict=True))
    estimates = list(graph.estimates)
    by_nx, by_rx = nx.DiGraph(), rx.PyDiGraph()
    by_nx.add_weighted_edges_from(edges)
    by_rx.add_nodes_from(range(maze.size))
    by_rx.add_edges_from(edges)
    by_ig = igraph.Graph(maze.size, [edge[:2] for edge in edges], directed=True)
    weights = pairs.data.tolist()

    def nx_bfs():
        parent = {}
        for u, v in nx.bfs_edges(by_nx, start):
            parent[v] = u
            if v == goal:
                return walk(parent)

    def rx_astar(guesses):
        return list(rx.astar_shortest_path(by_rx, start, goal.__eq__, float, guesses.__getitem__))

    jobs["bfs"] |= {"networkx": nx_bfs, "igraph": lambda: by_ig.get_shortest_path(start, goal)}
    jobs["astar"] = {
        "networkx": lambda: nx.astar_path(by_nx, start, goal, lambda u, _: estimates[u]),
        "rustworkx": lambda: rx_astar(estimates),
    }
    jobs["dijkstra"] |= {
        "igraph": lambda: by_ig.get_shortest_path(start, goal, weights),
        # Its dijkstra_shortest_paths keeps a path for every vertex, which no memory here holds.
        "rustworkx": lambda: rx_astar([0] * maze.size),
    }
    return jobs


def measure(maze, search, knock, jobs):
    result, graph = solve(maze, search, knock=knock), maze.graph(knock)
    ours, ratios = best_of(lambda: solve(maze, search, knock=knock).path), {}
    for name, job in jobs.items():
        path, ratios[name] = job(), best_of(lambda job=job: maze.rooms(job())) / ours
        if search == "bfs":
            assert len(path) == len(result.path)
        else:
            assert sum(graph.cost(*step) for step in pairwise(path)) == result.length
    return duration(ours), *(times(ratios[name]) if name in ratios else "" for name in PEERS)


def run():
    solve(generate(300, 300), "bfs")  # once the compiler is loaded, smaller mazes use it too
    rows = {"bfs": [], "astar": [], "dijkstra": []}
    for side, kind in CASES:
        maze, knock = KINDS[kind](side), 5 if kind.startswith("knock") else None
        for search, jobs in peers_on(maze, knock).items():
            rows[search].append((f"{side}×{side}", kind, *measure(maze, search, knock, jobs)))
    for search, lines in rows.items():
        kept = [i for i in range(7) if any(line[i] for line in lines)]
        headings = "maze", "kind", "mazelab", *PEERS
        table(f"A warm `solve` with `{search}`", *(headings[i] for i in kept))
        for line in lines:
            row(*(line[i] for i in kept))


def profile():
    headings = (
        "laying out the graph",
        "the search",
        "its path as rooms",
        "the search, for each room",
    )
    table("Where the time of `bfs` goes", "maze", "kind", *headings)
    for side, kind in (40, "cycles"), (950, "cycles"), (3000, "cycles"), (1000, "corridor"):
        row(f"{side}×{side}", kind, *parts_of_a_search(KINDS[kind](side)))


def parts_of_a_search(maze):
    result, search = solve(maze, "bfs"), best_of(lambda: solve(maze, "bfs"))
    layout = best_of(lambda: Maze(maze.east, maze.south, maze.marks).graph())
    rooms = best_of(lambda: maze.rooms(result.vertices))
    return *map(duration, (layout, search, rooms)), f"{1e9 * search / result.expanded:.0f} ns"
