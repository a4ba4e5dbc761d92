"""What a team of any game can ask of the host."""

from touchline_common.host import (
    fuel_left,
    parameter,
    random_between,
    random_bits,
    recall,
    remember,
    repeat_for,
    repeat_until_touch,
)

__all__ = [
    "fuel_left",
    "parameter",
    "random_between",
    "random_bits",
    "recall",
    "remember",
    "repeat_for",
    "repeat_until_touch",
]
