"""A mover knows a problem's rules: the moves by name, and the state after each."""

from collections.abc import Callable, Iterable, Mapping

from mazelab.creation import State
from mazelab.support.errors import ProblemError
from mazelab.support.text import brief, quoted

Move = Callable[[State], State | None]


class Mover:
    """The moves, by name. Each takes a state and gives the next, or None if it is illegal there.

    >>> mover = Mover({"Double": lambda n: 2 * n if n < 50 else None})
    >>> mover.do_move("Double", 4), mover.do_move("Double", 64)
    (8, None)
    """

    def __init__(self, moves: Mapping[str, Move]) -> None:
        if not isinstance(moves, Mapping) or not all(map(callable, moves.values())):
            raise ProblemError('a Mover takes a dict of functions, such as {"Double": double}')
        self.moves = dict(moves)

    @property
    def move_names(self) -> list[str]:
        return list(self.moves)

    def do_move(self, name: str, state: State) -> State | None:
        """The state after this move, or None if the move is illegal."""
        after = self._make(name, self.pack(state))
        return None if after is None else self.unpack(after)

    def try_each_move(self, packed: State) -> dict[str, State | None]:
        """The packed state after each move, or None where it is illegal."""
        return {name: self._make(name, packed) for name in self.moves}

    def pack(self, state: State) -> State:
        """The state in the form that the moves work on. A subclass may use a quicker one."""
        if state is None:
            raise ProblemError("None cannot be a state, because it stands for an illegal move")
        if not _is_hashable(state):
            raise _unhashable("this", state)
        return state

    def unpack(self, packed: State) -> State:
        """The state in the form that people read."""
        return packed

    def _make(self, name: str, packed: State) -> State | None:
        if name not in self.moves:
            names = brief(self.move_names, 200)
            raise ProblemError(f"there is no move {quoted(name)}; the moves are {names}")
        try:
            after = self.moves[name](packed)
        except Exception as error:
            state = quoted(self.unpack(packed))
            raise ProblemError(f"move {name!r} on state {state} raised {quoted(error)}") from error
        return self._checked(name, packed, after)

    def _checked(self, name: str, packed: State, after: State) -> State:
        if not _is_hashable(after):
            state = quoted(self.unpack(packed))
            raise _unhashable(f"what move {name!r} gave on state {state}", after)
        return after


class FunctionMover(Mover):
    """Moves that come from one function, from a state to {move's name: next state}."""

    def __init__(self, function: Callable[[State], Mapping[str, State]], names: Iterable[str] = ()):
        self.function = function
        self.names = list(names)  # of all the moves, where they are known beforehand

    @property
    def move_names(self) -> list[str]:
        return list(self.names)

    def try_each_move(self, packed: State) -> dict[str, State | None]:
        try:
            moves = self.function(packed)
        except Exception as error:
            cause = f"the mover on state {quoted(packed)} raised {quoted(error)}"
            raise ProblemError(cause) from error
        if not isinstance(moves, Mapping):
            raise ProblemError(
                f"the mover gave {quoted(moves)} on state {quoted(packed)}; it should give a dict "
                "from each legal move's name to the next state, or {} if there is none"
            )
        return {name: self._checked(name, packed, after) for name, after in moves.items()}

    def _make(self, name: str, packed: State) -> State | None:
        return self.try_each_move(packed).get(name)


def _is_hashable(state: State) -> bool:
    try:
        hash(state)
    except TypeError:
        return False
    return True


def _unhashable(which: str, state: State) -> ProblemError:
    return ProblemError(
        f"{which} is unhashable, so it cannot be a state: {quoted(state)}. Use a tuple for a "
        "list, a frozenset for a set, and give a class that has __eq__ a __hash__ too"
    )
