"""Trains this team with PPO, and writes policy.onnx for `touchline build`. The one that is there now only chases.

pip install "./python[train]"    # once, in Touchline's source folder
python train.py
"""

import json
from pathlib import Path

from stable_baselines3 import PPO
from touchline.sb3 import VecEnv, export

STEPS = 1_000_000

folder = Path(__file__).parent
team = json.loads((folder / "policy.json").read_text())
# Shaping rewards moving the ball forward, long before the first goal.
env = VecEnv(team["game"], 64, frame_skip=team["frame_skip"], shaping=1.0)
model = PPO("MlpPolicy", env, n_steps=64, batch_size=1024, verbose=1)
model.learn(STEPS)
export(model, folder / "policy.onnx")
