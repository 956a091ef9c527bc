"""The single environment."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .. import _arguments
from .._maze import Maze
from ._episodes import RENDER_MODES, Copyable, Episodes, Outcome, drawn_seed


class MazeEnv(gymnasium.Env[NDArray[np.uint8], Any], Copyable):
    """Find the way through a new maze in each episode, by the game's own rules.

    An observation is an array of ``Tile``, laid out as ``Maze.to_numpy`` is. An action is an index
    into ``mazewing.ACTIONS``: up, right, down or left, or with the spider also wait. One that a
    wall or a gate blocks changes nothing, and the spider stays too.

    ``info`` has ``optimal_moves`` and ``optimal_cost`` from the start, and the current
    ``position``, ``steps``, ``is_success`` and ``action_mask``.

    Args:
        mazes: One maze, or several of one size to draw from, in place of a recipe.
        view: ``"full"``, or ``"local"`` for a square with the player in its middle.
        radius: How many cells a local view shows on each side of the player.
        max_steps: When an episode is truncated. By default, four steps for each cell.
        goal_reward: For winning.
        caught_reward: For being caught by the spider.
        step_reward: For each step, times its cost over terrain. By default, -1 / max_steps.
        render_mode: ``"ansi"`` or ``"rgb_array"``.
        **recipe: The keywords of ``mazewing.generate`` but ``seed`` and ``difficulty``, such as
            ``size``, ``keys``, ``ice`` and ``spider``, for square cells on one floor.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 10}  # noqa: RUF012

    def __init__(
        self,
        *,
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
            "mazes": mazes,
            "view": view,
            "radius": radius,
            "max_steps": max_steps,
            "goal_reward": goal_reward,
            "caught_reward": caught_reward,
            "step_reward": step_reward,
            "render_mode": render_mode,
        }
        Copyable.__init__(self, **keywords, **recipe)
        self._episodes = Episodes(1, threads=1, recipe=recipe, **keywords)
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._episodes.action_count)

    @property
    def maze(self) -> Maze:
        """The maze of this episode."""
        return self._episodes.maze(0)

    def optimal_action(self) -> int | None:
        """The first move of the best way to win from here, unless no win is left."""
        action = int(self._episodes.optimal_actions()[0])
        return None if action < 0 else action

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Begin an episode: with a seed, in the maze that ``generate`` makes of that seed.

        ``options={"maze": maze}`` begins it in a maze of your own.
        """
        if seed is not None:
            seed = _arguments.seed_or_random(seed)
        super().reset(seed=seed)
        if seed is None and not self._episodes.has_begun:
            seed = drawn_seed(self.np_random)
        self._episodes.reset({0: seed}, options or {})
        return self._episodes.observe()[0], info_of(self._episodes.outcome())

    def step(self, action: Any) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Make a move. It terminates the episode if it wins or is caught."""
        rewards, outcome = self._episodes.step(action)
        terminated = bool(outcome.terminated[0])
        truncated = bool(outcome.truncated[0])
        return (
            self._episodes.observe()[0],
            float(rewards[0]),
            terminated,
            truncated,
            info_of(outcome),
        )

    def render(self) -> Any:
        """The whole maze, as text or as a picture."""
        frames = self._episodes.render()
        return None if frames is None else frames[0]


def info_of(outcome: Outcome) -> dict[str, Any]:
    return {
        name: values.item() if values.ndim == 1 else values[0]
        for name, values in outcome.info.items()
    }
