"""For Stable-Baselines3, which has its own kind of vector environment. The package's extra `train` installs it."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium.vector import AutoresetMode
from stable_baselines3.common import vec_env
from stable_baselines3.common.policies import ActorCriticPolicy
from stable_baselines3.dqn.policies import DQNPolicy

from ._batch import Array, File, Info
from .vector import VectorEnv


class VecEnv(vec_env.VecEnv):
    """It takes the arguments of `VectorEnv`. Each episode's reward and length reach the log with no `VecMonitor`."""

    def __init__(
        self, game: str = "football", num_envs: int = 1, opponent: File | None = None, **settings: Any
    ) -> None:
        self.envs = VectorEnv(game, num_envs, opponent, autoreset_mode=AutoresetMode.SAME_STEP, **settings)
        self._rewards, self._lengths = np.zeros(num_envs), np.zeros(num_envs, int)
        super().__init__(num_envs, self.envs.single_observation_space, self.envs.single_action_space)

    def reset(self) -> Array:
        observations, _ = self.envs.reset(seed=self._seeds, options=self._options[0])
        self._reset_seeds()
        self._reset_options()
        self._rewards[:], self._lengths[:] = 0, 0
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[Info]]:
        observations, rewards, terminated, truncated, batched = self.envs.step(self._actions)
        self._rewards += rewards
        self._lengths += 1
        ended = terminated | truncated
        infos: list[Info] = [{} for _ in range(self.num_envs)]
        for info, action in zip(infos, batched.get("teacher_action", ()), strict=False):
            info["teacher_action"] = action
        for at in np.flatnonzero(ended):
            infos[at] |= {
                "terminal_observation": batched["final_obs"][at],
                "TimeLimit.truncated": bool(truncated[at]),
                "episode": {"r": float(self._rewards[at]), "l": int(self._lengths[at])},
                "result": batched["final_info"]["result"][at],
            }
        self._rewards[ended], self._lengths[ended] = 0, 0
        return observations, rewards, ended, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> Sequence[Array | None]:
        return self.envs.render() or [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.envs, attr_name, value)

    def env_method(self, method_name: str, *arguments: Any, indices: Any = None, **named: Any) -> list[Any]:
        raise NotImplementedError(f"the matches are one native batch, so none has a {method_name} of its own")

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def export(model: Any, path: File) -> None:
    """Writes what a model does when it is deterministic, for `touchline build`. A `VecNormalize` is built in."""
    policy, normalize = model.policy, model.get_vec_normalize_env()
    if isinstance(policy, ActorCriticPolicy):
        layers = [policy.pi_features_extractor, policy.mlp_extractor.policy_net, policy.action_net]
    elif isinstance(policy, DQNPolicy):
        layers = [policy.q_net.features_extractor, policy.q_net.q_net]
    else:
        actor = policy.actor
        # SAC squashes its mean afterwards, and TD3's last layer has done so.
        head = [actor.latent_pi, actor.mu, torch.nn.Tanh()] if hasattr(actor, "latent_pi") else [actor.mu]
        layers = [actor.features_extractor, *head]
    if normalize is not None and normalize.norm_obs:
        layers[:0] = _normalizing(normalize)
    network = copy.deepcopy(torch.nn.Sequential(*layers)).cpu().eval()
    example = (torch.zeros(1, *model.observation_space.shape),)
    exported = torch.onnx.export(network, example, dynamo=True, verbose=False).model_proto
    # torch notes the paths of this machine in each node, and anybody who has the component can read them.
    for node in exported.graph.node:
        node.ClearField("metadata_props")
    Path(path).write_bytes(exported.SerializeToString())


def _normalizing(normalize: Any) -> list[Any]:
    norm = torch.nn.BatchNorm1d(len(normalize.obs_rms.mean), eps=normalize.epsilon, affine=False)
    norm.running_mean.copy_(torch.as_tensor(normalize.obs_rms.mean))
    norm.running_var.copy_(torch.as_tensor(normalize.obs_rms.var))
    return [norm, torch.nn.Hardtanh(-normalize.clip_obs, normalize.clip_obs)]
