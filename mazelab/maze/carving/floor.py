"""What a generator may ask: which rooms lie beside a room, and for a random choice."""

import random
from collections.abc import Iterator, Sequence

Walls = Iterator[tuple[int, int]]  # each wall that falls, as the rooms on its two sides


class Floor:
    """Rooms in rows and columns. Room (x, y) is vertex x * height + y."""

    def __init__(self, width: int, height: int, seed: int) -> None:
        self.height = height
        self.size = width * height
        self.middle = width // 2 * height + height // 2
        self._random = random.Random(seed).random  # the one method that Python will never change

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
