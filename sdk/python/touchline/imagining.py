from collections.abc import Iterator
from contextlib import contextmanager

from wit_world.imports import football_tools as tools

from .packed import unpack
from .view import View
from .world import World


@contextmanager
def imagine(world: World, as_them: bool = False) -> Iterator[View]:
    """In `with imagine(world) as view:`, the look-ahead and the playbook answer about that view of the world.

    With `as_them` it is the view that they would have, in which they are `us` and attack toward +x.
    """
    packed = tools.imagine(bytes(world), bool(as_them))
    try:
        yield unpack(packed)
    finally:
        tools.wake()
