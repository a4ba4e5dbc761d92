from __future__ import annotations

import math
from dataclasses import dataclass

from wit_world.imports import football_tools as tools


@dataclass(slots=True)
class Vec2:
    """A position, a velocity or a direction. +x is toward their goal, +y down the screen."""

    x: float
    y: float

    @staticmethod
    def from_angle(radians: float) -> Vec2:
        """The unit vector at this angle from +x, toward +y."""
        return Vec2(math.cos(radians), math.sin(radians))

    def angle(self) -> float:
        return math.atan2(self.y, self.x)

    def dot(self, other: Vec2) -> float:
        return self.x * other.x + self.y * other.y

    def length(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)

    def distance(self, other: Vec2) -> float:
        return (self - other).length()

    def unit(self) -> Vec2:
        """The same direction at length 1, or zero for zero."""
        length = self.length()
        return self / length if length > 0 else Vec2(0, 0)

    def toward(self, target: Vec2, distance: float) -> Vec2:
        """The point `distance` from this one on the way to `target`."""
        return self + (target - self).unit() * distance

    def __add__(self, other: Vec2) -> Vec2:
        return Vec2(self.x + other.x, self.y + other.y)

    def __sub__(self, other: Vec2) -> Vec2:
        return Vec2(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> Vec2:
        return Vec2(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def __truediv__(self, divisor: float) -> Vec2:
        return Vec2(self.x / divisor, self.y / divisor)

    def __neg__(self) -> Vec2:
        return Vec2(-self.x, -self.y)


def to_host(vector: Vec2) -> tools.Vec2:
    return tools.Vec2(float(vector.x), float(vector.y))


def from_host(vector: tools.Vec2) -> Vec2:
    return Vec2(vector.x, vector.y)
