"""What became of the entries in a frontier: which were outdated, and whether they left in order."""

from collections.abc import Iterator

import numpy as np

from mazelab.engine.tracing.trace import Entries, Steps
from mazelab.support.arrays import Array
from mazelab.support.space import Space


def outdated(
    entries: Entries,
    steps: Steps,
    expansion_steps: Array,
    is_taken: Array,
    space: Space,
    is_known_to_skip: bool,
) -> Array:
    """For each place in `entries.shown`: has another entry for its vertex made it useless?

    An entry that was expanded never is. Nor is any, unless the search skips such entries.
    """
    is_outdated = np.zeros(len(entries.shown), bool)
    if is_taken.all() or not (is_known_to_skip or any(not is_taken[e] for e in _dropped(entries))):
        return is_outdated
    in_doubt = np.isin(entries.vertex, entries.vertex[~is_taken])
    places = np.flatnonzero(in_doubt[entries.shown])
    entry = entries.shown[places]
    step = entries.ends.searchsorted(places, "right") - 1
    too_late_at = np.zeros(len(is_taken), int)
    too_late_at[~is_taken] = _too_late_at(entries, ~is_taken, steps, expansion_steps, space)
    is_beaten = _is_behind_its_twin(step, entries.vertex[entry]) | (step >= too_late_at[entry])
    is_outdated[places] = is_beaten & ~is_taken[entry]
    return is_outdated


def _is_behind_its_twin(step: Array, vertex: Array) -> Array:
    is_behind = np.ones(len(step), bool)
    is_behind[np.unique(step * (vertex.max() + 2) + vertex, return_index=True)[1]] = False
    return is_behind


def _too_late_at(
    entries: Entries, chosen: Array, steps: Steps, expansion_steps: Array, space: Space
) -> list[int]:
    """When does each chosen entry's vertex leave the frontier, by a way that it does not better?"""
    vertices = entries.vertex[chosen]
    departures = np.append(expansion_steps, len(steps.current) - 1)
    left_at: dict[int, list[int]] = {}
    for when in departures[np.isin(steps.current[departures], vertices)].tolist():
        left_at.setdefault(int(steps.current[when]), []).append(when)

    def beaten_at(v: int, joined: int) -> int:
        for when in left_at.get(v, ()):
            if when > joined or entries.kind != "heap":
                return when
            via = steps.distance[joined] + space.graph.cost(int(steps.current[joined]), v)
            if when == [w for w in left_at[v] if w <= joined][-1] and via >= steps.distance[when]:
                return when
        return len(steps.current)

    return list(map(beaten_at, vertices.tolist(), entries.from_step[chosen].tolist()))


def _glimpses(entries: Entries) -> Iterator[tuple[int, list[int], list[int]]]:
    """Each step but the last, with the entries shown at it and at the next."""
    shown = entries.shown.tolist()
    ends = entries.ends.tolist()
    for step in range(len(entries.size) - 1):
        yield step, shown[ends[step] : ends[step + 1]], shown[ends[step + 1] : ends[step + 2]]


def _dropped(entries: Entries) -> Iterator[int]:
    """Entries that were seen to leave."""
    last = len(entries.size) - 1
    for step, before, after in _glimpses(entries):
        is_all_shown = len(after) == entries.size[step + 1]
        is_clear = is_all_shown or not set(before).isdisjoint(after)
        if before and before[0] not in after and is_clear and step + 1 < last:
            yield before[0]


def is_in_order(entries: Entries, steps: Steps) -> bool:
    """Did no entry leave while one that was shown ahead of it stayed?"""
    if entries.kind not in ("stack", "queue", "heap"):
        return True
    priority = entries.priority
    for step, before, after in _glimpses(entries):
        staying = set(after)
        for place, entry in enumerate(before):
            if entry not in staying and entries.vertex[entry] == steps.current[step + 1]:
                ahead = [other for other in before[:place] if other in staying]
                if entries.kind == "heap":  # entries may tie
                    ahead = [other for other in ahead if priority[other] != priority[entry]]
                if ahead:
                    return False
                break
    return True
