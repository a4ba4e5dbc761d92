"""A team of Touchline's gridiron. Lengths are yards, +y is down the screen, and the offence runs toward y = 0."""

from touchline import Team, Vec2, View, export_team


@export_team
class MyTeam(Team):
    """Whatever is kept on `self` lasts for one match."""

    name = "new-team"
    author = ""

    def attack(self, view: View) -> list[Vec2]:
        """A direction for the runner and for each blocker, 60 times a second."""
        runner = view.runner.position
        threat = view.nearest_free_defender(runner).position
        aside = 1 if threat.x < runner.x else -1
        run = Vec2(aside if threat.distance(runner) < 2 else 0, -1)
        # A blocker holds whoever it touches, for the rest of the play.
        return [run] + [view.nearest_free_defender(me.position).position - me.position for me in view.blockers]

    def defend(self, view: View) -> list[Vec2]:
        """A direction for each defender."""
        to_runner = [view.runner.position - me.position for me in view.defence]
        # Going across more than down gets a defender in front of the runner.
        return [Vec2(2 * way.x, way.y) for way in to_runner]

    def point_lost(self) -> None:
        """What a team prints goes to its log."""
        print("lost the round")
