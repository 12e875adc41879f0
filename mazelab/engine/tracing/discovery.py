"""Telling which of a search's containers is its frontier, by what each held.

The frontier holds a vertex from when it is offered until it is expanded, and no longer.
"""

from itertools import pairwise
from typing import Any

from mazelab.engine.tracing.containers import Place
from mazelab.engine.tracing.log import Log
from mazelab.engine.tracing.orders import Change, Order, order_kept

Copies = dict[Place, list[Any]]  # of every container, at one moment


def discover(log: Log, history: list[Copies], is_recursive: bool) -> tuple[Place, Order] | None:
    """`history` has the copies made at each of the first expansions."""
    scores = {}
    for place in history[0] if history else ():
        if all(place in copies for copies in history):
            scores[place] = _score(log, [copies[place] for copies in history])
    least = 1 if is_recursive else 0  # beside a call stack, an empty list proves nothing
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or scores[best] < least:
        return None
    changes = []
    for (before, after), taken in zip(pairwise(history), log.expansions[1:], strict=False):
        was_waiting = any(log.vertex_in(entry) is taken.vertex for entry in before[best])
        changes.append(Change(before[best], after[best], was_waiting))
    return best, order_kept(changes, is_informed=bool(log.asked))


def _score(log: Log, contents: list[list[Any]]) -> int:
    """How many entries the container held in all, or -1 if it did not act as a frontier."""
    taken: set[int] = set()
    held: set[int] = set()
    score = 0
    for number, (entries, expansion) in enumerate(zip(contents, log.expansions, strict=False)):
        offered_long_ago = log.expansions[number - 2].offers_end if number > 1 else 0
        was_waiting = 0 <= log.offer_of(expansion.vertex) < offered_long_ago
        if was_waiting and id(expansion.vertex) not in held:
            return -1
        held = {id(log.vertex_in(entry)) for entry in entries}
        if id(None) in held or held & taken:
            return -1
        taken.add(id(expansion.vertex))
        score += len(held - taken)
    return score
