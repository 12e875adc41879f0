"""Finding places for the vertices of a graph that comes with none."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from mazelab.support.arrays import Array

WIDEST = 7.0  # no two vertices want to be further apart than this many edges' lengths
CLEAR = 0.5  # how far an edge should keep from a vertex that it only passes


@lru_cache(maxsize=32)
def spread_out(count: int, edges: tuple[tuple[int, int], ...], goal: int = 0) -> Array:
    """A point for each vertex, at least 1 apart in x or in y, from vertex 0 on the left to `goal`.

    Distances on the page are pulled towards distances in the graph, and vertices are pushed
    off one another and off the edges. Of several tries, the least tangled wins.
    """
    if not edges:
        return np.stack([np.arange(count, dtype=float), np.zeros(count)], axis=1)
    a, b = np.array(edges).T
    if sorted(b.tolist()) == list(range(1, count)):
        return _as_tree([-1, *a[b.argsort()].tolist()])
    hops = np.where(np.eye(count), 0, WIDEST)
    hops[a, b] = hops[b, a] = 1
    for via in range(count):
        hops = np.minimum(hops, hops[:, [via]] + hops[[via], :])
    rng = np.random.RandomState(0)
    tries = [_settle(rng.normal(size=(count, 2)), hops, a, b, goal) for _ in range(2 + 80 // count)]

    def score(points: Array) -> float:
        x = points[:, 0]
        astray = max(0, x[0] + 0.7 - x[1:].min())
        if goal:
            astray += max(0, np.delete(x, goal).max() + 0.7 - x[goal])
        return _tangle(points, a, b) + 3 * astray

    points = min((p / _gaps(p).min() for p in tries), key=score)
    points = _untangle(points, score, min(600, 2_000_000 // (len(a) * count)), rng)
    return points - points.min(axis=0)


def _as_tree(parents: list[int]) -> Array:
    """From the top down, unless it is too tall for that."""
    points = tree(parents)
    depth, breadth = points.max(axis=0)
    return points[:, ::-1] if depth <= 5 and breadth else points


def _settle(points: Array, hops: Array, a: Array, b: Array, goal: int) -> Array:
    weight = np.where(hops > 0, 1 / np.maximum(hops, 1) ** 2, 0)
    wanted = hops * max(1, np.sqrt(len(a) / len(points)) * 1.1)  # a dense graph needs more room
    for turn in range(140):
        apart = points[:, None] - points[None, :]
        distance = np.hypot(*apart.T) + 1e-9
        pull = (weight * (wanted / distance - 1))[..., None] * apart
        move = pull.sum(axis=1) / weight.sum(axis=1)[:, None]
        if turn > 70:
            crowding = np.maximum(0, 1 - _gaps(points)) / distance
            away, gap = _from_edges(points, a, b)
            shove = (np.maximum(0, CLEAR - gap) / (gap + 1e-9))[..., None] * away
            move = (
                0.08 * move + 0.4 * (crowding[..., None] * apart).sum(axis=1) + 0.4 * shove.sum(1)
            )
            for end in a, b:
                np.add.at(move, end, -0.15 * shove.sum(axis=0))
        points = points + 0.9 * move
        between = np.delete(points[:, 0], [0, goal]) if len(points) > 2 else np.zeros(1)
        points[0, 0] = min(points[0, 0], between.min() - 0.8)
        if goal:
            points[goal, 0] = max(points[goal, 0], between.max() + 0.8)
        points[[0, goal], 1] += 0.2 * (points[:, 1].mean() - points[[0, goal], 1])
    return points


def _untangle(
    points: Array, score: Callable[[Array], float], tries: int, rng: np.random.RandomState
) -> Array:
    """Pulling cannot lift a vertex over an edge, so try setting single vertices down elsewhere."""
    best = score(points)
    for v in rng.randint(len(points), size=tries):
        moved = points.copy()
        moved[v] = points[rng.randint(len(points))] + rng.uniform(-2, 2, 2)
        if _gaps(moved).min() >= 0.999 and (new := score(moved)) < best - 0.3:
            points = moved
            best = new
    return points


def _gaps(points: Array) -> Array:
    return np.abs(points[:, None] - points[None, :]).max(axis=2) + 9 * np.eye(len(points))


def _from_edges(points: Array, a: Array, b: Array) -> tuple[Array, Array]:
    """The way from each edge to each vertex that is not one of its ends, and how far that is."""
    along = points[b] - points[a]
    offset = points[:, None] - points[a]
    share = (offset * along).sum(axis=2) / ((along**2).sum(axis=1) + 1e-9)
    away = offset - share.clip(0, 1)[..., None] * along
    vertex = np.arange(len(points))[:, None]
    return away, np.hypot(away[..., 0], away[..., 1]) + 9 * ((vertex == a) | (vertex == b))


def _tangle(points: Array, a: Array, b: Array) -> float:
    """Crossings, edges that graze a vertex, and sprawl, as one score."""
    along = points[b] - points[a]
    offset = points[:, None] - points[a]
    side = np.sign((offset[..., 0] * along[:, 1] - offset[..., 1] * along[:, 0]).round(9))
    straddles = side[a] * side[b] < 0
    grazes = (_from_edges(points, a, b)[1] < 0.7 * CLEAR).sum()
    sprawl = np.ptp(points, axis=0) @ (0.5, 1.5) + 0.2 * np.hypot(*along.T).sum()
    return 1.5 * (straddles & straddles.T).sum() + 5 * grazes + sprawl


def tree(parents: list[int]) -> Array:
    """(depth, breadth) for each vertex of a forest. A root's parent is -1; leaves are 1 apart."""
    children: list[list[int]] = [[] for _ in range(len(parents) + 1)]
    for v, parent in enumerate(parents):
        children[parent].append(v)
    points = np.zeros((len(parents), 2))
    order = []
    waiting = children[-1][::-1]
    leaves = 0
    while waiting:
        order.append(v := waiting.pop())
        points[v] = (points[parents[v], 0] + 1 if parents[v] >= 0 else 0), leaves
        leaves += not children[v]
        waiting += children[v][::-1]
    for v in reversed(order):
        if children[v]:
            points[v, 1] = (points[children[v][0], 1] + points[children[v][-1], 1]) / 2
    return points


def keep_apart(wanted: Array, gap: float, width: float) -> Array:
    """Places from 0 to `width`, in the order given, as near those wanted as this gap allows."""
    ramp = gap * np.arange(len(wanted))
    slack = wanted - ramp
    rightwards = np.maximum.accumulate(slack)
    leftwards = np.minimum.accumulate(slack[::-1])[::-1]
    return ((rightwards + leftwards) / 2).clip(0, width - ramp[-1]) + ramp


def folded(points: Array, widest: float) -> Array:
    """A long, thin layout that is too wide is bent into a U, so that it runs back underneath."""
    width, height = points.max(axis=0)
    if width <= widest or height > 2.5:
        return points
    x = np.sort(points[:, 0])
    middles = (x[:-1] + x[1:]) / 2
    crease = middles[(np.abs(middles - width / 2) - 3 * np.diff(x)).argmin()]  # in a gap
    is_beyond = points[:, 0] > crease
    bent = np.where(is_beyond[:, None], (2 * crease, 2 * height + 1.2) - points, points)
    return bent - bent.min(axis=0)
