"""Mud lies where the ground is lowest, and is deepest in the middle of each hollow."""

import numpy as np

from mazelab.maze.marks import BLANK, TERRAIN
from mazelab.support.arrays import Array

HOLLOWS = 6  # about so many fit along the side of a large maze
NARROWEST = 3  # rooms from one hollow to the next rise, in a small one


def add_mud(marks: Array, share: float, rng: np.random.RandomState) -> None:
    """Flood this share of the rooms. A larger share covers all that a smaller one does."""
    spacing = max(NARROWEST, marks[0].size ** 0.5 / HOLLOWS)
    ground = _hills(marks.shape, spacing, rng) + _hills(marks.shape, spacing / 2, rng) / 2
    blank = np.flatnonzero(marks == BLANK)
    lowest = blank[np.argsort(ground.ravel()[blank], kind="stable")][: round(share * marks.size)]
    for rooms, cost in zip(np.array_split(lowest, len(TERRAIN)), reversed(TERRAIN), strict=True):
        marks.flat[rooms] = cost


def _hills(shape: tuple[int, ...], spacing: float, rng: np.random.RandomState) -> Array:
    """A random height every `spacing` rooms, with smooth slopes between."""
    floors, width, height = shape
    ground = rng.random_sample((floors, int(width / spacing) + 3, int(height / spacing) + 3))
    for rooms in width, height:
        place = np.arange(rooms) / spacing + rng.random_sample()
        before = place.astype(int)
        along = (place - before)[:, None]
        along = along * along * (3 - 2 * along)  # level at each end
        ground = (ground[:, before] * (1 - along) + ground[:, before + 1] * along).mT
    return ground
