"""What a team of any game can ask of the host."""

from wit_world.imports import host

from .plans import count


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


def repeat_for(ticks: int) -> None:
    """Makes this tick's commands stand for so many more, on which the team is not called and still earns fuel."""
    host.repeat(count(ticks), False)


def repeat_until_touch(at_most: int) -> None:
    """The same, but it also ends when anybody touches the ball. Any hook ends either."""
    host.repeat(count(at_most), True)


def recall() -> bytes:
    """What the team last gave `remember`, in this match or in one that it learnt from. At first it is empty."""
    return host.recall()


def remember(contents: bytes) -> None:
    """Keeps up to 4 MiB for the team's next match, in `touchline train` and under `--remember`.

    Files that the team writes and closes are kept too.
    """
    host.remember(bytes(memoryview(contents)))


def random_bits() -> int:
    """64 random bits. They follow from the match's seed, so a replay draws the same ones."""
    return host.random()


def random_between(low: float, high: float) -> float:
    return low + (high - low) * (random_bits() >> 40) / (1 << 24)
