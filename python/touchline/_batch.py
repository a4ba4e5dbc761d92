"""What the kinds of environment share: their arguments, their spaces, and the native batch's buffers as arrays."""

import json
import operator
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._command import LAUNCH

Array: TypeAlias = NDArray[Any]
Info: TypeAlias = dict[str, Any]
File: TypeAlias = str | os.PathLike[str]
Side: TypeAlias = Literal["left", "right"]
Actions: TypeAlias = Literal["direct", "strategies", "packed"]

SIDES = ("left", "right")
RENDER_MODES = ["rgb_array"]
# As `Facts` in host/gym lays them out.
_FACTS = np.dtype(
    [("reward", "f4"), ("tick", "i4"), ("score", "i4", 2)]
    + [(flag, "?") for flag in ("terminated", "truncated", "acts", "ended")]
)
_SEEDS = 1 << 53


class Steps(NamedTuple):
    """Each has a row for each learner."""

    observations: Array
    facts: Array
    taught: Array | None


class Batch:
    def __init__(
        self,
        game: str,
        *,
        side: Side | None,
        opponent: File | None = None,
        teacher: File | None = None,
        actions: Actions = "direct",
        frame_skip: int = 1,
        shaping: float = 0.0,
        start: File | None = None,
        render_mode: str | None = None,
        count: int = 1,
        threads: int = 1,
        resets: bool = False,
        follows_teacher: bool = False,
        **settings: object,
    ) -> None:
        if side not in (*SIDES, None):
            raise ValueError(f"side is {side!r}, and must be 'left' or 'right'")
        if render_mode not in (*RENDER_MODES, None):
            raise ValueError(f"render_mode is {render_mode!r}, and must be 'rgb_array' or None")
        if not np.isfinite(shaping):
            raise ValueError(f"shaping is {shaping}, which is not a finite number")
        request = {"frame_skip": _count("frame_skip", frame_skip), "count": _count("num_envs", count)}
        request["threads"] = _count("threads", threads)
        self._request = json.dumps(
            request
            | {"game": game, "side": side and SIDES.index(side), "actions": actions, "shaping": float(shaping)}
            | {"resets": resets, "follows_teacher": follows_teacher}
        )
        self._teams = [None if team is None else os.fspath(team) for team in (opponent, teacher)]
        self._flags = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items() if value is not None]
        self._start = start
        self._native = self._make(start)
        self._is_moved = False

        about = json.loads(self._native.description())
        self.observation_names: list[str] = about["observation_names"]
        self.action_names: list[str] = about["action_names"]
        self.steps_a_second: float = about["tick_rate"] / frame_skip
        self.observation_space = spaces.Box(-about["limit"], about["limit"], (len(self.observation_names),), np.float32)
        self.action_space = _action_space(about["action_size"], about["choices"])
        self._action_shape = self.action_space.shape or ()
        self._rows = count if side else 2

    def reset(self, seeds: Iterable[tuple[int, int | None]], options: Mapping[str, Any] | None = None) -> Steps:
        """`seeds` has the environments that are to start again. A `start` among the options holds until the next."""
        start = (options or {}).get("start")
        if start is not None or self._is_moved:
            self._native, self._is_moved = self._make(start or self._start), start is not None
        # Gymnasium's seeds can be any size, and a match's have 53 bits.
        return self._steps(self._native.reset([(at, None if seed is None else seed % _SEEDS) for at, seed in seeds]))

    def restart(self, which: Iterable[int]) -> Steps:
        """Starts the next episodes of some, from wherever their last ones did."""
        return self._steps(self._native.reset([(at, None) for at in which]))

    def step(self, actions: ArrayLike, rows: tuple[int, ...]) -> Steps:
        array, shape = np.asarray(actions, np.float32), rows + self._action_shape
        if array.shape != shape:
            raise ValueError(f"the action has the shape {array.shape}, and must have {shape}")
        return self._steps(self._native.step(array.tobytes()))

    def result(self, at: int) -> Info:
        result: Info = json.loads(self._native.result(at))
        return result

    def picture(self, at: int) -> Array:
        width, pixels = self._native.picture(at)
        return np.frombuffer(pixels, np.uint8).reshape(-1, width, 3)

    def save_replay(self, path: File) -> None:
        _write(path, ".html", self._native.replay(0))

    def save_position(self, path: File) -> None:
        _write(path, ".json", self._native.position(0))

    def _make(self, start: File | None) -> _native.Batch:
        flags = self._flags if start is None else [*self._flags, f"--from={os.fspath(start)}"]
        return _native.Batch(LAUNCH, self._request, self._teams, flags)

    def _steps(self, buffer: bytearray) -> Steps:
        observations: Array = np.ndarray((self._rows, len(self.observation_names)), np.float32, buffer)
        facts: Array = np.ndarray(self._rows, _FACTS, buffer, observations.nbytes)
        if self._teams[1] is None:
            return Steps(observations, facts, None)
        shape, offset = (self._rows, *self._action_shape), observations.nbytes + facts.nbytes
        return Steps(observations, facts, np.ndarray(shape, np.float32, buffer, offset).astype(self.action_space.dtype))


class Single:
    """What an environment of one match can do, whether it has one learner or two."""

    _batch: Batch
    render_mode: str | None

    @property
    def observation_names(self) -> list[str]:
        return self._batch.observation_names

    @property
    def action_names(self) -> list[str]:
        """Of each number of an action, or of each thing that it can choose."""
        return self._batch.action_names

    def render(self) -> Any:
        """The field as an array of height, width and colour, if `render_mode` is "rgb_array"."""
        return self._batch.picture(0) if self.render_mode else None

    def result(self) -> Info:
        """The episode so far, as `touchline match --json` prints a match."""
        return self._batch.result(0)

    def save_replay(self, path: File) -> None:
        """Writes the episode so far as a page, which plays it in a browser."""
        self._batch.save_replay(path)

    def save_position(self, path: File) -> None:
        """Writes the present moment as JSON, to edit and to give as `start`."""
        self._batch.save_position(path)

    def _info(self, steps: Steps, row: int) -> Info:
        facts = steps.facts[row]
        info: Info = {"tick": int(facts["tick"]), "score": tuple(facts["score"].tolist())}
        if facts["ended"]:
            info["result"] = self.result()
        return info


def _count(name: str, number: int) -> int:
    """The native half knows each one's own limit."""
    if not 0 < operator.index(number) < 1 << 32:
        raise ValueError(f"{name} cannot be {number}")
    return operator.index(number)


def _action_space(size: int, choices: int | None) -> Space[Any]:
    if choices is None:
        return spaces.Box(-1, 1, (size,), np.float32)
    return spaces.Discrete(choices) if size == 1 else spaces.MultiDiscrete([choices] * size)


def _write(path: File, ending: str, text: str) -> None:
    """A slip of the name must not cost anybody a source file."""
    if Path(path).suffix.lower() != ending:
        raise ValueError(f"{os.fspath(path)} must end in {ending}")
    Path(path).write_text(text, encoding="utf-8")
