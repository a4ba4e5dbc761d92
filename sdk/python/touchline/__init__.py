"""Write a Touchline team: subclass `Team` in team.py, and mark it with `@export_team`.

A team always sees the pitch from its own end: the origin is the centre spot, it attacks toward +x,
and +y is down the screen. Lengths are pixels and times are ticks, 60 to a second.

`print` goes to the team's log, and `random` follows the match's seed.
"""

from wit_world.exports.football_team import Advice, Score
from wit_world.imports.football_tools import Colour, Fate, Strategy, Subject, Thought

from . import draw
from .command import Command
from .host import fuel_left, parameter, random_between, random_bits, recall, remember, repeat_for, repeat_until_touch
from .imagining import imagine
from .look_ahead import Flight, Kick, Meeting, Pass, Sample, look_ahead
from .pitch import (
    ACCELERATION,
    AREA_RADIUS,
    GOAL_HALF_WIDTH,
    HALF_LENGTH,
    HALF_WIDTH,
    KICK_RANGE,
    OUR_GOAL,
    REACH,
    REACH_HEIGHT,
    THEIR_GOAL,
    TICKS_PER_SECOND,
    TOP_SPEED,
)
from .snapshot import Sighting, Snapshot
from .team import Team, export_team
from .vec2 import Vec2
from .view import Ball, Interception, Order, Player, Role, View
from .world import BallState, Body, World

__all__ = [
    "ACCELERATION",
    "AREA_RADIUS",
    "GOAL_HALF_WIDTH",
    "HALF_LENGTH",
    "HALF_WIDTH",
    "KICK_RANGE",
    "OUR_GOAL",
    "REACH",
    "REACH_HEIGHT",
    "THEIR_GOAL",
    "TICKS_PER_SECOND",
    "TOP_SPEED",
    "Advice",
    "Ball",
    "BallState",
    "Body",
    "Colour",
    "Command",
    "Fate",
    "Flight",
    "Interception",
    "Kick",
    "Meeting",
    "Order",
    "Pass",
    "Player",
    "Role",
    "Sample",
    "Score",
    "Sighting",
    "Snapshot",
    "Strategy",
    "Subject",
    "Team",
    "Thought",
    "Vec2",
    "View",
    "World",
    "draw",
    "export_team",
    "fuel_left",
    "imagine",
    "look_ahead",
    "parameter",
    "random_between",
    "random_bits",
    "recall",
    "remember",
    "repeat_for",
    "repeat_until_touch",
]
