"""What a team of any game can ask of the host."""

from touchline_common.host import parameter, random_between, random_bits

__all__ = ["parameter", "random_between", "random_bits"]
