"""Up-trees: which rooms are already joined?

A forest is one array. `up[v]` is v's parent or, if v is a root, minus the size of its tree.
With weighting and compression, m calls take O(m α(m)) time, which in practice is O(m).
"""

from collections.abc import MutableSequence, Sequence

Forest = MutableSequence[int]


def find(up: Forest, v: int, compress: bool = True) -> int:
    """The root of v's tree. Compression hangs all that it passed from the root."""
    root = v
    while up[root] >= 0:
        root = up[root]
    while compress and v != root:
        parent = up[v]
        up[v] = root
        v = parent
    return root


def union(up: Forest, a: int, b: int, weighted: bool = True) -> None:
    """Join the trees whose roots are a and b. Weighting hangs the smaller from the larger."""
    if weighted and -up[a] > -up[b]:
        a, b = b, a
    up[b] += up[a]
    up[a] = b


def knock_down(
    up: Forest,
    here: Sequence[int],
    there: Sequence[int],
    weighted: bool = True,
    compress: bool = True,
) -> list[bool]:
    """Wall i parts rooms here[i] and there[i]. It falls unless they are joined already."""
    falls = [False] * len(here)
    for i in range(len(here)):
        a, b = find(up, here[i], compress), find(up, there[i], compress)
        if a != b:
            union(up, a, b, weighted)
            falls[i] = True
    return falls
