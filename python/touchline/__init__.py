"""Touchline's games as environments for learning, over the same rules as its tournaments.

    import gymnasium, touchline
    env = gymnasium.make("touchline/Football-v1", opponent="chaser")

`docs/gym.md` in Touchline's source is the manual.
"""

import gymnasium

from ._native import __version__
from .env import Env
from .parallel import ParallelEnv
from .recording import Recording, record
from .vector import VectorEnv

__all__ = ["GAMES", "Env", "ParallelEnv", "Recording", "VectorEnv", "__version__", "record"]

GAMES = ("football", "classic", "duel", "gridiron")

for _game in GAMES:
    gymnasium.register(
        f"touchline/{_game.title()}-v1",
        entry_point="touchline:Env",
        vector_entry_point="touchline:VectorEnv",
        kwargs={"game": _game},
    )
