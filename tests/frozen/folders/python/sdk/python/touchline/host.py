"""What a team of any game can ask of the host."""

from wit_world.imports import host


def parameter(name: str, default: str | None = None) -> str | None:
    """This entrant's parameter, as in `touchline match team.wasm:depth=3 chaser`.

    Call it once the match has begun, in `__init__` or later: a module's top level runs at build time.
    """
    value = host.parameter(name)
    return default if value is None else value


def random_bits() -> int:
    """64 random bits. They follow from the match's seed, so a replay draws the same ones."""
    return host.random()


def random_between(low: float, high: float) -> float:
    return low + (high - low) * (random_bits() >> 40) / (1 << 24)
