import pickle
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

import touchline


def run(envs, steps, seed=10):
    envs.action_space.seed(0)
    return [envs.reset(seed=seed), *(envs.step(envs.action_space.sample()) for _ in range(steps))]


def assert_same(ours, theirs):
    for one, other in zip(ours, theirs, strict=True):
        assert all(np.array_equal(a, b) for a, b in zip(one[:-1], other[:-1], strict=True))


@pytest.mark.parametrize("game", touchline.GAMES)
def test_a_batch_is_so_many_single_environments_on_any_number_of_threads(game):
    singles = gymnasium.make_vec(f"touchline/{game.title()}-v1", 5, "sync", shaping=1)
    assert_same(run(touchline.VectorEnv(game, 5, shaping=1), 100), run(singles, 100))
    alone, shared = (run(touchline.VectorEnv(game, 5, ticks=30, threads=threads), 100) for threads in (1, 3))
    assert_same(alone, shared)


def test_each_way_of_resetting():
    later, at_once, never = (touchline.VectorEnv("duel", 2, ticks=3, autoreset_mode=mode) for mode in AutoresetMode)
    later, at_once = run(later, 4), run(at_once, 3)
    assert later[3][3].all() and at_once[3][3].all()
    assert np.array_equal(np.stack(at_once[3][4]["final_obs"]), later[3][0])
    assert np.array_equal(at_once[3][0], later[4][0])
    assert (at_once[3][4]["final_info"]["tick"].tolist(), at_once[3][4]["tick"].tolist()) == ([3, 3], [0, 0])
    assert not (later[4][1].any() or later[4][3].any())
    assert len({result["seed"] for result in at_once[3][4]["final_info"]["result"]}) == 2

    run(never, 3)
    assert never.reset(options={"reset_mask": np.array([True, False])})[1]["tick"].tolist() == [0, 3]
    with pytest.raises(RuntimeError, match="over"):
        never.step(never.action_space.sample())


def test_no_array_is_used_twice():
    steps = run(touchline.VectorEnv("football", 2), 2)
    assert not np.shares_memory(steps[1][0], steps[2][0])
    assert steps[1][0].flags.writeable and steps[1][0].flags.c_contiguous


def test_other_threads_run_during_a_step():
    envs = touchline.VectorEnv("football", 32, "planner", frame_skip=300)
    envs.reset(seed=1)
    actions, order, may_run = envs.action_space.sample().tobytes(), [], threading.Event()
    other = threading.Thread(target=lambda: (may_run.wait(), order.append("other")))
    other.start()
    interval = sys.getswitchinterval()
    # Now the other thread can only run if this one lets go of the GIL.
    sys.setswitchinterval(1000)
    try:
        may_run.set()
        for _ in range(100):
            envs._batch._native.step(actions)
            if order:
                break
        assert order == ["other"]
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("context", ["fork", "spawn"])
def test_it_works_in_other_processes(context):
    here = gymnasium.make_vec("touchline/Classic-v1", 2)
    there = gymnasium.make_vec("touchline/Classic-v1", 2, "async", {"context": context})
    assert_same(run(here, 20), run(there, 20))
    there.close()


def test_an_environment_is_pickled_as_its_arguments():
    env = pickle.loads(pickle.dumps(touchline.Env("duel", "duel-pro", mode="basket")))
    env.reset()
    assert (env.result()["mode"], env.result()["teams"]) == ("basket", ["agent", "duel-pro"])
