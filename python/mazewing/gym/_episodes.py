"""What the single and the vectorised environment share: a number of episodes, as arrays."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from .. import _arguments, _engine
from .._batch import Batch
from .._generate import make_recipe
from .._maze import Maze
from .._results import ACTIONS
from . import _tiles

if TYPE_CHECKING:
    from typing_extensions import Self

RENDER_MODES = ["ansi", "rgb_array"]
STEPS_FOR_A_CELL = 4
MAX_RADIUS = 1000
MAX_EPISODES = 1 << 24


class Copyable(EzPickle):
    """A pickle holds the keywords, as is usual in Gymnasium. A deep copy also holds the episode."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = object.__new__(type(self))
        memo[id(self)] = twin
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin


@dataclass
class Outcome:
    """Where each episode stands."""

    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    info: dict[str, NDArray[Any]]


class Episodes:
    """The keywords are those of ``MazeEnv``."""

    def __init__(
        self,
        count: int,
        *,
        mazes: Maze | Iterable[Maze] | None,
        view: str,
        radius: int,
        max_steps: int | None,
        goal_reward: float,
        caught_reward: float,
        step_reward: float | None,
        render_mode: str | None,
        threads: int | None,
        recipe: dict[str, Any],
    ) -> None:
        if view not in ("full", "local"):
            raise ValueError(f'view must be "full" or "local", not {view!r}')
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f'render_mode must be "ansi" or "rgb_array", not {render_mode!r}')
        self.count = _arguments.whole("num_envs", count, 1, MAX_EPISODES)
        self.threads = _arguments.thread_count(threads)
        self.render_mode = render_mode
        self.has_begun = False

        if mazes is None:
            if "seed" in recipe:
                raise TypeError("the seed goes to reset(seed=...)")
            self.engine = _engine.Environments(make_recipe(recipe))
            has_spider = bool(recipe.get("spider"))
        elif recipe:
            raise ValueError(f"mazes cannot be given together with {next(iter(recipe))}")
        else:
            batch = as_batch(mazes)
            self.engine = _engine.Environments(batch._engine)
            has_spider = any(maze.spider for maze in batch)
        self.sample = Maze(self.engine.maze(0))
        self.action_count = len(ACTIONS) if has_spider else len(ACTIONS) - 1

        cells = _arguments.whole("radius", radius, 1, MAX_RADIUS)
        reach = cells if self.sample.is_blocks else 2 * cells + 1
        self.reach = reach if view == "local" else None
        self.shape = (2 * reach + 1,) * 2 if view == "local" else self.sample._block_shape
        # An observation, the one before it, and the maze with its tiles.
        each = 2 * math.prod(self.shape) + 2 * math.prod(self.sample._block_shape) + 1000
        _engine.check_memory(self.count * each)
        self.engine.resize(self.count)

        usual_steps = STEPS_FOR_A_CELL * self.sample._cells
        limit = usual_steps if max_steps is None else max_steps
        self.max_steps = _arguments.whole("max_steps", limit, 1)
        self.goal_reward = float(goal_reward)
        self.caught_reward = float(caught_reward)
        self.step_reward = -1 / self.max_steps if step_reward is None else float(step_reward)

    def limit_time(self, steps: int) -> None:
        """As Gymnasium's ``TimeLimit`` does: the rewards stay, and no episode gets longer."""
        self.max_steps = min(self.max_steps, _arguments.whole("max_episode_steps", steps, 1))

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Box(0, int(max(_tiles.Tile)), self.shape, np.uint8)

    def reset(self, seeds: dict[int, int | None], options: dict[str, Any]) -> None:
        """Begin the episodes with these indices. With no seed, one goes on with its sequence."""
        for name in options.keys() - {"maze"}:
            raise ValueError(f"reset has no option {name!r}")
        maze = options.get("maze")
        if maze is not None:
            self.check_fits(maze)
        self.engine.reset(list(seeds.items()), self.threads)
        if maze is not None:
            self.engine.load(list(seeds), maze._engine)
        self.has_begun = True

    def check_fits(self, maze: object) -> None:
        if not isinstance(maze, Maze):
            raise TypeError(f"the option maze must be a Maze, not {type(maze).__name__}")
        if (maze._cell_shape, maze.is_blocks) != (self.sample._cell_shape, self.sample.is_blocks):
            raise ValueError(f"{maze!r} is not of the size and kind of {self.sample!r}")
        if maze.spider and self.action_count < len(ACTIONS):
            raise ValueError("the maze has a spider, and this environment has no action to wait")

    def step(self, actions: Any) -> tuple[NDArray[np.float64], Outcome]:
        """Returns the rewards too. An episode that has ended stays as it is, and earns 0."""
        self.check_has_begun()
        array = np.asarray(actions)
        if array.dtype.kind not in "iu":
            raise TypeError(f"an action is a whole number, not {array.dtype}")
        if array.size != self.count:
            raise ValueError(f"there are {self.count} environments and {array.size} actions")
        if array.min() < 0 or array.max() >= self.action_count:
            self.check_actions(array.ravel())
        costs = self.engine.step(array.astype(np.uint8).ravel(), self.max_steps)

        outcome = self.outcome()
        ending = np.where(outcome.info["is_success"], self.goal_reward, self.caught_reward)
        has_just_ended = outcome.terminated & (costs > 0)
        return self.step_reward * costs + np.where(has_just_ended, ending, 0.0), outcome

    def check_actions(self, actions: NDArray[Any]) -> None:
        """An episode that has ended ignores its action."""
        outcome = self.outcome()
        is_wrong = (actions < 0) | (actions >= self.action_count)
        for index in np.flatnonzero(is_wrong & ~outcome.terminated & ~outcome.truncated):
            names = (f"{n} for {name}" for n, name in enumerate(ACTIONS[: self.action_count]))
            place = f" in environment {index}" if self.count > 1 else ""
            raise ValueError(f"an action is {', '.join(names)}; not {actions[index]}{place}")

    def outcome(self) -> Outcome:
        flat_numbers, flat_flags = self.engine.status()
        numbers = flat_numbers.reshape(self.count, -1)
        flags = flat_flags.reshape(self.count, -1)
        terminated = flags[:, 0] | flags[:, 1]
        info: dict[str, NDArray[Any]] = {
            "position": numbers[:, :2],
            "steps": numbers[:, 2],
            "optimal_moves": numbers[:, 3],
            "optimal_cost": numbers[:, 4],
            "is_success": flags[:, 0],
            "action_mask": flags[:, 2 : 2 + self.action_count].view(np.int8),
        }
        return Outcome(terminated, (info["steps"] >= self.max_steps) & ~terminated, info)

    def observe(self) -> NDArray[np.uint8]:
        return self.draw(self.reach, self.shape)

    def draw(self, reach: int | None, shape: Sequence[int]) -> NDArray[np.uint8]:
        tiles = np.empty((self.count, *shape), np.uint8)
        self.engine.draw(reach, tiles.reshape(-1))
        return tiles

    def render(self) -> list[Any] | None:
        if self.render_mode is None:
            return None
        self.check_has_begun()
        show = _tiles.as_text if self.render_mode == "ansi" else _tiles.as_picture
        return [show(tiles) for tiles in self.draw(None, self.sample._block_shape)]

    def maze(self, index: int) -> Maze:
        self.check_has_begun()
        return Maze(self.engine.maze(index))

    def optimal_actions(self) -> NDArray[np.int64]:
        self.check_has_begun()
        return self.engine.optimal_actions(self.threads)

    def check_has_begun(self) -> None:
        if not self.has_begun:
            raise ResetNeeded("call reset() first")


def as_batch(mazes: Maze | Iterable[Maze]) -> Batch:
    batch = (
        mazes if isinstance(mazes, Batch) else Batch([mazes] if isinstance(mazes, Maze) else mazes)
    )
    for index in np.flatnonzero(batch.moves < 1):
        fault = "starts on its goal" if batch.solvable[index] else "has no route"
        raise ValueError(f"maze {index} {fault}")
    return batch


def drawn_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(2**63))
