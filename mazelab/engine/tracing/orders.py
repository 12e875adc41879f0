"""The orders in which entries may leave a frontier, and telling which one a search keeps to."""

from collections.abc import Callable, Collection
from heapq import heappop, nsmallest
from itertools import islice, repeat
from typing import Any, Literal, NamedTuple

Kind = Literal["stack", "queue", "heap", "unordered", "calls", "unseen"]


class Order(NamedTuple):
    kind: Kind
    first: Callable[[Any, int], list[Any]]  # so many entries of a container, next to leave first


def _from_front(container: Collection[Any], count: int) -> list[Any]:
    return list(islice(container, count))


def _from_back(container: Any, count: int) -> list[Any]:
    if type(container) is list:
        return container[: -count - 1 : -1]
    return list(islice(reversed(container), count))


def _least(container: Collection[Any], count: int) -> list[Any]:
    try:
        return nsmallest(count, container)
    except TypeError:  # a tie that cannot be broken is for the search to meet
        return _from_front(container, count)


def _top_of_heap(heap: list[Any], count: int) -> list[Any]:
    if len(heap) <= count:
        return sorted(heap)
    top = heap[: 1 << min(count, 40)]  # the k-th smallest lies at most k levels down
    return list(map(heappop, repeat(top, count)))


STACK = Order("stack", _from_back)
QUEUE = Order("queue", _from_front)
HEAP = Order("heap", _top_of_heap)  # only for a list that heapq keeps
UNORDERED = Order("unordered", _from_front)
CANDIDATES = QUEUE, Order("queue", _from_back), STACK, Order("stack", _from_front)
BY_PRIORITY = Order("heap", _least)


class Change(NamedTuple):
    """A container at one expansion and at the next."""

    before: list[Any]
    after: list[Any]
    took_an_old_entry: bool  # or is the next expansion of a vertex that joined in between?


def order_kept(changes: list[Change], is_informed: bool) -> Order:
    """The order that every change agrees with, if there is just one.

    A search that asks for costs or estimates, and keeps a heap's shape, is taken to keep a heap.
    """
    kept = [order for order in CANDIDATES if all(_in_turn(order, change) for change in changes)]
    entries = [entry for change in changes for entry in change.after]
    has_priorities = bool(entries) and not any(isinstance(entry, int) for entry in entries)
    is_by_priority = has_priorities and all(map(_least_left, changes))
    if is_by_priority and is_informed and all(_is_heap(change.after) for change in changes):
        return BY_PRIORITY
    if len({order.kind for order in kept}) == 1:
        return kept[0]
    had_a_choice = any(len(change.before) > 1 and change.took_an_old_entry for change in changes)
    return BY_PRIORITY if is_by_priority and had_a_choice and not kept else UNORDERED


def _is_heap(entries: list[Any]) -> bool:
    try:
        return not any(entries[i] < entries[(i - 1) // 2] for i in range(1, len(entries)))
    except TypeError:
        return False


def _in_turn(order: Order, change: Change) -> bool:
    before, after = (list(map(id, order.first(e, len(e)))) for e in (change.before, change.after))
    still_there = set(after)
    staying = [entry for entry in before if entry in still_there]
    if staying != before[len(before) - len(staying) :]:
        return False
    if order.kind == "queue":
        return after[: len(staying)] == staying and (change.took_an_old_entry or not staying)
    if change.took_an_old_entry:
        return after == staying
    return after[len(after) - len(staying) :] == staying


def _least_left(change: Change) -> bool:
    after = set(map(id, change.after))
    left = [entry for entry in change.before if id(entry) not in after]
    staying = [entry for entry in change.before if id(entry) in after]
    try:
        return not any(stays < went for went in left for stays in staying)
    except TypeError:
        return False
