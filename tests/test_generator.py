import hashlib
import math
from collections import Counter
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazelab import Maze, MazeError, UsageError, generate, play_generation, solve
from mazelab.cli import mazegen
from mazelab.maze import generator
from mazelab.maze.carving.floor import Floor
from mazelab.maze.carving.wilson import wilson
from mazelab.views import carving, forest
from mazelab.views.forest import final_forest, tree_height
from tests.oracle import as_networkx

sides, seeds = st.integers(1, 12), st.integers(0, 2**70)
algorithms = st.sampled_from(generator.ALGORITHMS)


@given(st.integers(2, 12), sides, st.floats(0, 1), seeds, algorithms)
def test_a_maze_is_a_tree_plus_the_share_of_walls_asked_for(width, height, cycles, seed, name):
    graph = as_networkx(generate(width, height, cycles, seed, algorithm=name))[0].to_undirected()
    spare = round(cycles * (width - 1) * (height - 1))
    assert nx.is_connected(graph) and graph.number_of_edges() == width * height - 1 + spare


def test_a_seed_gives_the_same_maze_plain_or_compiled():
    compiled = generator.Recipe(30, 20, 0.1, 7).make(large=1)
    assert generate(30, 20, 0.1, 7) == compiled != generate(30, 20, 0.1, 8)
    assert generate(30, 20) != generate(30, 20)


@given(
    st.integers(5, 9),
    st.integers(1, 3),
    st.integers(1, 3),
    st.integers(0, 3),
    st.integers(0, 3),
    seeds,
    algorithms,
)
def test_every_mix_of_features_can_be_solved(side, floors, exits, portals, trapdoors, seed, name):
    features = {"floors": floors, "exits": exits, "portals": portals, "trapdoors": trapdoors}
    maze = generate(side + 2, side + 3, seed=seed, algorithm=name, mud=0.3, **features)
    assert (maze.floors, len(maze.exits), len(maze.portals), len(maze.falls())) == (
        *features.values(),
    )
    assert solve(Maze.parse(str(maze))).length < math.inf


@pytest.mark.parametrize("floors", [2, 3, 4])
def test_the_smallest_towers_can_be_solved(floors):
    assert solve(generate(2, 1, floors=floors)).length == 2 * floors - 1


@pytest.mark.parametrize(
    ("size", "options", "message"),
    [
        ((1, 1), {}, "at least two rooms"),
        ((0, 5), {}, "width must be"),
        ((10**12, 10**12), {}, "free memory"),
        ((5, 5), {"cycles": 10}, "share from 0 to 1"),
        ((5, 5), {"cycles": math.nan}, "share from 0 to 1"),
        ((5, 5), {"mud": 30}, "mud must be a share"),
        ((100_000, 2), {"algorithm": "wilson"}, "walks take too long"),
        ((2, 2), {"portals": 2}, "need 6 rooms"),
        ((50, 50), {"portals": 52}, "only 51 portals"),
        ((5, 1), {"trapdoors": 1}, "without blocking"),
    ],
)
def test_what_cannot_be_made_is_refused(size, options, message):
    with pytest.raises(MazeError, match=message):
        generate(*size, **options)


def test_each_trick_lowers_the_trees():
    neither, compressed, weighted, both = (
        tree_height(final_forest(30, 30, weighted=w, compress=c))
        for w in (False, True)
        for c in (False, True)
    )
    assert both <= weighted <= math.log2(900) and 3 * compressed < neither


def test_the_slides_knock_down_one_wall_fewer_than_there_are_rooms():
    assert play_generation(5, 4).text.startswith("19 of 31 walls fall")


def test_shuffling_in_piles_keeps_every_wall_and_favours_no_place(monkeypatch):
    monkeypatch.setattr(generator, "PILE", 3)
    rng, shape = generator.new_rng(0), (1, 3, 3)
    orders = [generator.shuffled_walls(shape, rng).tolist() for _ in range(1200)]
    assert all(sorted(order) == sorted(set(orders[0])) for order in orders)
    places = Counter(order.index(0) for order in orders)
    assert len(places) == 12 and 70 < min(places.values()) <= max(places.values()) < 130


@pytest.mark.parametrize(
    ("arguments", "options", "digest"),
    [
        ((7, 5, 0, 0), {}, "74544d3b9f25d1bc"),
        ((30, 20, 0.1, 7), {}, "fbb59bbe69e57590"),
        (
            (12, 8, 0.3, 2**70),
            {"floors": 2, "exits": 2, "portals": 3, "trapdoors": 2},
            "22939860a87f3851",
        ),
        ((600, 500, 0.01, 1), {}, "0d8d332328d43e57"),
    ],
)
def test_a_seed_means_the_same_maze_in_every_release(arguments, options, digest):
    text = str(generate(*arguments, **options))
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


def test_an_unknown_algorithm_is_refused_with_the_choices():
    with pytest.raises(UsageError, match="uptrees, backtracker, prim, wilson"):
        generate(5, 5, algorithm="eller")


def test_wilson_makes_each_of_the_192_mazes_of_3_by_3_equally_often():
    floor = Floor(3, 3, generator.new_rng(0))
    made = Counter(frozenset(map(frozenset, wilson(floor, 4))) for _ in range(192 * 50))
    assert len(made) == round(nx.number_of_spanning_trees(nx.grid_2d_graph(3, 3))) == 192
    chi_squared = sum((count - 50) ** 2 / 50 for count in made.values())
    assert chi_squared < 257  # passed by 999 in 1,000 fair samples


def test_each_algorithm_has_its_own_share_of_dead_ends():
    def dead_ends(name):
        graph = generate(60, 60, seed=1, algorithm=name).graph()
        return sum(len(graph.neighbors(u)) == 1 for u in range(3600)) / 3600

    shares = {"backtracker": 0.10, "wilson": 0.29, "uptrees": 0.31, "prim": 0.36}
    assert {name: dead_ends(name) for name in shares} == pytest.approx(shares, abs=0.02)


def is_mud(maze):
    return np.isin(maze.marks, list(b"23456789"))


@given(st.floats(0, 0.45), st.floats(0.45, 0.9), seeds, algorithms)
def test_more_mud_covers_less_mud_and_keeps_the_walls(less, more, seed, name):
    dry, damp, wet = (
        generate(15, 10, 0.2, seed, portals=2, mud=share, algorithm=name)
        for share in (0, less, more)
    )
    assert (is_mud(damp).sum(), is_mud(wet).sum()) == (round(150 * less), round(150 * more))
    assert (wet.marks >= damp.marks).all()
    assert Maze(wet.east, wet.south, np.where(is_mud(wet), ord(" "), wet.marks)) == dry


def test_mud_lies_in_patches_of_every_depth():
    maze = generate(60, 60, seed=0, mud=0.2)
    mud = is_mud(maze)[0]
    assert set(maze.marks[0][mud].tobytes()) == set(b"23456789")
    assert (mud[1:] & mud[:-1]).sum() > 0.7 * mud.sum()  # scattered, it would be 0.2


def test_mazegen_prints_what_generate_makes(capfd):
    assert mazegen.main(["9", "6", "-seed", "4", "-mud", "0.3", "-algorithm", "Prim"]) == 0
    assert capfd.readouterr().out == str(generate(9, 6, seed=4, mud=0.3, algorithm="prim"))


@pytest.mark.parametrize("name", generator.ALGORITHMS)
@pytest.mark.parametrize("size", [(6, 5), (2, 1), (1, 7)])
def test_a_play_ends_in_the_maze_that_generate_gives(name, size, monkeypatch):
    drawn, scene = [], forest.MazeScene

    def watched(maze, *arguments, **options):
        drawn.append(maze)
        return scene(maze, *arguments, **options)

    monkeypatch.setattr(forest, "MazeScene", watched)
    monkeypatch.setattr(carving, "MazeScene", watched)
    play_generation(*size, 3, algorithm=name)
    assert drawn[0].east.all() and drawn[0].south.all()
    assert drawn[-1] == generate(*size, seed=3, algorithm=name)


def test_the_walk_that_is_shown_is_the_one_that_wilson_digs():
    steps = list(carving.STEPS["wilson"](carving.WatchedFloor(6, 6, generator.new_rng(0))))
    assert any("loop" in step.caption for step in steps)
    for before, step in pairwise(steps):
        if step.falls:
            assert step.rooms[0] == before.frontier[0]
            assert list(step.rooms[1:]) == step.frontier[:1] or not step.frontier


def shapes_in(shapes):
    for shape in shapes:
        yield from shapes_in(shape["shapes"]) if shape["is"] == "group" else [shape]


def test_the_last_slide_counts_the_fallen_walls():
    drawing, _ = play_generation(5, 4, seed=1).slides[-1]
    assert any("Walls fallen: 19" in shape.get("text", "") for shape in shapes_in(drawing.shapes))


def test_a_tall_tree_leaves_room_for_every_arrow():
    up = final_forest(6, 4, weighted=False, compress=False)
    discs = [shape for shape in forest._trees(up, [0] * 24).shapes if shape["is"] == "box"]
    gaps = [discs[v]["y"] - discs[u]["y"] - discs[v]["w"] for v, u in enumerate(up) if u >= 0]
    assert len(gaps) == 23 and min(gaps) > 12


def test_only_up_trees_take_their_tricks():
    with pytest.raises(UsageError, match="prim has no up-trees"):
        play_generation(4, 4, algorithm="prim", weighted=False)
