"""Write a team of Touchline's duel: subclass `Team` in team.py, and mark it with `@export_team`.

A team is one player, seen from the side. It always sees itself on the right, defending +x, and +y is up.
Speeds are units a second, and there are 50 ticks to a second.

`print` goes to the team's log, and `random` follows the match's seed.
"""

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
from touchline_common.vec2 import Vec2
from wit_world.exports.duel_team import Mode
from wit_world.imports.duel_tools import Colour, Fate

from . import draw
from .command import Command
from .look_ahead import Forecast, Moment, ball_path, forecast
from .team import Team, export_team
from .view import CEILING, FLOOR, STANDING, TICKS_PER_SECOND, WALL, Ball, Player, Score, View

__all__ = [
    "CEILING",
    "FLOOR",
    "STANDING",
    "TICKS_PER_SECOND",
    "WALL",
    "Ball",
    "Colour",
    "Command",
    "Fate",
    "Forecast",
    "Mode",
    "Moment",
    "Player",
    "Score",
    "Team",
    "Vec2",
    "View",
    "ball_path",
    "draw",
    "export_team",
    "forecast",
    "fuel_left",
    "parameter",
    "random_between",
    "random_bits",
    "recall",
    "remember",
    "repeat_for",
    "repeat_until_touch",
]
