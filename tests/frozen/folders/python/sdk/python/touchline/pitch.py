"""The numbers of the rules."""

from typing import Final

from .vec2 import Vec2

HALF_LENGTH: Final = 500.0
HALF_WIDTH: Final = 300.0
GOAL_HALF_WIDTH: Final = 60.0
OUR_GOAL: Final = Vec2(-HALF_LENGTH, 0.0)
THEIR_GOAL: Final = Vec2(HALF_LENGTH, 0.0)
AREA_RADIUS: Final = 100.0
"""Of the defending team, only the keeper may come this near the middle of the goal."""
TOP_SPEED: Final = 3.0
ACCELERATION: Final = 0.4
REACH: Final = 20.0
REACH_HEIGHT: Final = 16.0
KICK_RANGE: Final = 211.0
"""How far the hardest kick rolls the standard ball."""
TICKS_PER_SECOND: Final = 60
