import numpy
from touchline import Team, export_team


@export_team
class Sample(Team):
    def play(self, view):
        return [me.stand() for me in numpy.array(view.us)]
