from dataclasses import dataclass
from struct import Struct

from touchline_common.floats import narrowed

_pack = Struct("<2f5?3x").pack


@dataclass(slots=True)
class Command:
    """What the player does on one tick. `Command()` stands still."""

    horizontal: float = 0
    """Runs toward +x or -x: up to 1 either way, or 2 in volley. Unless it is 0, the player turns that way."""
    vertical: float = 0
    """Aims kicks, from -1 for down to 1 for up. The aim follows it over a few ticks."""
    sprint: bool = False
    """Runs twice as fast."""
    jump: bool = False
    """A new press jumps, and a second jumps again in the air."""
    kick: bool = False
    """Holding it charges a kick, and letting go kicks a ball in reach."""
    lift: bool = False
    """A new press knocks a ball in reach upward."""
    stop: bool = False
    """Holding it slows a ball in reach."""

    def __bytes__(self) -> bytes:
        try:
            return _pack(self.horizontal, self.vertical, self.sprint, self.jump, self.kick, self.lift, self.stop)
        except OverflowError:
            return _pack(
                *narrowed((self.horizontal, self.vertical)), self.sprint, self.jump, self.kick, self.lift, self.stop
            )
