"""The component's exports, which `touchline build` gives to componentize-py. Teams never import it."""

import importlib
import random
import sys
import traceback
from collections.abc import Callable
from pathlib import PurePath

from touchline import Command, Team
from touchline.team import exported
from touchline.view import unpack
from wit_world import exports
from wit_world.exports import football_team as events
from wit_world.imports import host

importlib.import_module("team")
if len(exported) != 1:
    raise ImportError(f"team.py must mark one class with @export_team, and it marks {len(exported)}")


class _Log:
    """The interpreter's own streams were opened at build time, and hold lines back in a buffer."""

    def write(self, text: str) -> int:
        host.log(text.encode(errors="replace").decode())
        return len(text)

    def flush(self) -> None:
        pass


def _guarded[T](call: Callable[[], T]) -> T:
    """Forfeits with an exception's message and Python's frames, rather than the interpreter's."""
    try:
        return call()
    except BaseException as error:
        frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        backtrace = [
            f"{code.co_qualname} ({PurePath(code.co_filename).name}:{line})"
            for code, line in reversed(frames)
            if code.co_filename != __file__
        ]
        host.abort(f"{type(error).__name__}: {error}", backtrace)
        raise


class FootballTeam(exports.FootballTeam):
    # componentize-py makes a new instance of this class for every call.
    team: Team

    def describe(self) -> events.Description:
        team = exported[0]
        return events.Description(str(team.name), str(team.author), bool(team.wants_advice))

    def notify(self, event: events.Event) -> None:
        _guarded(lambda: self._dispatch(event))

    def tick(self, view: bytes) -> bytes:
        return _guarded(lambda: self._play(view))

    def _dispatch(self, event: events.Event) -> None:
        match event:
            case events.Event_MatchStart():
                sys.stdout = sys.stderr = _Log()
                # Or it would go on from its state at build time, alike in every match.
                random.seed()
                FootballTeam.team = exported[0]()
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
