"""The views, checks and exports, in the kernel."""

import math
import random
import tempfile
import time
from statistics import median

import networkx as nx

from mazelab import (
    PuzzleProblem,
    RoadProblem,
    Sweep,
    check,
    check_heuristic,
    draw,
    generate,
    manhattan,
    race,
    solve,
    step_through,
    trace_table,
    view_3d,
    watch,
)
from tests.bench.searches import SEED
from tests.bench.timing import best_of, duration, row, table, times
from tests.students import bfs_with_dicts


def seed_changes():
    """Before the compiler is loaded, as in a lecture."""
    headings = "median", "slowest"
    table("A change of the seed at 40×40, in the kernel", "search", *headings)
    for search in "dfs", "bfs", "astar", "ids":
        controls, laps = watch(search=search).controls, []
        controls["width"].value = controls["height"].value = 40
        for seed in range(50, 75):
            began = time.process_time()
            controls["seed"].value = seed
            laps.append(time.process_time() - began)
        row(search, duration(median(laps)), duration(max(laps)))


def run():
    maze, large = generate(40, 25, 0.1, SEED), generate(200, 200, 0.1, SEED)
    solve(generate(250, 250))  # loads the compiler
    solid, player = view_3d(solve(generate(20, 12, 0.1, SEED, floors=2))), watch()

    def turn():
        solid.controls["turn"].value = -solid.controls["turn"].value

    with tempfile.TemporaryDirectory() as folder:
        jobs = {
            "`watch` on 1,000 rooms, to the live view": lambda: watch(maze).close(),
            "`race` of four on 1,000 rooms": lambda: race(maze).close(),
            "`draw` on 1,000 rooms": lambda: draw(maze).close(),
            "`step_through` on 1,000 rooms": lambda: step_through(maze, "astar").close(),
            "the picture that is stored after a view": player.stored_output,
            "turning the 3-D view of 480 rooms": turn,
            "a GIF of 24×15": lambda: player.save(f"{folder}/a.gif", overwrite=True),
            "`trace_table` on 100 rooms": lambda: trace_table(generate(10, 10, 0.1, SEED)),
            "`check` of a right BFS": lambda: check(bfs_with_dicts, like="bfs"),
            "`check_heuristic` on the 8-puzzle, again": lambda: check_heuristic(manhattan),
            "A* on the hardest 8-puzzle": lambda: solve(PuzzleProblem("567408321")),
            "`Sweep(63, 0, 10)`": lambda: Sweep(63, 0, 10),
            "`Sweep(80, 0, 10)`": lambda: Sweep(80, 0, 10),
        }
        table("Features, with the compiler loaded", "job", "time")
        for name, job in jobs.items():
            row(name, duration(best_of(job)))

    table("Searches in plain Python", "job", "mazelab", "beside", "times as fast")
    graph = large.graph()
    ours, bare = (
        best_of(lambda: solve(large, bfs_with_dicts)),
        best_of(lambda: bfs_with_dicts(graph, 0)),
    )
    row("a student's BFS, 200×200", duration(ours), "the bare function", times(bare / ours))
    for kind, rounding in ("whole", round), ("float", float):
        row(f"Dijkstra on 10,000 places, {kind} costs", *on_roads(road_network(100, rounding)))


def on_roads(roads):
    problem = RoadProblem(roads, min(roads), max(roads))
    ours = best_of(lambda: solve(problem, "dijkstra"))
    theirs = best_of(lambda: nx.dijkstra_path(roads, problem.start, problem.goal))
    return duration(ours), "networkx", times(theirs / ours)


def road_network(side, rounding):
    rng, roads = random.Random(SEED), nx.grid_2d_graph(side, side)
    places = {(x, y): (x + 0.7 * rng.random(), y + 0.7 * rng.random()) for x, y in roads}
    nx.set_edge_attributes(
        roads,
        {(a, b): rounding(100 * math.dist(places[a], places[b])) for a, b in roads.edges},
        "weight",
    )
    return roads
