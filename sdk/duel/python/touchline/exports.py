"""What the interpreter needs of this game. Teams never import it."""

from touchline_common.answers import wrong_answer
from wit_world.exports.duel_team import Description, Event

from .command import Command
from .team import Team
from .view import View, unpack


def describe(team: type[Team]) -> Description:
    return Description(str(team.name), str(team.author), list(team.modes))


def hook(event: Event) -> tuple[str, tuple[object, ...]]:
    return event.name.lower(), ()


def play(team: Team, view: bytes) -> bytes:
    command = team.play(unpack(view))
    if not isinstance(command, Command):
        raise wrong_answer(team.play, "a Command", command)
    return command.__bytes__()


class Rehearsal(Team):
    def play(self, view: View) -> Command:
        return view.run_to((view.ball.position - view.me.position).x)
