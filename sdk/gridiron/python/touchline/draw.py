"""Debug drawings, which the viewers show for one tick. They cost the same fuel whether or not anyone is watching."""

from touchline_common.vec2 import Vec2
from wit_world.imports import gridiron_tools as tools
from wit_world.imports.gridiron_tools import Colour


def line(start: Vec2, end: Vec2, colour: Colour = Colour.YELLOW) -> None:
    tools.draw_line(_point(start), _point(end), colour)


def circle(centre: Vec2, radius: float, colour: Colour = Colour.YELLOW) -> None:
    tools.draw_circle(_point(centre), float(radius), colour)


def text(at: Vec2, words: str, colour: Colour = Colour.YELLOW) -> None:
    """Writes up to 80 characters."""
    tools.draw_text(_point(at), str(words), colour)


def _point(vector: Vec2) -> tools.Vec2:
    return tools.Vec2(float(vector.x), float(vector.y))
