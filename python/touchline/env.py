from typing import Any

import gymnasium
from gymnasium.utils import EzPickle
from numpy.typing import ArrayLike

from ._batch import RENDER_MODES, Actions, Array, Batch, File, Info, Side, Single


class Env(Single, gymnasium.Env[Array, Any], EzPickle):
    """One team's side of a match, against a sandboxed opponent. An episode is a whole match.

    Args:
        game: "football", "classic", "duel" or "gridiron".
        opponent: any team, as the command line names it. By default, an easy bundled one.
        side: the learner's end. It sees the game the same way round from either.
        actions: "direct" controls, football's "strategies", or the "packed" bytes of a command.
        frame_skip: for how many ticks an action stands.
        shaping: what moving the ball forward is worth, beside 1 for a goal and -1 for a goal against.
        teacher: a team that is asked what it would have done, for `info["teacher_action"]`.
        start: a position's file, a folder of them, or a drill's name.
        settings: flags of `touchline match`, such as `goals=1`, `ticks=600`, `mode="volley"` or `physics`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 60}  # noqa: RUF012

    def __init__(
        self,
        game: str = "football",
        opponent: File | None = None,
        *,
        side: Side = "left",
        actions: Actions = "direct",
        frame_skip: int = 1,
        shaping: float = 0.0,
        teacher: File | None = None,
        start: File | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        settings |= {"opponent": opponent, "side": side or "left", "actions": actions, "frame_skip": frame_skip}
        settings |= {"shaping": shaping, "teacher": teacher, "start": start, "render_mode": render_mode}
        EzPickle.__init__(self, game, **settings)
        self._batch = Batch(game, **settings)
        self.observation_space, self.action_space = self._batch.observation_space, self._batch.action_space
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": self._batch.steps_a_second}

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        """The seed is the match's own, as in `touchline match -s`. `options={"start": FILE}` is for one episode."""
        super().reset(seed=seed)
        steps = self._batch.reset([(0, int(self.np_random.integers(1 << 53)) if seed is None else seed)], options)
        return steps.observations[0], self._info(steps, 0)

    def step(self, action: ArrayLike) -> tuple[Array, float, bool, bool, Info]:
        steps = self._batch.step(action, ())
        facts, info = steps.facts[0], self._info(steps, 0)
        if steps.taught is not None:
            info["teacher_action"] = steps.taught[0]
        return steps.observations[0], float(facts["reward"]), bool(facts["terminated"]), bool(facts["truncated"]), info
