"""What a generator may ask: which rooms lie beside a room, and for a random choice."""

import random
from collections.abc import Generator, Sequence

import numpy as np

Walls = Generator[tuple[int, int], None, None]  # each wall that falls, as the rooms it parted


class Floor:
    """Rooms in rows and columns. Room (x, y) is vertex x * height + y."""

    def __init__(self, width: int, height: int, rng: np.random.RandomState) -> None:
        self.height = height
        self.size = width * height
        self.middle = width // 2 * height + height // 2
        # Python promises never to change this one method, so a seed keeps its maze.
        self._random = random.Random(rng.randint(2**31)).random

    def neighbors(self, u: int) -> list[int]:
        """The rooms beside u, whether or not a wall stands between."""
        height, beside = self.height, []
        if u >= height:
            beside.append(u - height)
        if u % height > 0:
            beside.append(u - 1)
        if u % height < height - 1:
            beside.append(u + 1)
        if u + height < self.size:
            beside.append(u + height)
        return beside

    def choose(self, choices: Sequence[int]) -> int:
        """One of these, each as likely as the next."""
        return choices[int(self._random() * len(choices))]
