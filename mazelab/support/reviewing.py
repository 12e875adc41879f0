"""Is a function, as it is in memory now, the very one that was reviewed?

A fingerprint covers the function's source, without docstrings and comments, and every global that
it uses: a helper by its own source, and a constant by its value.
"""

import ast
import hashlib
import linecache
from collections.abc import Iterator
from functools import lru_cache
from types import BuiltinFunctionType, CodeType, FunctionType, ModuleType
from typing import Any

from mazelab.support.reviewed import REVIEWED

_MISSING = object()


class Review:
    """What a function and the helpers that it calls were made of, when they were looked at."""

    def __init__(self, function: FunctionType) -> None:
        self.definitions: list[ast.FunctionDef] = []  # of the function, and then of its helpers
        self.constants: dict[str, Any] = {}  # the other globals that they use
        self._functions: list[tuple[FunctionType, CodeType, Any]] = []  # with their defaults
        self._globals: list[tuple[dict[str, Any], str, Any]] = []  # (where, name, value)
        description = "\n".join(self._describe(function))
        self.fingerprint = hashlib.sha256(description.encode()).hexdigest()[:16]

    def is_current(self) -> bool:
        """Has nothing been replaced since?"""
        for function, code, defaults in self._functions:
            if function.__code__ is not code or function.__defaults__ is not defaults:
                return False
        for where, name, value in self._globals:  # noqa: SIM110, as `all` takes twice as long
            if where.get(name, _MISSING) is not value:
                return False
        return True

    def _describe(self, function: FunctionType) -> Iterator[str]:
        self._functions.append((function, function.__code__, function.__defaults__))
        definition = _definition(function.__code__)
        if definition is None:
            yield "unknown source"
            return
        self.definitions.append(definition)
        yield f"{ast.unparse(definition)} with the defaults {function.__defaults__}"
        nodes = (node for statement in definition.body for node in ast.walk(statement))
        named = {node.id for node in nodes if isinstance(node, ast.Name)}
        codes = function.__code__, *_codes_within(function.__code__)
        looked_up = {name for code in codes for name in code.co_names}  # no local, no annotation
        for name in sorted(named & looked_up):
            value = function.__globals__.get(name, _MISSING)  # a built-in, if it is missing
            self._globals.append((function.__globals__, name, value))
            if isinstance(value, FunctionType):
                yield f"{name} is {value.__qualname__}"
                if not any(value is known for known, *_ in self._functions):
                    yield from self._describe(value)
            elif value is not _MISSING:
                self.constants[name] = value
                yield f"{name} is {_constant(value)}"


_reviews: dict[FunctionType, Review] = {}


def passed_review(function: Any) -> Review | None:
    """The function's review, provided that its fingerprint is the one in the table."""
    if not isinstance(function, FunctionType) or function.__qualname__ not in REVIEWED:
        return None
    review = _reviews.get(function)
    if review is None or not review.is_current():
        review = _reviews[function] = Review(function)
    return review if review.fingerprint == REVIEWED[function.__qualname__] else None


def _constant(value: Any) -> str:
    if isinstance(value, ModuleType):
        return value.__name__
    if isinstance(value, type | BuiltinFunctionType):
        return f"{value.__module__}.{value.__qualname__}"
    return f"{type(value).__name__} {value!r}"


def _definition(code: CodeType) -> ast.FunctionDef | None:
    """The `def` in the code's file, provided that it still compiles to this very code."""
    linecache.checkcache(code.co_filename)
    try:
        return _definitions("".join(linecache.getlines(code.co_filename))).get(code)
    except SyntaxError:  # the file is half edited
        return None


@lru_cache(8)
def _definitions(source: str) -> dict[CodeType, ast.FunctionDef]:
    """Each function and method of a file without its docstring, by the code that it compiles to."""
    tree = ast.parse(source)
    codes = {
        (code.co_name, code.co_firstlineno): code
        for code in _codes_within(compile(tree, "", "exec", dont_inherit=True))
    }
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef)]
    found = {}
    for body in tree.body, *(node.body for node in classes):
        for node in body:
            if isinstance(node, ast.FunctionDef) and (node.name, node.lineno) in codes:
                if ast.get_docstring(node) is not None:
                    del node.body[0]
                found[codes[node.name, node.lineno]] = node
    return found


def _codes_within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes_within(constant)
