from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import numpy as np
import pettingzoo
from gymnasium import Space
from gymnasium.utils import EzPickle
from numpy.typing import ArrayLike

from ._batch import RENDER_MODES, SIDES, Array, Batch, Info, Single, Steps


class ParallelEnv(Single, pettingzoo.ParallelEnv[str, Array, Any], EzPickle):
    """A match with a learner at each end, "left" and "right". One policy can play both, since each sees its own way.

    It takes the arguments of `Env`, but for `opponent`, `teacher` and `side`. In classic, which goes by turns, only
    the agent whose `info["acts"]` is true sees anything, and only its action counts.
    """

    def __init__(self, game: str = "football", **settings: Any) -> None:
        if unwanted := settings.keys() & {"opponent", "teacher", "side"}:
            raise ValueError(f"both sides are learners, so there is no {unwanted.pop()}")
        EzPickle.__init__(self, game, **settings)
        self._batch = Batch(game, side=None, **settings)
        self.render_mode = settings.get("render_mode")
        self.metadata = {
            "name": f"touchline_{game}_v1",
            "render_modes": RENDER_MODES,
            "render_fps": self._batch.steps_a_second,
        }
        self.possible_agents: list[str] = list(SIDES)
        self.agents: list[str] = []
        # Each has its own, so that seeding one leaves the other alone.
        self.observation_spaces = {side: deepcopy(self._batch.observation_space) for side in SIDES}
        self.action_spaces = {side: deepcopy(self._batch.action_space) for side in SIDES}

    def observation_space(self, agent: str) -> Space[Array]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[dict[str, Array], dict[str, Info]]:
        steps = self._batch.reset([(0, seed)], options)
        self.agents = list(SIDES)
        return dict(zip(SIDES, steps.observations, strict=True)), self._infos(steps)

    def step(
        self, actions: Mapping[str, ArrayLike]
    ) -> tuple[dict[str, Array], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        if not self.agents:
            raise RuntimeError("no episode is being played: call reset() first")
        if actions.keys() != set(SIDES):
            raise ValueError(f"there must be an action for 'left' and one for 'right', and there are {list(actions)}")
        steps = self._batch.step(np.stack([np.asarray(actions[side], np.float32) for side in SIDES]), (2,))
        rewards, terminated, truncated = (
            dict(zip(SIDES, steps.facts[name].tolist(), strict=True)) for name in ("reward", "terminated", "truncated")
        )
        if terminated["left"] or truncated["left"]:
            self.agents = []
        return dict(zip(SIDES, steps.observations, strict=True)), rewards, terminated, truncated, self._infos(steps)

    def _infos(self, steps: Steps) -> dict[str, Info]:
        return {side: self._info(steps, at) | {"acts": bool(steps.facts["acts"][at])} for at, side in enumerate(SIDES)}
