from touchline_common.vec2 import Vec2
from wit_world.imports import football_tools as tools

__all__ = ["Vec2", "from_host", "to_host"]


def to_host(vector: Vec2) -> tools.Vec2:
    return tools.Vec2(float(vector.x), float(vector.y))


def from_host(vector: tools.Vec2) -> Vec2:
    return Vec2(vector.x, vector.y)
