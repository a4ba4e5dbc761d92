"""The component's exports, which `touchline build` gives to componentize-py. Teams never import it."""

from touchline import Command, Team
from touchline.team import exported
from touchline.view import unpack
from touchline_common.runtime import guarded, load_team, start_match
from wit_world import exports
from wit_world.exports import football_team as events

_TEAM = load_team(exported)


class FootballTeam(exports.FootballTeam):
    # componentize-py makes a new instance of this class for every call.
    team: Team

    def describe(self) -> events.Description:
        return events.Description(str(_TEAM.name), str(_TEAM.author), bool(_TEAM.wants_advice))

    def notify(self, event: events.Event) -> None:
        guarded(lambda: self._dispatch(event))

    def tick(self, view: bytes) -> bytes:
        return guarded(lambda: self._play(view))

    def _dispatch(self, event: events.Event) -> None:
        match event:
            case events.Event_MatchStart():
                start_match()
                FootballTeam.team = _TEAM()
                self.team.match_start()
            case events.Event_PointStart():
                self.team.point_start()
            case events.Event_PointWon():
                self.team.point_won()
            case events.Event_PointLost():
                self.team.point_lost()
            case events.Event_Advice(advice):
                self.team.advice(advice)
            case events.Event_MatchEnd(score):
                self.team.match_end(score)

    def _play(self, view: bytes) -> bytes:
        answer = self.team.play(unpack(view))
        commands = list(answer or ())
        if len(commands) != 4 or not all(isinstance(command, Command) for command in commands):
            raise TypeError(f"play must return four commands, one for each player, but returned {answer!r}")
        return b"".join(map(bytes, commands))
