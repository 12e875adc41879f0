import math
from collections import Counter

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazelab import Maze, MazeError, generate, play_generation, solve
from mazelab.maze import generator
from mazelab.views.forest import final_forest, tree_height
from tests.oracle import as_networkx

sides, seeds = st.integers(1, 12), st.integers(0, 2**70)


@given(st.integers(2, 12), sides, st.floats(0, 1), seeds)
def test_a_maze_is_a_tree_plus_the_share_of_walls_asked_for(width, height, cycles, seed):
    graph = as_networkx(generate(width, height, cycles, seed))[0].to_undirected()
    spare = round(cycles * (width - 1) * (height - 1))
    assert nx.is_connected(graph) and graph.number_of_edges() == width * height - 1 + spare


def test_a_seed_gives_the_same_maze_plain_or_compiled():
    assert generate(30, 20, 0.1, 7) == generate(30, 20, 0.1, 7, large=1) != generate(30, 20, 0.1, 8)
    assert generate(30, 20) != generate(30, 20)


@given(
    st.integers(5, 9),
    st.integers(1, 3),
    st.integers(1, 3),
    st.integers(0, 3),
    st.integers(0, 3),
    seeds,
)
def test_every_mix_of_features_can_be_solved(side, floors, exits, portals, trapdoors, seed):
    features = {"floors": floors, "exits": exits, "portals": portals, "trapdoors": trapdoors}
    maze = generate(side, side + 1, seed=seed, **features)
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
