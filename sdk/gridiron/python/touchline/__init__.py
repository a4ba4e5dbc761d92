"""Write a team of Touchline's gridiron: subclass `Team` in team.py, and mark it with `@export_team`.

Lengths are yards, and velocities yards a tick. +y is down the screen, and the offence runs toward y = 0.

`print` goes to the team's log, and `random` follows the match's seed.
"""

from touchline_common.host import fuel_left, parameter, random_between, random_bits, recall, remember, repeat_for
from touchline_common.vec2 import Vec2
from wit_world.imports.gridiron_tools import Colour

from . import draw
from .team import Team, export_team
from .view import ATTACKERS, DEFENDERS, PLAY_TICKS, SPOT, WIDTH, End, Player, Tally, View

__all__ = [
    "ATTACKERS",
    "DEFENDERS",
    "PLAY_TICKS",
    "SPOT",
    "WIDTH",
    "Colour",
    "End",
    "Player",
    "Tally",
    "Team",
    "Vec2",
    "View",
    "draw",
    "export_team",
    "fuel_left",
    "parameter",
    "random_between",
    "random_bits",
    "recall",
    "remember",
    "repeat_for",
]
