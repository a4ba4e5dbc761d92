"""Trains a football policy with direct controls, on two cores. It made the bundled team `learned`.

    pip install "./python[train]"
    python examples/train_football.py teams/learned
    touchline build teams/learned && touchline compare learned.wasm chaser

It first imitates `presser`, which gives it a game to start from, and then gets better by PPO.
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np
import torch
import touchline
from numpy.typing import NDArray
from stable_baselines3 import PPO
from touchline.sb3 import VecEnv, export

FRAME_SKIP = 4
TEACHER = "presser"
OPPONENT = "chaser"
ENVS = 256


def imitate(model: PPO, seed: int, rounds: int = 12) -> None:
    """DAgger: the learner plays, and is taught what the teacher would have done wherever it finds itself."""
    envs = touchline.VectorEnv("football", ENVS, OPPONENT, teacher=TEACHER, frame_skip=FRAME_SKIP, threads=2)
    can_play = [envs.observation_names.index(f"us{player}.can_play") for player in range(4)]
    optimiser = torch.optim.Adam(model.policy.parameters(), 2e-3)
    observations, _ = envs.reset(seed=seed)
    seen: list[NDArray[np.float32]] = []
    taught: list[NDArray[np.float32]] = []
    for number in range(rounds):
        for _ in range(200):
            seen.append(observations)
            observations, _, _, _, infos = envs.step(model.predict(observations)[0])
            taught.append(infos["teacher_action"])
        inputs, targets = (torch.from_numpy(np.concatenate(rows)) for rows in (seen, taught))
        # A kick matters only with the ball in reach, which is seldom; so there it counts for much, and elsewhere not.
        weights = torch.ones(len(inputs), 4, 7)
        weights[:, :, 2:] = 10 * inputs[:, can_play, None]
        # The step that starts a new match has nothing to teach.
        weights *= targets.any(1)[:, None, None]
        optimiser.param_groups[0]["lr"] = 2e-3 * (1 - number / rounds)
        for batch in torch.randint(len(inputs), (800, 512)):
            actions = model.policy.get_distribution(inputs[batch]).mode()
            loss = (weights[batch].flatten(1) * (actions - targets[batch]) ** 2).mean()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()


def report(model: PPO, stage: str, started: float) -> None:
    """Plays whole matches without the noise of exploring, as the component will."""
    envs = touchline.VectorEnv("football", 100, OPPONENT, frame_skip=FRAME_SKIP, threads=2)
    observations, _ = envs.reset(seed=1_000_000)
    scores: dict[int, list[int]] = {}
    while len(scores) < envs.num_envs:
        observations, _, terminated, truncated, infos = envs.step(model.predict(observations, deterministic=True)[0])
        for ended in np.flatnonzero(terminated | truncated):
            scores.setdefault(int(ended), infos["score"][ended])
    ours, theirs = np.array(list(scores.values())).T
    share, minutes = (np.sign(ours - theirs).mean() + 1) / 2, (time.monotonic() - started) / 60
    print(
        f"{minutes:4.1f} min, {stage}: {share:.0%} of the points, by {ours.mean():.1f}-{theirs.mean():.1f}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="where to write policy.onnx and policy.json")
    parser.add_argument("--steps", type=int, default=12_000_000, help="of PPO")
    parser.add_argument("--seed", type=int, default=1)
    arguments, started = parser.parse_args(), time.monotonic()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(2)

    model = PPO(
        "MlpPolicy",
        VecEnv("football", ENVS, OPPONENT, frame_skip=FRAME_SKIP, shaping=0.5, threads=2),
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU, "log_std_init": -1.2},
        learning_rate=lambda left: 3e-4 * left,
        n_steps=128,
        batch_size=2048,
        n_epochs=3,
        seed=arguments.seed,
    )
    imitate(model, arguments.seed)
    report(model, f"after imitating {TEACHER}", started)
    model.learn(arguments.steps)
    report(model, "after PPO", started)

    export(model, arguments.folder / "policy.onnx")
    team = {"name": arguments.folder.resolve().name, "game": "football", "frame_skip": FRAME_SKIP}
    (arguments.folder / "policy.json").write_text(json.dumps(team, indent=2) + "\n")


if __name__ == "__main__":
    main()
