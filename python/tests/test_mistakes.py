"""Each is an exception that names its cause, and changes nothing."""

import numpy as np
import pytest

import touchline


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"game": "chess"}, 'no environment of "chess"'),
        ({"opponent": "chasr"}, 'did you mean "chaser"'),
        ({"opponent": "ruck"}, "ruck.*classic"),
        ({"opponent": "ruck", "teacher": "ruck"}, "ruck plays classic"),
        ({"opponent": "nowhere.wasm"}, "nowhere.wasm"),
        ({"actions": "buttons"}, "buttons.*direct"),
        ({"game": "duel", "actions": "strategies"}, "duel has no strategies"),
        ({"frame_skip": 0}, "frame_skip"),
        ({"frame_skip": -1}, "frame_skip"),
        ({"frame_skip": 1 << 70}, "frame_skip"),
        ({"game": "classic", "frame_skip": 2}, "frame_skip"),
        ({"shaping": float("nan")}, "shaping"),
        ({"side": "middle"}, "middle"),
        ({"mode": "volley"}, "no mode"),
        ({"goals": 0}, "goals"),
        ({"gaols": 1}, "gaols"),
        ({"start": "empty-gaol"}, "empty-goal"),
        ({"render_mode": "human"}, "human"),
    ],
)
def test_a_bad_argument(arguments, words):
    with pytest.raises(ValueError, match=words):
        touchline.Env(**arguments)


@pytest.mark.parametrize("count", [0, -1, 4097])
def test_too_many_or_too_few(count):
    with pytest.raises(ValueError, match="num_envs"):
        touchline.VectorEnv("football", count)


@pytest.mark.parametrize("game", touchline.GAMES)
def test_a_bad_action(game):
    envs = touchline.VectorEnv(game, 2)
    good = np.zeros(envs.action_space.shape)
    with_nan = good.copy()
    with_nan.flat[-1] = np.nan
    envs.reset(seed=1)
    for action, words in [
        (good[0], "shape"),
        (good[..., None], "shape"),
        ([], "shape"),
        (with_nan, "NaN"),
        (None, "shape"),
        ("up", "up"),
    ]:
        with pytest.raises(ValueError, match=words):
            envs.step(action)
    fresh = touchline.VectorEnv(game, 2)
    fresh.reset(seed=1)
    assert np.array_equal(envs.step(good)[0], fresh.step(good)[0])


@pytest.mark.parametrize("action", [-1, 10, 2.5, np.inf])
def test_a_choice_that_is_not_one(action):
    env = touchline.Env("classic")
    env.reset()
    with pytest.raises(ValueError, match="whole number from 0 to 9"):
        env.step(action)


@pytest.mark.parametrize("game", ["football", "duel", "gridiron"])
def test_a_number_past_its_range_is_clamped_and_any_bytes_are_a_command(game):
    def after(number):
        env = touchline.Env(game, frame_skip=30)
        env.reset(seed=1)
        return env.step(np.full(env.action_space.shape, number))[0]

    assert np.array_equal(after(np.inf), after(1))
    envs = touchline.VectorEnv(game, 32, actions="packed")
    envs.reset(seed=1)
    assert all(envs.step(envs.action_space.sample())[0] in envs.observation_space for _ in range(200))


def test_a_step_before_the_start_or_after_the_end():
    env, both = touchline.Env(ticks=1, render_mode="rgb_array"), touchline.ParallelEnv(ticks=1)
    action = np.zeros(28)
    for early in [
        lambda: env.step(action),
        env.render,
        env.result,
        lambda: both.step({}),
        lambda: env.save_replay("a.html"),
    ]:
        with pytest.raises(RuntimeError, match="reset"):
            early()
    env.reset()
    both.reset()
    with pytest.raises(ValueError, match="one for 'right'"):
        both.step({"left": action})
    for step in [lambda: env.step(action), lambda: both.step({"left": action, "right": action})]:
        step()
        with pytest.raises(RuntimeError, match="reset"):
            step()
    with pytest.raises(ValueError, match=r"end in \.html"):
        env.save_replay("train.py")
