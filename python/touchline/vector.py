from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from ._batch import RENDER_MODES, Array, Batch, File, Info, Side, Steps


class VectorEnv(gymnasium.vector.VectorEnv[Array, Any, Array]):
    """Many matches, stepped in one native call, during which other Python threads run.

    Args:
        num_envs: how many, up to 4096.
        threads: how many cores share them. It changes no result.
        autoreset_mode: when an episode that has ended gives way to the next.
        settings: any other argument of `Env`.
    """

    metadata = {"render_modes": RENDER_MODES, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str = "football",
        num_envs: int = 1,
        opponent: File | None = None,
        *,
        side: Side = "left",
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Any,
    ) -> None:
        self._mode = AutoresetMode(autoreset_mode)
        resets = self._mode == AutoresetMode.NEXT_STEP
        self._batch = batch = Batch(
            game, side=side or "left", opponent=opponent, count=num_envs, threads=threads, resets=resets, **settings
        )
        # Gymnasium wants to be told which environments each part of `infos` is for.
        self._all = np.broadcast_to(True, num_envs)
        self.num_envs, self.render_mode = num_envs, settings.get("render_mode")
        self.metadata = {**self.metadata, "autoreset_mode": self._mode, "render_fps": batch.steps_a_second}
        self.observation_names, self.action_names = batch.observation_names, batch.action_names
        self.single_observation_space, self.single_action_space = batch.observation_space, batch.action_space
        self.observation_space = batch_space(batch.observation_space, num_envs)
        self.action_space = batch_space(batch.action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Array, Info]:
        """With one seed, the matches have it and those that follow. Each later episode's comes from the one before."""
        seeds = range(seed, seed + self.num_envs) if isinstance(seed, int) else seed or [None] * self.num_envs
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if len(seeds) != self.num_envs or mask.shape != (self.num_envs,):
            raise ValueError(f"a list of seeds or a reset_mask must have one for each of {self.num_envs} environments")
        super().reset(seed=seeds[0])
        steps = self._batch.reset([(at, one) for at, one in enumerate(seeds) if mask[at]], options)
        return steps.observations, self._infos(steps)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        steps = self._batch.step(actions, (self.num_envs,))
        observations, facts, infos = steps.observations, steps.facts, self._infos(steps)
        if steps.taught is not None:
            infos |= {"teacher_action": steps.taught, "_teacher_action": self._all}
        ended = facts["ended"]
        if self._mode == AutoresetMode.SAME_STEP and (which := ended.nonzero()[0].tolist()):
            final_info = infos | self._only(ended, "result", [self.result(at) for at in which])
            infos |= {"final_info": final_info, "_final_info": ended}
            infos |= self._only(ended, "final_obs", list(observations[ended]))
            steps = self._batch.restart(which)
            observations = steps.observations
            infos |= self._infos(steps)
        return observations, facts["reward"], facts["terminated"], facts["truncated"], infos

    def result(self, index: int) -> Info:
        """One's episode so far, as `touchline match --json` prints a match."""
        return self._batch.result(index)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(self._batch.picture(at) for at in range(self.num_envs)) if self.render_mode else None

    def _infos(self, steps: Steps) -> Info:
        return {"tick": steps.facts["tick"], "_tick": self._all, "score": steps.facts["score"], "_score": self._all}

    def _only(self, mask: Array, name: str, values: list[Any]) -> Info:
        column = np.full(self.num_envs, None, object)
        for at, value in zip(np.flatnonzero(mask), values, strict=True):
            column[at] = value
        return {name: column, f"_{name}": mask}
