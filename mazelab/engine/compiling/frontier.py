"""A stack, a queue and a heap for compiled code, in an array that the graph lends."""

# mypy: disable-error-code="no-untyped-def"

from typing import Any, NamedTuple

import numpy as np
from numba.core import types
from numba.extending import overload
from numpy import uintp  # an unsigned index is not checked for counting from the end

from mazelab.engine.compiling.arrays import MOST, STOP
from mazelab.engine.compiling.extending import INLINE, VARIABLES, inline, method_of
from mazelab.support.arrays import Array

# A frontier's state. Its entries are at HEAD up to TAIL. A heap has more at FAR up to the end, and
# in its run, at FIRST up to LAST.
HEAD, TAIL, FAR, HORIZON, FIRST, LAST = range(VARIABLES)
ROOT = 1  # of a heap


class Frontier(NamedTuple):
    entries: Array  # vertices, or the keys of a heap
    run: Array  # more keys of a heap, in rising order
    state: Any
    tally: Array


def new_frontier(graph, state, entry):
    """A frontier that holds this entry: a heap if that is a pair."""


@overload(new_frontier, jit_options=INLINE)
def _(graph, state, entry):
    def new_heap(graph, state, entry):
        state[HEAD] = state[TAIL] = ROOT
        state[FIRST] = state[LAST] = 0
        state[FAR] = len(graph.keys)
        state[HORIZON] = entry[0]
        frontier = Frontier(graph.keys, graph.run, state, graph.tally)
        heappush(frontier, entry)
        return frontier

    def new_list(graph, state, entry):
        state[HEAD] = state[TAIL] = state[FIRST] = state[LAST] = 0
        state[FAR] = len(graph.vertices)
        frontier = Frontier(graph.vertices, graph.run, state, graph.tally)
        frontier.append(entry)
        return frontier

    return new_heap if isinstance(entry, types.BaseTuple) else new_list


@method_of(Frontier)
def has_more(self):
    has_entries = self.state[HEAD] < self.state[TAIL] or self.state[FAR] < len(self.entries)
    return (has_entries or self.state[FIRST] < self.state[LAST]) and not self.tally[STOP]


@inline
def _check_room(frontier):
    if frontier.state[TAIL] >= frontier.state[FAR] or frontier.state[LAST] >= len(frontier.run):
        raise OverflowError("the frontier has more entries than the graph has edges")


@method_of(Frontier)
def append(self, vertex):
    _check_room(self)
    self.entries[uintp(self.state[TAIL])] = vertex
    self.state[TAIL] += 1


@method_of(Frontier)
def pop(self):
    self.state[TAIL] -= 1
    return np.int64(self.entries[uintp(self.state[TAIL])])


@method_of(Frontier)
def popleft(self):
    self.state[HEAD] += 1
    return np.int64(self.entries[uintp(self.state[HEAD] - 1)])


# Three things keep the heap small and seldom touched. None changes the order of the pops.
# - A key whose priority is beyond the HORIZON waits, unsorted, until the heap is empty.
# - A key that is greater than all those in the run joins that, which is a plain queue.
# - Place 0, before the root, is empty or holds the least key of all, which is often the newest.


@inline
def heappush(heap, pair):
    keys = heap.entries
    state = heap.state
    if pair[0] > MOST:
        raise OverflowError("a priority is too large")
    _check_room(heap)
    key = _key(keys, np.int64(pair[0]), np.int64(pair[1]))
    if pair[0] > state[HORIZON]:
        state[FAR] -= 1
        _put(keys, state[FAR], key)
        return
    if state[FIRST] == state[LAST]:
        state[FIRST] = state[LAST] = 0
    if state[LAST] == 0 or _is_less(keys, _get(heap.run, state[LAST] - 1), key):
        _put(heap.run, state[LAST], key)
        state[LAST] += 1
        return
    head = state[HEAD]
    least = _get(keys, head)
    if head == state[TAIL] or _is_less(keys, key, least):
        _put(keys, 0, key)
        state[HEAD] = 0
        if head == ROOT:
            return
        key = least
    _rise(keys, state[TAIL], key)
    state[TAIL] += 1


@inline
def heappop(heap):
    keys = heap.entries
    state = heap.state
    if state[FIRST] < state[LAST]:
        first = _get(heap.run, state[FIRST])
        if state[HEAD] == state[TAIL] or _is_less(keys, first, _get(keys, state[HEAD])):
            state[FIRST] += 1
            return _pair(keys, first)
    if state[HEAD] == state[TAIL]:
        _take_in_the_far_keys(keys, state)
    least = _get(keys, state[HEAD])
    if state[HEAD] == ROOT:
        state[TAIL] -= 1
        end = state[TAIL]
        hole = ROOT
        child = 2 * ROOT
        last = _get(keys, end)
        while child < end:
            child += (child + 1 < end) & _is_less(keys, _get(keys, child + 1), _get(keys, child))
            _put(keys, hole, _get(keys, child))
            hole = child
            child = 2 * child
        _rise(keys, hole, last)
    state[HEAD] = ROOT
    return _pair(keys, least)


@inline
def _take_in_the_far_keys(keys, state):
    for place in range(state[FAR], len(keys)):
        key = _get(keys, place)
        state[HORIZON] = max(state[HORIZON], _pair(keys, key)[0])
        _rise(keys, state[TAIL], key)
        state[TAIL] += 1
    state[FAR] = len(keys)


@inline
def _rise(keys, hole, key):
    while hole > ROOT and _is_less(keys, key, _get(keys, hole >> 1)):
        _put(keys, hole, _get(keys, hole >> 1))
        hole >>= 1
    _put(keys, hole, key)


# A key is a row (priority, vertex) or, where both fit in 32 bits, the two packed in one number.
# numba settles each test of `ndim` as it compiles.


@inline
def _key(keys, priority, vertex):
    if keys.ndim == 1:
        return priority << 32 | vertex
    return priority, vertex


@inline
def _pair(keys, key):
    if keys.ndim == 1:
        return key >> 32, key & 0xFFFFFFFF
    return key


@inline
def _is_less(keys, a, b):
    if keys.ndim == 1:
        return a < b
    return a[0] < b[0] + (a[1] < b[1])  # without the branches that make heapq slow


@inline
def _get(keys, i):
    if keys.ndim == 1:
        return keys[uintp(i)]
    return keys.flat[uintp(2 * i)], keys.flat[uintp(2 * i + 1)]


@inline
def _put(keys, i, key):
    if keys.ndim == 1:
        keys[uintp(i)] = key
    else:
        keys.flat[uintp(2 * i)], keys.flat[uintp(2 * i + 1)] = key
