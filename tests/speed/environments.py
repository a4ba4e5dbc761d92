"""`tests/run bench gym`: the vector environment beside VMAS's football, on one core, and Stable-Baselines3 on it."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import gymnasium
import torch
import touchline
import vmas
from stable_baselines3 import PPO
from stable_baselines3.common.evaluation import evaluate_policy
from touchline.sb3 import VecEnv, export

ROUNDS = 5


def rate(count, step, seconds):
    """Steps of one environment, for each second."""
    started, steps = time.perf_counter(), 0
    while time.perf_counter() - started < seconds:
        step(steps)
        steps += 1
    return count * steps / (time.perf_counter() - started)


def ours(game, count):
    """Its matches end and start again meanwhile, which is part of the time."""
    envs = gymnasium.make_vec(f"touchline/{game.title()}-v1", count)
    envs.reset(seed=1)
    actions = [envs.action_space.sample() for _ in range(16)]
    return lambda number: envs.step(actions[number % 16])


def theirs(count):
    """Four a side, all given random actions. Its own opponents would make it slower."""
    sides = {"n_blue_agents": 4, "n_red_agents": 4, "ai_blue_agents": False, "ai_red_agents": False}
    env = vmas.make_env("football", num_envs=count, device="cpu", seed=1, **sides)
    actions = [env.get_random_actions() for _ in range(16)]
    return lambda number: env.step(actions[number % 16])


def speed():
    sizes = {count: rate(count, theirs(count), 3) for count in (256, 1024, 4096, 16_384, 65_536)}
    print("VMAS:", ", ".join(f"{steps:,.0f} with {count}" for count, steps in sizes.items()))
    best = max(sizes, key=sizes.get)
    yardstick, football = theirs(best), ours("football", 256)
    rounds = [(rate(256, football, 4), rate(best, yardstick, 4)) for _ in range(ROUNDS)]
    ratio, (fast, slow) = statistics.median(a / b for a, b in rounds), map(statistics.median, zip(*rounds, strict=True))
    print(f"football, 256 against chaser: {fast:,.0f} steps a second, VMAS {slow:,.0f}: {ratio:.1f} times")
    for game in touchline.GAMES:
        print(
            f"{game}:", ", ".join(f"{rate(count, ours(game, count), 2):,.0f} with {count}" for count in (1, 256, 4096))
        )
    assert ratio >= 10


def learning():
    """The adapter's episodes must be sound enough for PPO to learn a drill from nothing, and its export must do it."""
    settings = {"opponent": "wanderer", "start": "empty-goal", "frame_skip": 4}
    model = PPO("MlpPolicy", VecEnv("football", 64, shaping=1, **settings), n_steps=64, batch_size=1024, seed=1)
    before = evaluate_policy(model, VecEnv("football", 50, **settings), 100, warn=False)[0]
    after = evaluate_policy(model.learn(600_000), VecEnv("football", 50, **settings), 100, warn=False)[0]
    with tempfile.TemporaryDirectory() as folder:
        export(model, Path(folder, "policy.onnx"))
        Path(folder, "policy.json").write_text('{"frame_skip": 4}')
        subprocess.run([sys.executable, "-m", "touchline", "build", "-o", "team.wasm"], cwd=folder, check=True)
        built = [touchline.record("football", Path(folder, "team.wasm"), seed=seed, **settings) for seed in range(100)]
    played = statistics.mean(float(one.rewards.sum()) for one in built)
    print(f"a drill's reward: {before:+.2f} before PPO, {after:+.2f} after, {played:+.2f} as a component")
    assert after > before + 1 and abs(played - after) < 0.3


torch.set_num_threads(1)
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
speed()
learning()
