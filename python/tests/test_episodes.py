"""An episode is the command line's match."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import touchline

# The second of each is the opponent. `cutter`'s commands stand for several ticks, and `marker` draws on its luck.
MATCHES = [
    ("football", "marker", "cutter", {"goals": 2}),
    ("football", "planner:caution=6", "lookout", {"ticks": 600, "physics": "spin", "predictor": "wind"}),
    ("classic", "brigade", "ruck", {"goals": 3}),
    ("duel", "duel-pro", "duel-rookie", {"goals": 2, "mode": "volley"}),
    ("gridiron", "gridiron-brains", "gridiron-straight", {"goals": 2}),
]


def flags(settings):
    return [f"--{name}={value}" for name, value in settings.items()]


def facts(result):
    return [result[key] for key in ("digest", "score", "ticks", "goals")]


def play(env, actions, **reset):
    """Gives every step, of which only the last may end the episode."""
    env.reset(**reset)
    steps = [env.step(action) for action in actions]
    assert [step[2] or step[3] for step in steps] == [False] * (len(steps) - 1) + [True]
    return steps


def idle(env, **reset):
    env.reset(**reset)
    steps = [env.step(np.zeros(env.action_space.shape))]
    while not (steps[-1][2] or steps[-1][3]):
        steps.append(env.step(np.zeros(env.action_space.shape)))
    return steps


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize(("game", "team", "opponent", "settings"), MATCHES)
def test_a_teams_commands_give_its_match(cli, game, team, opponent, settings, side):
    match = cli("match", *[team, opponent][:: 1 if side == "left" else -1], "-s", 7, *flags(settings))
    recording = touchline.record(game, team, opponent, seed=7, side=side, actions="packed", **settings)
    steps = play(touchline.Env(game, opponent, side=side, actions="packed", **settings), recording.actions, seed=7)
    assert facts(steps[-1][4]["result"]) == facts(recording.result) == facts(match)
    assert np.array_equal([step[0] for step in steps[:-1]], recording.observations[1:])
    ours, theirs = steps[-1][4]["score"]
    assert sum(step[1] for step in steps) == recording.rewards.sum() == ours - theirs


@pytest.mark.parametrize(("game", "team", "opponent", "settings"), MATCHES)
def test_so_do_both_teams_in_self_play(cli, game, team, opponent, settings):
    commands = {
        side: iter(touchline.record(game, *teams, seed=3, side=side, actions="packed", **settings).actions)
        for side, teams in [("left", (team, opponent)), ("right", (opponent, team))]
    }
    env = touchline.ParallelEnv(game, actions="packed", **settings)
    _, infos = env.reset(seed=3)
    while env.agents:
        actions = {
            side: next(commands[side]) if infos[side]["acts"] else env.action_space(side).sample() for side in infos
        }
        _, rewards, _, _, infos = env.step(actions)
        assert rewards["left"] == -rewards["right"]
    assert facts(env.result()) == facts(cli("match", team, opponent, "-s", 3, *flags(settings)))


@pytest.mark.parametrize(
    ("game", "team", "actions", "goals"),
    [("classic", "brigade", "direct", 2), ("duel", "duel-pro", "direct", 2), ("football", "playbook", "strategies", 2)],
)
def test_recorded_controls_lose_nothing_where_they_need_not(game, team, actions, goals):
    recording = touchline.record(game, team, seed=5, actions=actions, goals=goals)
    env = touchline.Env(game, actions=actions, goals=goals)
    assert all(action in env.action_space for action in recording.actions)
    assert facts(play(env, recording.actions, seed=5)[-1][4]["result"]) == facts(recording.result)


@pytest.mark.parametrize(("game", "team"), [("football", "chaser"), ("gridiron", "gridiron-brains")])
def test_and_otherwise_only_by_rounding(game, team):
    recording, env = touchline.record(game, team, seed=5, ticks=200), touchline.Env(game)
    env.reset(seed=5)
    seen = [env.step(action)[0] for action in recording.actions[:40]]
    assert np.allclose(seen, recording.observations[1:41], atol=1e-3)


def test_a_teacher_says_what_it_would_do_and_changes_nothing():
    taught, alone = (idle(touchline.Env(teacher=teacher, ticks=50), seed=1) for teacher in ("chaser", None))
    assert facts(taught[-1][4]["result"]) == facts(alone[-1][4]["result"])
    names = touchline.Env().observation_names
    to_ball = taught[8][0][[names.index("us0.to_ball.x"), names.index("us0.to_ball.y")]]
    assert np.allclose(taught[9][4]["teacher_action"][:2], to_ball, atol=1e-5)


def test_frame_skipping_holds_an_action_until_a_point_starts():
    steps = idle(touchline.Env(frame_skip=50, goals=2), seed=1)
    first, last = (goal["tick"] for goal in steps[-1][4]["result"]["goals"])
    assert [step[4]["tick"] for step in steps] == [*range(50, first, 50), *range(first, last, 50), last]
    assert facts(steps[-1][4]["result"]) == facts(idle(touchline.Env(goals=2), seed=1)[-1][4]["result"])


def test_the_clock_truncates_and_the_last_goal_terminates():
    assert idle(touchline.Env(ticks=20), seed=1)[-1][1:4] == (0, False, True)
    assert idle(touchline.Env(goals=1), seed=1)[-1][1:4] == (-1, True, False)
    assert idle(touchline.Env("gridiron", goals=2), seed=1)[-1][2:4] == (True, False)


@pytest.mark.parametrize(("game", "team"), [(match[0], match[1]) for match in MATCHES[1:]])
def test_shaping_favours_a_team_that_plays_over_one_that_stands(game, team):
    def earned(env, actions):
        return sum(step[1] for step in actions(env))

    def shaping(make, actions):
        return earned(make(shaping=1), actions) - earned(make(shaping=0), actions)

    def make(**more):
        return touchline.Env(game, goals=4, actions="packed", **more)

    commands = touchline.record(game, team, seed=2, goals=4, actions="packed").actions
    assert shaping(make, lambda env: play(env, commands, seed=2)) > shaping(make, lambda env: idle(env, seed=2))


def test_a_forfeit_is_a_win(cli):
    for team, moment in [("early", "export function matchStart() { null.x; }"), ("late", "")]:
        cli("new", team, "--game=classic", "--lang=js")
        Path(team, "team.js").write_text(
            f"let n = 0; export function play() {{ return n++ < 5 ? 'W' : null.x; }} {moment}"
        )
        cli("build", team)
        steps = idle(touchline.Env("classic", Path(f"{team}.wasm")), seed=1)
        assert steps[-1][1:4] == (1, True, False)
        assert steps[-1][4]["result"]["faults"][0]["team"] == 1


def test_an_episode_starts_from_a_position_or_a_drill(cli):
    env = touchline.Env(ticks=300)
    env.reset(seed=4)
    seen = [env.step(np.zeros(28))[0] for _ in range(100)][-1]
    env.save_position("moment.json")
    observation, info = env.reset(seed=4, options={"start": "moment.json"})
    assert info["tick"] == 100
    assert np.allclose(observation, seen, atol=1e-5)
    assert env.reset()[1]["tick"] == 0

    recording = touchline.record("football", "planner", seed=1, start="empty-goal")
    assert facts(recording.result) == facts(cli("match", "planner", "chaser", "-s", 1, "--from", "empty-goal"))
    assert (recording.result["from"]["succeeded"], recording.rewards.sum()) == (True, 1)
    assert sum(step[1] for step in idle(touchline.Env(start="empty-goal"), seed=1)) == -1
    drills = touchline.Env(start="drills")
    assert len({(drills.reset(seed=seed), drills.result()["from"]["name"])[1] for seed in range(12)}) == 12


@pytest.mark.parametrize(("game", "team", "opponent", "settings"), MATCHES)
def test_a_saved_replay_has_the_frames_of_the_match(cli, game, team, opponent, settings):
    def frames(page):
        scripts = re.findall(r"<script[^>]*application/json[^>]*>(.*?)</script>", Path(page).read_text(), re.DOTALL)
        return next(data["frames"] for data in map(json.loads, scripts) if "frames" in data)

    cli("match", team, opponent, "-s", 2, "--html", "match.html", *flags(settings))
    recording = touchline.record(game, team, opponent, seed=2, actions="packed", **settings)
    recording.save_replay("recording.html")
    env = touchline.Env(game, opponent, actions="packed", **settings)
    play(env, recording.actions, seed=2)
    env.save_replay("episode.html")
    assert frames("episode.html") == frames("recording.html") == frames("match.html")


@pytest.mark.parametrize("game", touchline.GAMES)
def test_a_frame_shows_both_teams(game):
    env = touchline.Env(game, render_mode="rgb_array")
    env.reset(seed=1)
    assert {(0x3D, 0x8B, 0xFF), (0xF2, 0x48, 0x4F)} <= set(map(tuple, env.render().reshape(-1, 3).tolist()))


def test_the_package_has_the_command_line_too(cli, tmp_path):
    command = [Path(sys.executable).with_name("touchline"), "--cache", tmp_path / "empty", "match", "ruck"]
    ran = subprocess.run([*command, "brigade", "-s", "1", "--json"], capture_output=True, check=True)
    assert json.loads(ran.stdout) == cli("match", "ruck", "brigade", "-s", 1)
    assert subprocess.run([*command, "nobody"], capture_output=True).returncode == 1


def test_the_manuals_examples_run(capsys):
    manual = (Path(__file__).parents[2] / "docs/gym.md").read_text()
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), {})
    assert capsys.readouterr().out.startswith("(0, 7)\n(")
    assert Path("episode.html").exists()
