from array import array
from collections.abc import Iterable


def narrowed(numbers: Iterable[float]) -> "array[float]":
    """Each in 32 bits. `struct` refuses a number that is too large for that, and this makes it infinite."""
    return array("f", numbers)
