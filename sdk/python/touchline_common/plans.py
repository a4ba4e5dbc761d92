"""What the plans of every game's roll-outs have in common."""

from collections.abc import Mapping, Sequence
from struct import Struct

_SPAN = Struct("<3I").pack

type ByPlayer[T] = Mapping[int, T] | Sequence[T | None]


def count(ticks: float) -> int:
    """As the host takes it."""
    if ticks < 0:
        raise ValueError(f"a number of ticks must be 0 or more, but it is {ticks}")
    return int(min(ticks, 0xFFFFFFFF))


def numbered[T](given: ByPlayer[T], players: int, first: int = 0) -> dict[int, T]:
    """Those who are given something, numbered on from `first`."""
    each = given.items() if isinstance(given, Mapping) else enumerate(given)
    found = {first + number: one for number, one in each if one is not None}
    for number in found:
        if not 0 <= number - first < players:
            raise ValueError(f"a player's number must be 0 to {players - 1}, but it is {number - first}")
    return found


def span(ticks: int, command_ticks: int, commanded: Mapping[int, object]) -> bytes:
    """How every packed plan starts."""
    return _SPAN(count(ticks), count(command_ticks), sum([1 << number for number in commanded]))
