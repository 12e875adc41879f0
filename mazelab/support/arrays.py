"""The type of a NumPy array, of any shape and kind."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
