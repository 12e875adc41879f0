"""A stack, a queue and a heap for compiled code, in an array that the graph lends."""

# mypy: disable-error-code="no-untyped-def"

from typing import Any, NamedTuple

import numpy as np
from numba.core import types
from numba.extending import overload
from numpy import uintp  # an unsigned index is not checked for counting from the end

from mazelab.engine.compiling.arrays import MOST, STOP
from mazelab.engine.compiling.extending import INLINE, inline, method_of
from mazelab.support.arrays import Array

HEAD, TAIL = range(2)
ROOT = 1  # of a heap


class Frontier(NamedTuple):
    entries: Array  # vertices, or the keys of a heap
    ends: Any  # the index of the first entry, and the index after the last
    tally: Array


def new_frontier(graph, ends, entry):
    """A frontier that holds this entry: a heap if that is a pair."""


@overload(new_frontier, jit_options=INLINE)
def _(graph, ends, entry):
    def new_heap(graph, ends, entry):
        ends[HEAD] = ends[TAIL] = ROOT
        frontier = Frontier(graph.keys, ends, graph.tally)
        heappush(frontier, entry)
        return frontier

    def new_list(graph, ends, entry):
        ends[HEAD] = ends[TAIL] = 0
        frontier = Frontier(graph.vertices, ends, graph.tally)
        frontier.append(entry)
        return frontier

    return new_heap if isinstance(entry, types.BaseTuple) else new_list


@method_of(Frontier)
def has_more(self):
    return self.ends[HEAD] < self.ends[TAIL] and not self.tally[STOP]


@inline
def _new_place(frontier):
    place = frontier.ends[TAIL]
    if place >= len(frontier.entries):
        raise OverflowError("the frontier has more entries than the graph has edges")
    frontier.ends[TAIL] += 1
    return place


@method_of(Frontier)
def append(self, vertex):
    self.entries[uintp(_new_place(self))] = vertex


@method_of(Frontier)
def pop(self):
    self.ends[TAIL] -= 1
    return np.int64(self.entries[uintp(self.ends[TAIL])])


@method_of(Frontier)
def popleft(self):
    self.ends[HEAD] += 1
    return np.int64(self.entries[uintp(self.ends[HEAD] - 1)])


# Place 0, before the root, is empty or holds the least key of all. A search often pops just what
# it has pushed, and such a key then never enters the heap proper.


@inline
def heappush(heap, pair):
    if pair[0] > MOST:
        raise OverflowError("a priority is too large")
    keys, head = heap.entries, heap.ends[HEAD]
    key = _key(keys, np.int64(pair[0]), np.int64(pair[1]))
    least = _get(keys, head)
    if head == heap.ends[TAIL] or _is_less(keys, key, least):
        _put(keys, 0, key)
        heap.ends[HEAD] = 0
        if head == ROOT:
            return
        key = least
    _rise(keys, _new_place(heap), key)


@inline
def heappop(heap):
    keys = heap.entries
    least = _get(keys, heap.ends[HEAD])
    if heap.ends[HEAD] == ROOT:
        heap.ends[TAIL] -= 1
        end, hole, child = heap.ends[TAIL], ROOT, 2 * ROOT
        last = _get(keys, end)
        while child < end:
            child += (child + 1 < end) & _is_less(keys, _get(keys, child + 1), _get(keys, child))
            _put(keys, hole, _get(keys, child))
            hole, child = child, 2 * child
        _rise(keys, hole, last)
    heap.ends[HEAD] = ROOT
    return _pair(keys, least)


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
