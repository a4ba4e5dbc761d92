"""Fields that are unpacked only if they are read. Making a whole view would cost more than most teams' thinking."""

from collections.abc import Callable
from typing import Any

NOTHING_YET: dict[str, Any] = {}


class Packed:
    """The base of a dataclass that has such fields."""

    __slots__ = ("_known", "_packed")
    _known: dict[str, Any]
    """It is replaced and never changed, so that copies can share it."""
    _packed: bytes


def lazily[T: Packed](cls: type[T], **fields: Callable[[T], object]) -> None:
    """Says how to get each of these fields, for an instance that was made without it."""
    for name, unpack in fields.items():
        setattr(cls, name, _field(name, unpack))


def _field[T: Packed](name: str, unpack: Callable[[T], object]) -> property:
    def get(self: T) -> object:
        known = self._known
        if name in known:
            return known[name]
        value = unpack(self)
        self._known = {**self._known, name: value} if self._known else {name: value}
        return value

    def put(self: T, value: object) -> None:
        self._known = {**getattr(self, "_known", NOTHING_YET), name: value}

    return property(get, put)
