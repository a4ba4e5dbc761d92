"""What the ball will do if nobody touches it."""

from dataclasses import dataclass

from touchline_common.vec2 import Vec2
from wit_world.imports import duel_tools as tools
from wit_world.imports.duel_tools import Fate

from .view import View


@dataclass(slots=True)
class Moment:
    """A point of the ball's path, so many ticks from now."""

    ticks: int
    position: Vec2
    velocity: Vec2


@dataclass(slots=True)
class Forecast:
    """Any of the first three that would come after the end is the end."""

    soon: Moment
    """Ten ticks from now, which is about how long a jump takes to rise."""
    landing: Moment
    """When it is next coming down at a standing player's head, or lower."""
    meeting: Moment
    """When we can first be there, by sprinting and jumping once."""
    end: Moment
    """In a goal, or 150 ticks from now."""
    fate: Fate


def forecast(view: View | None = None) -> Forecast:
    """From this tick's view, or from one that the team has made up."""
    ahead = tools.forecast() if view is None else tools.forecast_from(view.__bytes__())
    return Forecast(_moment(ahead.soon), _moment(ahead.landing), _moment(ahead.meeting), _moment(ahead.end), ahead.fate)


def ball_path(ticks: int, view: View | None = None) -> list[Moment]:
    """The ball now and after each of the next ticks: 150 at most, and fewer if it goes in.

    In Python each point is dear, so ask for a few dozen, or only now and then.
    """
    ticks = max(0, min(150, int(ticks)))
    path = tools.ball_path(ticks) if view is None else tools.ball_path_from(view.__bytes__(), ticks)
    return [_moment(moment) for moment in path]


def _moment(moment: tools.Moment) -> Moment:
    position, velocity = moment.position, moment.velocity
    return Moment(moment.ticks, Vec2(position.x, position.y), Vec2(velocity.x, velocity.y))
