"""A farmer must ferry a wolf, a goat and a cabbage from the west bank to the east."""

from functools import partial

from mazelab.creation import State
from mazelab.problems.mover import Mover
from mazelab.problems.problem import Problem
from mazelab.support.display import Pictured
from mazelab.support.errors import ProblemError
from mazelab.support.text import quoted

NAMES = "Farmer", "Wolf", "Goat", "Cabbage"
FARMER = 0  # a traveller is known by their place in NAMES, and in a state
LAB_ORDER = "WWWW WEWE WEWW WWEW WWWE EEEE EWEW EWEE EEWE EEEW"  # the lab numbers these from 1


class Banks(str, Pictured):
    """Where the farmer, wolf, goat and cabbage are: W or E for each, as in "EWEW"."""

    __slots__ = ()


def danger(banks: str) -> str | None:
    """What gets eaten, if anything does."""
    farmer, wolf, goat, cabbage = tuple(banks)
    if wolf == goat != farmer:
        return "the wolf eats the goat"
    if goat == cabbage != farmer:
        return "the goat eats the cabbage"
    return None


def cross(passenger: int, banks: str) -> str | None:
    """The banks after the farmer rows over with a passenger, who must be on his side."""
    if banks[passenger] != banks[FARMER]:
        return None
    other = "E" if banks[FARMER] == "W" else "W"
    return "".join(other if who in (FARMER, passenger) else at for who, at in enumerate(banks))


def cross_safely(passenger: int, banks: str) -> str | None:
    """A move: a crossing after which nothing is eaten."""
    after = cross(passenger, banks)
    return None if after is None or danger(after) else after


class FarmerMover(Mover):
    def __init__(self) -> None:
        passengers = enumerate(["Self", *NAMES[1:]])
        super().__init__(
            {f"Farmer Takes {name}": partial(cross_safely, i) for i, name in passengers}
        )

    def pack(self, state: State) -> str:
        banks = "".join(map(str, state)).upper() if isinstance(state, str | tuple | list) else ""
        if len(banks) != 4 or banks.strip("WE"):
            raise ProblemError(
                f"{quoted(state)} is not a state of the Farmer: give the bank, W or E, "
                'of the farmer, wolf, goat and cabbage, as in "EWEW"'
            )
        return banks

    def unpack(self, packed: str) -> Banks:
        return Banks(packed)


class FarmerProblem(Problem):
    def __init__(self, start: str = "WWWW", goal: str = "EEEE") -> None:
        super().__init__("Farmer, Wolf, Goat and Cabbage", start, goal, FarmerMover())
