"""Writes the small networks here, as torch exports them. The tests have no torch: it needs the extra `train`."""

from pathlib import Path

import onnx
import torch
from stable_baselines3 import DQN, PPO, SAC
from stable_baselines3.common.vec_env import VecNormalize
from torch import nn

from touchline.sb3 import VecEnv, export

HERE = Path(__file__).parent


class Shared(nn.Module):
    """One small network for each of a football team's players in turn."""

    def __init__(self):
        super().__init__()
        self.each = nn.Sequential(
            nn.Linear(30, 8), nn.LayerNorm(8), nn.GELU(), nn.Linear(8, 8), nn.SiLU(), nn.Linear(8, 7)
        )

    def forward(self, seen):
        ball, players = seen[:, :17], seen[:, 17:69].reshape(seen.shape[0], 4, 13)
        return self.each(torch.cat([ball[:, None].expand(-1, 4, -1), players], -1)).flatten(1).clamp(-1, 1)


class Whole(nn.Module):
    """As Stable-Baselines3's manual exports a policy: with its values and its probabilities too."""

    def __init__(self, policy):
        super().__init__()
        self.policy = policy

    def forward(self, seen):
        return self.policy(seen, deterministic=True)


def write(name, network, inputs, batch=1, **how):
    torch.onnx.export(network.eval(), (torch.zeros(batch, inputs),), HERE / f"{name}.onnx", verbose=False, **how)


def lively(model):
    """An untrained policy's last layer is nearly 0."""
    for weights in model.policy.parameters():
        nn.init.normal_(weights, std=0.3)
    return model


torch.manual_seed(1)
torch.distributions.Distribution.set_default_validate_args(False)
SMALL = {"policy_kwargs": {"net_arch": [8]}}
write("football-plain", nn.Sequential(nn.Linear(121, 8), nn.ReLU(), nn.Linear(8, 28), nn.Tanh()), 121)
write("football-shared", Shared(), 121, 2, dynamic_shapes=({0: "batch"},), external_data=False)
write("football-shared-old", Shared(), 121, dynamo=False, input_names=["seen"], dynamic_axes={"seen": [0]})
for game, actions in [("football", "strategies"), ("classic", "direct"), ("duel", "direct")]:
    model = lively(PPO("MlpPolicy", VecEnv(game, actions=actions), **SMALL))
    write(f"{game}-whole-{actions}", Whole(model.policy), *model.observation_space.shape, external_data=False)
normalized = VecNormalize(VecEnv("gridiron", 4))
export(lively(PPO("MlpPolicy", normalized, n_steps=64, **SMALL).learn(256)), HERE / "gridiron-normalized.onnx")
export(lively(DQN("MlpPolicy", VecEnv("classic"), buffer_size=10, **SMALL)), HERE / "classic-dqn.onnx")
export(lively(SAC("MlpPolicy", VecEnv("duel"), buffer_size=10, **SMALL)), HERE / "duel-sac.onnx")

# torch notes where each node came from on this machine.
for file in HERE.glob("*.onnx"):
    model = onnx.load(file, load_external_data=False)
    for node in model.graph.node:
        node.ClearField("metadata_props")
    file.write_bytes(model.SerializeToString())
