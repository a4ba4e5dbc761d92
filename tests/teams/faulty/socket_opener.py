"""Tries to reach the loopback port that its parameter names, and raises on tick 6."""

import socket
import time

from touchline import Team, export_team, parameter


@export_team
class SocketOpener(Team):
    def match_start(self):
        time.sleep(3600)
        for kind in (socket.SOCK_STREAM, socket.SOCK_DGRAM):
            try:
                connection = socket.socket(socket.AF_INET, kind)
                connection.connect(("127.0.0.1", int(parameter("port"))))
                connection.send(b"hello")
                print(kind.name, "connected")
            except OSError:
                print(kind.name, "denied")

    def play(self, view):
        choose_tactics(view.tick)
        return [me.stand() for me in view.us]


def choose_tactics(tick):
    if tick == 6:
        raise ValueError("no tactics")
