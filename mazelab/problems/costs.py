"""Costs that compare as they would on paper, so that no search has to think about rounding."""

import math
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Any

ROUNDING = 1e-12  # the share of a cost by which another may differ from it, and yet be equal


class Rounded(float):
    """A float that equals any number that differs from it only by rounding. So do its sums.

    >>> Rounded(0.1) + 0.2 == 0.3, 0.3 < Rounded(0.1) + 0.2
    (True, False)
    """

    __slots__ = ()
    __hash__ = float.__hash__

    def __add__(self, other: Any) -> "Rounded":
        return Rounded(float(self) + other)

    def __mul__(self, other: Any) -> "Rounded":
        return Rounded(float(self) * other)

    __radd__ = __add__
    __rmul__ = __mul__

    def __eq__(self, other: Any) -> bool:
        try:
            return math.isclose(self, other, rel_tol=ROUNDING)
        except TypeError:
            return NotImplemented

    def __ne__(self, other: Any) -> bool:
        return not self == other

    def __lt__(self, other: Any) -> bool:
        return other - self > ROUNDING * abs(self)

    def __gt__(self, other: Any) -> bool:
        return self - other > ROUNDING * abs(other)

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __ge__(self, other: Any) -> bool:
        return not self < other


def as_cost(value: Any) -> Any:
    """The value as an int, a Fraction or a Rounded. None if it is not a number from 0 up."""
    if type(value) is int:
        return value if value >= 0 else None
    if not isinstance(value, Real | Decimal) or value != value or value < 0:
        return None
    if value == math.inf:
        return Rounded(math.inf)
    if isinstance(value, Integral) or value == math.floor(value):
        return int(value)  # type: ignore[arg-type]  # NumPy's own integers would overflow
    if isinstance(value, Fraction | Decimal):
        return Fraction(value)
    return Rounded(value if isinstance(value, float) else str(value))  # a float32 as it prints
