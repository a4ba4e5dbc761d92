"""Debug drawings, which the watch view shows for one tick.

They cost the same fuel whether or not anyone is watching, so watching changes no match.
"""

from wit_world.imports import football_tools as tools
from wit_world.imports.football_tools import Colour

from .vec2 import Vec2, to_host


def line(start: Vec2, end: Vec2, colour: Colour = Colour.YELLOW) -> None:
    tools.draw_line(to_host(start), to_host(end), colour)


def circle(centre: Vec2, radius: float, colour: Colour = Colour.YELLOW) -> None:
    tools.draw_circle(to_host(centre), float(radius), colour)


def text(at: Vec2, words: str, colour: Colour = Colour.YELLOW) -> None:
    """Writes up to 80 characters."""
    tools.draw_text(to_host(at), str(words), colour)
