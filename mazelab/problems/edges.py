"""Reading a graph's places and edges from the forms that people have them in."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from numbers import Real
from typing import Any

from mazelab.creation import State
from mazelab.problems.costs import as_cost
from mazelab.support.errors import ProblemError
from mazelab.support.text import quoted

Costs = dict[State, dict[State, Any]]  # [a][b] is the cost from a to b; every place is a key
FORMS = (
    'give {"S": {"A": 1}}, {"S": ["A"]}, [("S", "A", 1)], {("S", "A"): 1} or a networkx graph; '
    "read a file with networkx or csv first"
)


def is_networkx(graph: Any) -> bool:
    return hasattr(graph, "is_directed") and hasattr(graph, "nodes")


def read_edges(given: Any, two_way: bool) -> Costs:
    """Places come in the order of first mention. Of repeated edges, the cheapest counts."""
    costs: Costs = {}
    if is_networkx(given):
        costs = {place: {} for place in given.nodes}
        two_way = two_way or not given.is_directed()
        edges = given.edges(data="weight", default=1)
    elif isinstance(given, Mapping):
        edges = _from_dict(given, costs)
    elif isinstance(given, Iterable) and not isinstance(given, str | bytes):
        edges = (_from_row(row) for row in given if not _is_blank(row))
    else:
        raise ProblemError(f"{quoted(given)} is not a graph; {FORMS}")
    for a, b, weight in edges:
        cost = _cost(a, b, weight)
        for place in a, b:
            _add_place(costs, place)
        for here, there in [(a, b), (b, a)] if two_way else [(a, b)]:
            costs[here][there] = min(cost, costs[here].get(there, cost))
    return costs


def in_order_of_names(places: Iterable[State]) -> list[State]:
    """Numbers, then text, then anything else as it came.

    >>> in_order_of_names(["B", (1, 0), 10, "A", (0, 0), 9])
    [9, 10, 'A', 'B', (1, 0), (0, 0)]
    """

    def rank(place: State) -> tuple[int, Any]:
        if isinstance(place, Real):
            return 0, place
        return (1, place) if isinstance(place, str) else (2, 0)

    return sorted(places, key=rank)


def _add_place(costs: Costs, place: State) -> None:
    try:
        if place is not None:
            costs.setdefault(place, {})
            return
    except TypeError:
        pass
    raise ProblemError(f"{quoted(place)} cannot name a place; use text, a number or a tuple")


def _from_dict(given: Mapping[Any, Any], costs: Costs) -> Iterator[tuple[State, State, Any]]:
    for key, value in given.items():
        if isinstance(value, Real | Decimal) and isinstance(key, Sequence) and len(key) == 2:
            yield key[0], key[1], value
        elif isinstance(value, Mapping):
            _add_place(costs, key)
            for end, weight in value.items():
                yield key, end, weight.get("weight", 1) if isinstance(weight, Mapping) else weight
        elif isinstance(value, Iterable) and not isinstance(value, str | bytes):
            _add_place(costs, key)
            for item in value:
                yield (key, *item) if _is_end_and_cost(item, key, given) else (key, item, 1)
        else:
            raise ProblemError(f"{quoted(key)}: {quoted(value)} is not a graph's entry; {FORMS}")


def _is_end_and_cost(item: Any, key: State, given: Mapping[Any, Any]) -> bool:
    """In {"S": [("A", 1)]} the pair is a place and a cost. In {(0, 0): [(0, 1)]} it is a place."""
    if not (isinstance(item, tuple | list) and len(item) == 2 and isinstance(item[1], Real)):
        return False
    if isinstance(item, list):
        return True
    return item not in given and isinstance(item[0], tuple) == isinstance(key, tuple)


def _is_blank(row: Any) -> bool:
    """An empty line of a CSV file."""
    return isinstance(row, list) and not any(str(cell).strip() for cell in row)


def _from_row(row: Any) -> tuple[State, State, Any]:
    parts = list(row) if isinstance(row, Iterable) and not isinstance(row, Mapping) else []
    if isinstance(row, list):  # csv keeps the space after a comma
        parts = [part.strip() if isinstance(part, str) else part for part in parts]
    if len(parts) == 2:
        return parts[0], parts[1], 1
    if len(parts) != 3 or isinstance(row, str):
        raise ProblemError(f"{quoted(row)} is not an edge: give two places, and perhaps a cost")
    a, b, weight = parts
    return a, b, weight.get("weight", 1) if isinstance(weight, Mapping) else weight


def _cost(a: State, b: State, weight: Any) -> Any:
    number = weight
    if isinstance(weight, str):  # as csv gives it
        with suppress(ValueError):
            number = int(weight) if weight.strip().isdecimal() else float(weight)
    cost = as_cost(number)
    if cost is None:
        advice = "; is this a row of headings?" if isinstance(number, str) else ""
        raise ProblemError(
            f"the cost from {quoted(a)} to {quoted(b)} is {quoted(weight)}, "
            f"not a number from 0 up{advice}"
        )
    return cost
