"""Reading the vertex and the priority out of an entry in a frontier, whatever its form."""

from numbers import Real
from typing import Any


class Vertex(int):
    """A vertex handed to a search. Each is a new object, so that it can be known again.

    That tells a vertex from a distance, and two entries for one vertex from each other.
    """

    __slots__ = ()


def fields(thing: Any) -> dict[str, Any]:
    """An object's attributes."""
    slots = getattr(type(thing), "__slots__", ())
    return getattr(thing, "__dict__", None) or {name: getattr(thing, name, None) for name in slots}


def parts(entry: Any) -> list[Any]:
    if isinstance(entry, dict):
        return list(entry.values())
    return list(entry if isinstance(entry, tuple | list) else fields(entry).values())


def vertices_in(entry: Any, depth: int = 3) -> list[Vertex]:
    """The vertices that an entry may stand for. Of these, it is the one that was offered last.

    An entry is a vertex, a path, or a tuple or an object that holds one of those or a node.
    """
    if type(entry) is Vertex:
        return [entry]
    if not depth or isinstance(entry, int | float | str | type(None)):
        return []
    inside = parts(entry[:2] + entry[-2:] if isinstance(entry, list) else entry)
    own = [part for part in inside if type(part) is Vertex]
    return own or [v for part in inside for v in vertices_in(part, depth - 1)]


def numbers_in(entry: Any) -> list[Any]:
    """The numbers that an entry may be ordered by."""
    if type(entry) is Vertex:
        return []
    inside = entry[:1] if isinstance(entry, tuple | list) else parts(entry)
    return [part for part in inside if isinstance(part, Real) and type(part) is not Vertex]
