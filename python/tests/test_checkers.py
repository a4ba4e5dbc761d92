import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import vector
from pettingzoo.test import parallel_api_test, parallel_seed_test

import touchline

pytestmark = pytest.mark.filterwarnings("error")
KINDS = [(game, "direct") for game in touchline.GAMES] + [("football", "strategies"), ("duel", "packed")]


@pytest.mark.parametrize(("game", "actions"), KINDS)
def test_gymnasium_accepts_it(game, actions):
    check_env(gymnasium.make(f"touchline/{game.title()}-v1", actions=actions, render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize(("game", "actions"), KINDS)
def test_pettingzoo_accepts_it(game, actions):
    parallel_api_test(touchline.ParallelEnv(game, actions=actions, ticks=300), num_cycles=400)
    parallel_seed_test(lambda: touchline.ParallelEnv(game, actions=actions, ticks=300))


@pytest.mark.parametrize("game", touchline.GAMES)
def test_the_vector_wrappers_take_it(game):
    envs = gymnasium.make_vec(f"touchline/{game.title()}-v1", 3, ticks=10)
    assert isinstance(envs, touchline.VectorEnv)
    envs = vector.DictInfoToList(vector.RecordEpisodeStatistics(vector.NormalizeObservation(envs)))
    envs.reset(seed=1)
    infos = [envs.step(envs.action_space.sample())[4] for _ in range(12)]
    assert [info["tick"] for step in infos for info in step if "episode" in info][:3] == [10] * 3


@pytest.mark.parametrize("game", touchline.GAMES)
def test_each_number_has_a_name_of_its_own(game):
    env = touchline.Env(game)
    assert len(set(env.observation_names)) == env.observation_space.shape[0]
    assert len(set(env.action_names)) == getattr(env.action_space, "n", np.prod(env.action_space.shape))
