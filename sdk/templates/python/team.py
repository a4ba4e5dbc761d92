"""A Touchline team. It attacks toward +x; the centre spot is (0, 0)."""

from touchline import THEIR_GOAL, Command, Player, Role, Team, Vec2, View, export_team


@export_team
class MyTeam(Team):
    """Whatever is kept on `self` lasts for one match."""

    name = "new-team"
    author = ""

    def play(self, view: View) -> list[Command]:
        """A command for each of our 4 players, 60 times a second."""
        # The field player who can get to the ball soonest goes for it.
        runner = min(view.us[1:], key=lambda player: player.ticks_to_ball)
        # A kick only happens if the ball is in reach, so always ask.
        return [me.run_to(target(view, me, runner)).kick_at(THEIR_GOAL) for me in view.us]

    def point_lost(self) -> None:
        """What a team prints goes to its log."""
        print("conceded")


def target(view: View, me: Player, runner: Player) -> Vec2:
    if me.role is Role.KEEPER:
        return Vec2(-480, view.ball.position.y / 8)
    if me is runner:
        return me.meeting_point
    # The others keep level with the ball, each in a lane of its own.
    return Vec2(view.ball.position.x, 150 * (me.number - 2))
