from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ._batch import Array, Batch, File, Info, Side


@dataclass(frozen=True)
class Recording:
    """A team's match, with a row for each step: what it saw, what it did then, and what that earned."""

    observations: Array
    actions: Array
    rewards: Array
    result: Info
    """As `touchline match --json` prints it."""
    _batch: Batch = field(repr=False)

    def save_replay(self, path: File) -> None:
        """Writes a page that plays it in a browser."""
        self._batch.save_replay(path)


def record(
    game: str,
    team: File,
    opponent: File | None = None,
    *,
    seed: int | None = None,
    side: Side = "left",
    **settings: Any,
) -> Recording:
    """Plays the match that `touchline match` would, and notes it for a learner to imitate.

    It takes the arguments of `Env`. The team plays every tick as ever, and with `frame_skip` only the first tick of
    each step is noted.
    """
    batch = Batch(game, side=side or "left", opponent=opponent, teacher=team, follows_teacher=True, **settings)
    steps, rows = batch.reset([(0, seed)]), []
    ignored = np.zeros(batch.action_space.shape or ())
    while not steps.facts["ended"][0]:
        seen, steps = steps.observations, batch.step(ignored, ())
        rows.append((seen, steps.taught, steps.facts["reward"]))
    observations, actions, rewards = (np.concatenate(column) for column in zip(*rows, strict=True))
    return Recording(observations, actions, rewards, batch.result(0), batch)
