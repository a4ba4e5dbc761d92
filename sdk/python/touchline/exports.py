"""What the interpreter needs of this game. Teams never import it."""

from touchline_command import Command, reply
from touchline_common.answers import wrong_answer
from wit_world.exports import football_team as events

from .packed import unpack
from .team import Team
from .view import View

_HOOKS = {
    events.Event_MatchStart: "match_start",
    events.Event_PointStart: "point_start",
    events.Event_PointWon: "point_won",
    events.Event_PointLost: "point_lost",
    events.Event_Advice: "advice",
    events.Event_MatchEnd: "match_end",
}


def describe(team: type[Team]) -> events.Description:
    return events.Description(str(team.name), str(team.author), bool(team.wants_advice))


def hook(event: events.Event) -> tuple[str, tuple[object, ...]]:
    return _HOOKS[type(event)], tuple(vars(event).values())


def play(team: Team, view: bytes) -> bytes:
    answer = team.play(unpack(view))
    if packed := reply(answer if type(answer) is list else list(answer or ())):
        return packed
    raise wrong_answer(team.play, "four commands, one for each player", answer)


class Rehearsal(Team):
    def play(self, view: View) -> list[Command]:
        return [me.run_to(me.meeting_point).kick_at(view.ball.position) for me in view.us]
