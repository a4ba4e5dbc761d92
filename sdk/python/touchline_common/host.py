"""What a team of any game can ask of the host."""

from wit_world.imports import host


def parameter(name: str, default: str | None = None) -> str | None:
    """This entrant's parameter, as in `touchline match team.wasm:depth=3 chaser`."""
    value = host.parameter(name)
    return default if value is None else value


def fuel_left() -> int:
    """The fuel that this call can still use, so that a search can stop in time.

    On a tick that is the whole bank, of which only a tenth is earned again. A match in which a team asks can be
    played again only with the same wasmtime on the same kind of processor.
    """
    return host.fuel_left()


def random_bits() -> int:
    """64 random bits. They follow from the match's seed, so a replay draws the same ones."""
    return host.random()


def random_between(low: float, high: float) -> float:
    return low + (high - low) * (random_bits() >> 40) / (1 << 24)
