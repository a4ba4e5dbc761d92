"""A team of Touchline's duel. It is on the right and attacks toward -x, and +y is up."""

from touchline import Command, Mode, Team, View, export_team, forecast


@export_team
class MyTeam(Team):
    """Whatever is kept on `self` lasts for one match."""

    name = "new-team"
    author = ""
    modes = (Mode.FOOTBALL, Mode.VOLLEY, Mode.BASKET)

    def play(self, view: View) -> Command:
        """Called 50 times a second."""
        to_ball = view.ball.position - view.me.position
        # Get just behind where the ball will come down, so that it bounces their way.
        behind = view.me.position.x - forecast().landing.position.x
        return Command(
            horizontal=1 if behind < 0.25 else -1,
            vertical=0.5,
            sprint=True,
            jump=abs(to_ball.x) < 1 and 1 < to_ball.y < 2.5,
            # Holding the button charges a kick, and letting go kicks.
            kick=not (view.me.can_play and view.me.facing < 0),
        )

    def point_lost(self) -> None:
        """What a team prints goes to its log."""
        print("conceded")
