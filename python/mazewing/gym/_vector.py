"""The vectorised environment."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .. import _arguments
from .._maze import Maze
from ._episodes import RENDER_MODES, Copyable, Episodes, Outcome, drawn_seed

Flags = NDArray[np.bool_]


class MazeVectorEnv(VectorEnv[NDArray[np.uint8], Any, NDArray[Any]], Copyable):
    """Many of ``MazeEnv``, stepped together in Rust, with the same results as one by one.

    Args:
        num_envs: How many.
        autoreset_mode: When an episode that has ended begins anew: by default, on the next step.
        max_episode_steps: A limit beside ``max_steps``, as in ``gymnasium.make``.
        threads: For making mazes. By default, one for each core.

    The other keywords are those of ``MazeEnv``.
    """

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": 10,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        threads: int | None = None,
        mazes: Maze | Iterable[Maze] | None = None,
        view: Literal["full", "local"] = "full",
        radius: int = 2,
        max_steps: int | None = None,
        goal_reward: float = 1.0,
        caught_reward: float = -1.0,
        step_reward: float | None = None,
        render_mode: str | None = None,
        **recipe: Any,
    ) -> None:
        keywords: dict[str, Any] = {
            "threads": threads,
            "mazes": mazes,
            "view": view,
            "radius": radius,
            "max_steps": max_steps,
            "goal_reward": goal_reward,
            "caught_reward": caught_reward,
            "step_reward": step_reward,
            "render_mode": render_mode,
        }
        own = {"autoreset_mode": autoreset_mode, "max_episode_steps": max_episode_steps}
        Copyable.__init__(self, num_envs, **own, **keywords, **recipe)
        self._episodes = Episodes(num_envs, recipe=recipe, **keywords)
        if max_episode_steps is not None:
            self._episodes.limit_time(max_episode_steps)
        self.num_envs = self._episodes.count
        self.render_mode = render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._episodes.observation_space()
        self.single_action_space = spaces.Discrete(self._episodes.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._has_ended = np.zeros(self.num_envs, np.bool_)

    @property
    def mazes(self) -> list[Maze]:
        """The maze of each episode."""
        return [self._episodes.maze(index) for index in range(self.num_envs)]

    def optimal_actions(self) -> NDArray[np.int64]:
        """The first move of the best way to win from where each is, or -1 if no win is left."""
        return self._episodes.optimal_actions()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Begin every episode, or those that ``options["reset_mask"]`` marks.

        With one seed, the environments get ``seed``, ``seed + 1`` and so on.
        """
        rest = dict(options or {})
        mask = np.asarray(rest.pop("reset_mask", np.ones(self.num_envs)), np.bool_)
        if mask.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must have the shape ({self.num_envs},), not {mask.shape}")
        if not mask.all():
            self._episodes.check_has_begun()

        seeds = self._seeds(seed)
        self._episodes.reset({index: seeds[index] for index in np.flatnonzero(mask).tolist()}, rest)
        self._has_ended &= ~mask
        return self._episodes.observe(), info_of(self._episodes.outcome(), mask)

    def step(
        self, actions: Any
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Make a move in each."""
        episodes = self._episodes
        rewards, outcome = episodes.step(actions)
        if self.autoreset_mode == AutoresetMode.NEXT_STEP and self._has_ended.any():
            outcome = self._begin_anew(self._has_ended)
        self._has_ended = outcome.terminated | outcome.truncated

        everyone = np.ones(self.num_envs, np.bool_)
        if self.autoreset_mode == AutoresetMode.SAME_STEP and self._has_ended.any():
            final = self._final_info(outcome)
            info = info_of(self._begin_anew(self._has_ended), everyone) | final
        else:
            info = info_of(outcome, everyone)
        return episodes.observe(), rewards, outcome.terminated, outcome.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """Each whole maze, as text or as a picture."""
        frames = self._episodes.render()
        return None if frames is None else tuple(frames)

    def _seeds(self, seed: Any) -> list[int | None]:
        if seed is None:
            seeds = [None] * self.num_envs
        elif np.ndim(seed) == 0:
            first = _arguments.seed_or_random(seed)
            super().reset(seed=first)
            return [(first + index) & _arguments.MAX_U64 for index in range(self.num_envs)]
        elif len(seed) == self.num_envs:
            seeds = list(seed)
        else:
            raise ValueError(f"there are {self.num_envs} environments and {len(seed)} seeds")

        def resolved(seed: Any) -> int | None:
            if seed is not None:
                return _arguments.seed_or_random(seed)
            return None if self._episodes.has_begun else drawn_seed(self.np_random)

        return list(map(resolved, seeds))

    def _begin_anew(self, mask: Flags) -> Outcome:
        self._episodes.reset(dict.fromkeys(np.flatnonzero(mask).tolist()), {})
        return self._episodes.outcome()

    def _final_info(self, outcome: Outcome) -> dict[str, Any]:
        observations = self._episodes.observe()
        final = np.full(self.num_envs, None, dtype=object)
        for index in np.flatnonzero(self._has_ended):
            final[index] = observations[index].copy()
        return {
            "final_obs": final,
            "_final_obs": self._has_ended.copy(),
            "final_info": info_of(outcome, self._has_ended),
            "_final_info": self._has_ended.copy(),
        }


def info_of(outcome: Outcome, mask: Flags) -> dict[str, Any]:
    """Gymnasium marks, under ``_name``, which environments have each value."""
    return outcome.info | {f"_{name}": mask.copy() for name in outcome.info}
