"""A network's component chooses as onnxruntime does, and a network that cannot be a team is told why."""

import json
import shutil
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest
from onnx import helper, numpy_helper

import touchline

HERE = Path(__file__).parent
LEARNED = HERE.parent.parent / "teams/learned/policy.onnx"


def outputs(file, observations):
    session = onnxruntime.InferenceSession(file)
    name = session.get_inputs()[0].name
    return np.array([session.run(None, {name: one[None]})[0].ravel() for one in observations])


def chosen(space, outputs):
    """The actions that a network's outputs stand for."""
    if not hasattr(space, "low"):
        count = int(np.prod(space.shape))
        best = outputs if outputs.shape[1] == count else outputs.reshape(len(outputs), count, -1).argmax(2)
        return best.reshape(-1, *space.shape)
    return outputs.clip(-1, 1)


def effect(game, observations, actions):
    """What of direct actions reaches a match, in the form that a recording has."""

    def short(ways):
        return ways / np.maximum(np.linalg.norm(ways, axis=-1, keepdims=True), 1)

    if game == "duel":
        return np.hstack([actions[:, :2], np.where(actions[:, 2:] > 0, 1, -1)])
    if game == "gridiron":
        is_ours = (np.arange(18) < 7) == (observations[:, :1] > 0)
        return (short(actions.reshape(-1, 18, 2)) * is_ours[..., None]).reshape(-1, 36)
    players = actions.reshape(-1, 4, 7)
    touch = np.concatenate([np.zeros((len(players), 4, 1)), players[..., 4:]], 2).argmax(2)[..., None]
    parts = [
        short(players[..., :2]),
        short(players[..., 2:4]) * np.isin(touch, (1, 2)),
        np.where(touch == [1, 2, 3], 1, -1),
    ]
    return np.concatenate(parts, 2).reshape(-1, 28)


def agreement(file, team, game, seeds=(1,), **settings):
    """The share of the observations in a team's matches on which it does what onnxruntime makes of its network."""
    recordings = [touchline.record(game, team, seed=seed, **settings) for seed in seeds]
    seen, done = (np.concatenate([getattr(one, part) for one in recordings]) for part in ("observations", "actions"))
    space = touchline.Env(game, **settings).action_space
    wanted = chosen(space, outputs(file, seen))
    wanted = effect(game, seen, wanted) if hasattr(space, "low") else wanted
    assert len(np.unique(done.round(2), axis=0)) > 1, "it always does the same, which shows nothing"
    return np.isclose(done, wanted, atol=1e-4).reshape(len(seen), -1).all(1).mean()


def test_the_bundled_team_is_its_network():
    frame_skip = json.loads(LEARNED.with_suffix(".json").read_text())["frame_skip"]
    assert agreement(LEARNED, "learned", "football", range(20), frame_skip=frame_skip) >= 0.999


@pytest.mark.parametrize("file", sorted(HERE.glob("networks/*.onnx")), ids=lambda file: file.stem)
def test_what_torch_exports(cli, file):
    game = cli("build", file, "-o", "team.wasm")["game"]
    assert game == file.stem.split("-")[0]
    actions = "strategies" if "strategies" in file.stem else "direct"
    assert agreement(file, "team.wasm", game, actions=actions, ticks=2000) >= 0.999


@pytest.mark.parametrize(("name", "frame_skip"), [("football-whole-strategies", 7), ("classic-dqn", 1)])
def test_an_episode_with_the_network_is_its_components_match(cli, name, frame_skip):
    shutil.copy(HERE / f"networks/{name}.onnx", "policy.onnx")
    Path("policy.json").write_text(json.dumps({"frame_skip": frame_skip}))
    game = cli("build", ".", "-o", "team.wasm")["game"]
    env = touchline.Env(game, actions="strategies" if game == "football" else "direct", frame_skip=frame_skip, goals=3)
    session, (observation, info) = onnxruntime.InferenceSession("policy.onnx"), env.reset(seed=9)
    while "result" not in info:
        scores = session.run(None, {session.get_inputs()[0].name: observation[None]})[0]
        observation, *_, info = env.step(chosen(env.action_space, scores)[0])
    assert info["result"]["digest"] == cli("match", "team.wasm", info["result"]["teams"][1], "-s", 9, "-p", 3)["digest"]


@pytest.mark.parametrize("game", touchline.GAMES)
def test_a_new_team_builds_and_plays(cli, game):
    cli("new", "fresh", "--lang", "onnx", "--game", game)
    onnx.checker.check_model("fresh/policy.onnx", full_check=True)
    assert cli("build", "fresh")["files"] == ["policy.json", "policy.onnx"]
    assert cli("check", "fresh.wasm")["passed"]
    frame_skip = json.loads(Path("fresh/policy.json").read_text())["frame_skip"]
    assert agreement("fresh/policy.onnx", "fresh.wasm", game, frame_skip=frame_skip, ticks=1000) >= 0.999
    cli("source", "fresh.wasm", "-o", "again")
    assert cli("build", "again")["component"] == cli("build", "fresh")["component"]


def write(nodes, constants, inputs=(1, 114), outputs=(1, 36)):
    def tensor(name, value):
        value = np.asarray(value)
        return numpy_helper.from_array(value.astype(np.float32) if value.dtype.kind == "f" else value, name)

    ports = (
        [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)]
        for name, shape in [("in", inputs), ("out", outputs)]
    )
    graph = helper.make_graph(nodes, "test", *ports, [tensor(*one) for one in constants.items()])
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9), "policy.onnx")


def node(operator, inputs, output="y", **attributes):
    return helper.make_node(operator, inputs.split(","), output.split(","), **attributes)


CHANCE = np.random.default_rng(1)
ROW, COLUMN = CHANCE.uniform(0.5, 2, 4), CHANCE.uniform(0.5, 2, 3)
# Each takes x, of shape [2, 3, 4], to y, of so many numbers.
OPERATORS = [
    *[
        ([node(name, "x")], {}, 24)
        for name in ("Abs", "Elu", "Erf", "Exp", "Gelu", "Identity", "Dropout", "LeakyRelu", "Neg")
    ],
    *[([node(name, "x")], {}, 24) for name in ("Relu", "Sigmoid", "Softplus", "Tanh", "Softmax", "Transpose")],
    *[([node("Exp", "x", "e"), node(name, "e")], {}, 24) for name in ("Log", "Sqrt", "Reciprocal")],
    *[([node(name, "x,c")], {"c": COLUMN[:, None]}, 24) for name in ("Add", "Sub", "Mul", "Div", "Min")],
    *[
        ([node(name, "x,c", keepdims=0)], {"c": [0, -1]}, 3)
        for name in ("ReduceSum", "ReduceMean", "ReduceMax", "ReduceLogSumExp")
    ],
    ([node("Max", "c,x,d")], {"c": -ROW, "d": -0.7}, 24),
    ([node("Less", "x,c", "l"), node("Exp", "x", "e"), node("Where", "l,e,x")], {"c": 0.1}, 24),
    ([node("Greater", "x,c", "g"), node("Not", "g", "n"), node("Cast", "n", to=1)], {"c": -ROW / 4}, 24),
    ([node("Where", "c,x,d", "w"), node("Softmax", "w")], {"c": [True, False, True, True], "d": -np.inf}, 24),
    ([node("Pow", "x,c")], {"c": 3.0}, 24),
    ([node("Gelu", "x", approximate="tanh")], {}, 24),
    ([node("Elu", "x", "e", alpha=0.3), node("LeakyRelu", "e", alpha=0.4)], {}, 24),
    ([node("Clip", "x,,c")], {"c": 0.2}, 24),
    ([node("LogSoftmax", "x", axis=1)], {}, 24),
    ([node("ArgMax", "x", "a", axis=1), node("Cast", "a", to=1)], {}, 8),
    ([node("LayerNormalization", "x,c,d")], {"c": ROW, "d": -ROW}, 24),
    ([node("BatchNormalization", "x,c,d,d,c")], {"c": COLUMN, "d": -COLUMN}, 24),
    ([node("MatMul", "x,c")], {"c": CHANCE.normal(size=(4, 37))}, 222),
    (
        [node("Flatten", "x", "f"), node("Gemm", "f,c,d", transA=1, alpha=0.5, beta=2.0)],
        {"c": ROW.reshape(2, 2), "d": 0.1},
        24,
    ),
    ([node("Transpose", "x", perm=[1, 2, 0])], {}, 24),
    ([node("Slice", "x,a,b,c,d")], {"a": [-1, 1], "b": [-(1 << 62), 1 << 62], "c": [2, 1], "d": [-2, 1]}, 8),
    ([node("Gather", "x,c", axis=1)], {"c": [[2, -3]]}, 16),
    ([node("Split", "x,c", "a,b", axis=2), node("Concat", "b,x,a", axis=-1)], {"c": [1, 3]}, 48),
    ([node("Split", "x", "a,y", axis=1, num_outputs=2)], {}, 8),
    (
        [node("Unsqueeze", "x,c", "u"), node("Expand", "u,d", "e"), node("Squeeze", "e")],
        {"c": [0, -2], "d": [2, 1]},
        48,
    ),
    (
        [
            node("Shape", "x", "s", start=1),
            node("Div", "s,c", "h"),
            node("Concat", "h,d", "t", axis=0),
            node("Reshape", "x,t", "r"),
            node("Softmax", "r"),
        ],
        {"c": 2, "d": [-1]},
        24,
    ),
]


@pytest.mark.parametrize(
    ("nodes", "constants", "size"), OPERATORS, ids=["-".join(one.op_type for one in case[0]) for case in OPERATORS]
)
def test_an_operator(cli, nodes, constants, size):
    chance = np.random.default_rng(2)
    before = [node("MatMul", "in,first", "wide"), node("Reshape", "wide,cube", "x")]
    after = [node("Reshape", "y,flat", "row"), node("MatMul", "row,last", "out")]
    weights = {"first": chance.normal(0, 0.1, (114, 24)), "last": chance.normal(0, 0.2 / size**0.5, (size, 36))}
    write(before + nodes + after, constants | weights | {"cube": [2, 3, 4], "flat": [1, -1]})
    cli("build", "policy.onnx")
    assert agreement("policy.onnx", "policy.wasm", "gridiron", ticks=100) >= 0.99


def dense(inputs, outputs, weight=0.1):
    return [node("MatMul", "in,w", "out")], {"w": np.full((inputs, outputs), weight)}, (1, inputs), (1, outputs)


def wide(width):
    layers = [node("MatMul", "in,a", "x"), node("MatMul", "x,b", "y"), node("MatMul", "y,c", "out")]
    return layers, {"a": np.zeros((114, width)), "b": np.zeros((width, width)), "c": np.zeros((width, 36))}


@pytest.mark.parametrize(
    ("network", "words"),
    [
        (([node("Conv", "in,in", "x"), node("LSTM", "x", "out")], {}), ["operators", "Conv, LSTM"]),
        (([node("Relu", "in", "out", domain="com.example")], {}), ["an operator", "Relu"]),
        (dense(100, 36), ["[1, 100]", "121 numbers in football", "114 numbers in gridiron"]),
        (dense(121, 20), ["20 numbers", "28 for direct controls", "56 scores or 4 chosen for strategies"]),
        (dense(114, 36, np.nan), ['"w" has a NaN']),
        (
            ([node("MatMul", "in,w", "out", name="head")], {"w": np.ones((7, 36))}),
            ['MatMul node "head"', "[1, 114] by [7, 36]"],
        ),
        (([node("Relu", "in", "out")], {}, (1, "n")), ["[1, ?]"]),
        (([node("Relu", "nothing", "out")], {}), ['"nothing"']),
        (([node("Expand", "in,c", "out")], {"c": [1 << 40, 1 << 40, 1]}), ["past the limit"]),
        (wide(1300), ["1885000 weights", "fuel", "3000000"]),
        (wide(2000), ["4300000 weights", "more than", "3000000"]),
    ],
)
def test_a_refusal_names_its_cause(cli, network, words):
    write(*network)
    error = cli("build", "policy.onnx", fails=True)
    assert all(part in error for part in ["policy.onnx", *words]), error
    assert not Path("policy.wasm").exists()


def test_the_files_beside_it(cli):
    plain = HERE / "networks/football-plain.onnx"
    shutil.copy(plain, "policy.onnx")
    assert "football-plain.onnx.data" in cli("build", ".", fails=True)
    Path("football-plain.onnx.data").write_bytes(b"short")
    assert "past the end" in cli("build", ".", fails=True)
    shutil.copy(plain.with_suffix(".onnx.data"), ".")
    for profile, words in [
        ('{\n"frame_skip": 0}', "policy.json:2: frame_skip: it is 0"),
        ('{"frameskip": 2}', "frameskip"),
        ('{"frame_skip": null}', "frame_skip"),
        ('{"game": "Football"}', 'policy.json:1: game: there is no game "Football"'),
        ('{"game": "duel"}', "35 numbers in duel"),
        ('{"modes": ["volley"]}', 'no mode "volley"'),
    ]:
        Path("policy.json").write_text(profile)
        assert words in cli("build", ".", fails=True)
    Path("policy.json").write_text('\ufeff{"name": "Mine", // as people type it\r\n}')
    cli("build", ".", "-o", "team.wasm")
    assert cli("match", "team.wasm", "chaser", "--ticks", 1)["teams"][0] == "Mine"
    Path("policy.onnx").write_bytes(b"PK\x03\x04 as torch.save writes")
    assert "not an ONNX model" in cli("build", ".", fails=True)
