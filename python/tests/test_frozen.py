"""Trained networks depend on every number of `v1`."""

import json
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import touchline

FROZEN = Path(__file__).parents[2] / "tests/frozen"
EPISODES = [json.loads(line) for line in (FROZEN / "gym.jsonl").read_text().splitlines()]


def episode(game, opponent, actions):
    """Some steps of actions that follow no pattern, and that no library's chance can change."""
    env = gymnasium.make(
        f"touchline/{game.title()}-v1", opponent=opponent, actions=actions, shaping=1, rules=1
    ).unwrapped
    space, steps = env.action_space, []
    env.reset(seed=1)
    for number in range(600):
        draws = (np.arange(int(np.prod(space.shape))) * 37 + number // 20 * 53).reshape(space.shape) % 101
        steps.append(env.step(draws / 50 - 1 if hasattr(space, "low") else draws % len(env.action_names)))
    return {
        "names": [env.observation_names, env.action_names],
        "digest": env.result()["digest"],
        "observations": [step[0].tolist() for step in steps[99::100]],
        "rewards": [sum(step[1] for step in steps[:end]) for end in range(100, 601, 100)],
    }


@pytest.mark.parametrize("then", EPISODES, ids=lambda one: f"{one['game']}-{one['actions']}")
def test_an_episode_is_as_it_was(then):
    assert then["game"] in touchline.GAMES
    now = episode(then["game"], FROZEN / then["opponent"], then["actions"])
    assert (now["names"], now["digest"]) == (then["names"], then["digest"])
    assert all(np.allclose(now[part], then[part], atol=1e-5) for part in ("observations", "rewards"))
