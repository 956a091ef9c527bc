"""Many solved mazes, as arrays."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Literal, SupportsIndex, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _engine
from ._maze import Maze
from ._results import ACTIONS, Verdict

Scalar = TypeVar("Scalar", bound=np.generic)

# An array is filled in parts of about this many values, which bounds the memory beside it.
VALUES_IN_A_PART = 1 << 20

# With sides up to this, the number of a block, 2n + 1, still fits 16 bits.
LONGEST_SHORT_SIDE = 16_000

# The colours of maze-dataset's pictures.
ROAD, WALL, ROUTE, START, GOAL = range(5)
COLOURS = np.array([[255] * 3, [0] * 3, [0, 0, 255], [0, 255, 0], [255, 0, 0]], dtype=np.uint8)


class Batch(Sequence[Maze]):
    """Solved mazes of one size, from ``dataset`` or ``batches``, or any that you give it.

    It is a sequence of ``Maze``, and a slice, a list of indices or a boolean array selects a
    smaller batch. Each array is made when it is first used, and has a row for each maze.
    """

    seed: int | None
    """The seed of the dataset that it is from."""

    def __init__(self, mazes: Iterable[Maze | bytes], seed: int | None = None) -> None:
        given = [maze._engine if isinstance(maze, Maze) else maze for maze in mazes]
        if not all(isinstance(maze, _engine.Maze | bytes) for maze in given):
            raise TypeError("a Batch is made of Maze objects, or of the bytes of their files")
        threads = _arguments.thread_count(None)
        self._hold(_engine.Batch.of_mazes(given, threads), seed, threads)

    @classmethod
    def _of(cls, compiled: _engine.Batch, seed: int | None, threads: int) -> Batch:
        batch = cls.__new__(cls)
        batch._hold(compiled, seed, threads)
        return batch

    def _hold(self, compiled: _engine.Batch, seed: int | None, threads: int) -> None:
        self._engine = compiled
        self._threads = threads
        self.seed = seed

    @cached_property
    def connections(self) -> NDArray[np.bool_]:
        """Whether each cell is open downward, and rightward: ``(N, 2, rows, cols)``."""
        shape = (2, self._sample.rows, self._sample.cols)
        return self._array(_engine.Batch.connections, shape, np.uint8).view(np.bool_)

    @cached_property
    def blocks(self) -> NDArray[np.uint8]:
        """Each maze's ``to_numpy``, with 1 for wall."""
        return self._array(_engine.Batch.blocks, self._sample._block_shape, np.uint8)

    @cached_property
    def solution_masks(self) -> NDArray[np.bool_]:
        """Which of the ``blocks`` the route passes, from the start's cell to the goal's."""
        shape = self._sample._block_shape
        return self._array(_engine.Batch.solution_masks, shape, np.uint8).view(np.bool_)

    @cached_property
    def cell_costs(self) -> NDArray[np.uint8]:
        """Each maze's ``to_costs``."""
        return self._array(_engine.Batch.cell_costs, self._sample._cell_shape, np.uint8)

    @cached_property
    def moves(self) -> NDArray[np.int32]:
        """The moves of each route, or -1 where there is none."""
        return self._engine.moves()

    @cached_property
    def costs(self) -> NDArray[np.float64]:
        """The cost of each route, or infinity where there is none."""
        return self._engine.costs()

    @property
    def solvable(self) -> NDArray[np.bool_]:
        """Whether each has a route."""
        return self.moves >= 0

    @cached_property
    def paths(self) -> NDArray[np.signedinteger[Any]]:
        """Each route's ``path``, padded with -1: ``(N, longest + 1, 2)``."""
        stops = int(self.moves.max(initial=0)) + 1
        numbers = stops * self._sample._dimensions
        return self._positions(lambda part, threads: part.paths(threads, numbers), stops)

    @cached_property
    def actions(self) -> NDArray[np.int8]:
        """Each route's ``actions``, padded with -1: ``(N, longest)``."""
        if self._sample.shape != "square" or self._sample.floors > 1:
            raise ValueError("actions need square cells on one floor; use paths")
        longest = int(self.moves.max(initial=0))
        return self._array(
            lambda part, threads: part.actions(threads, longest), (longest,), np.int8
        )

    @property
    def starts(self) -> NDArray[np.signedinteger[Any]]:
        """The position of each start: ``(N, 2)``."""
        return self._ends[:, 0]

    @property
    def goals(self) -> NDArray[np.signedinteger[Any]]:
        """The position of each goal; of several, the one that the route ends at."""
        return self._ends[:, 1]

    @cached_property
    def codes(self) -> list[str]:
        """The share code of each."""
        return self._engine.codes(self._threads)

    def pictures(self, *, solution: bool = False) -> NDArray[np.uint8]:
        """RGB pictures with a pixel for each block: ``(N, height, width, 3)``.

        As in maze-dataset, walls are black, the start green, the goal red and the solution blue.
        """
        height, width = self._sample._block_shape

        def paint(compiled: _engine.Batch, threads: int) -> NDArray[np.uint8]:
            part = Batch._of(compiled, None, threads)
            kinds = part.blocks
            ends = part._ends
            if not self._sample.is_blocks:
                kinds[:, :, [0, -1]] = WALL
                ends = 2 * ends + 1
            if solution:
                kinds[part.solution_masks] = ROUTE
            each = np.arange(len(part))
            kinds[each, ends[:, 0, 0], ends[:, 0, 1]] = START
            kinds[each, ends[:, 1, 0], ends[:, 1, 1]] = GOAL
            return COLOURS.take(kinds, axis=0)

        return self._array(paint, (height, width, 3), np.uint8)

    def prompts(self, style: Literal["grid", "edges"] | None = None) -> list[str]:
        """Each maze's ``prompt``."""
        return [maze.prompt(style) for maze in self]

    def answers(self, style: Literal["grid", "edges"] | None = None) -> list[str]:
        """A best answer to each of the ``prompts``, in the form that it asks for."""
        if style not in (None, "grid", "edges"):
            raise ValueError(f'style must be "grid" or "edges", not {style!r}')

        def answer(maze: Maze) -> str:
            route = maze.solve()
            if route is None:
                return "none"
            if style != "edges" and maze._engine.is_plain_square and route.actions is not None:
                return ", ".join(ACTIONS[action] for action in route.actions.tolist())
            return ", ".join(str(tuple(stop)) for stop in route.path.tolist())

        return [f"Answer: {answer(maze)}" for maze in self]

    def check(self, answers: Iterable[Any]) -> list[Verdict]:
        """Judge an answer to each maze, as ``Maze.check`` does."""
        given = [answers] if isinstance(answers, str) else list(answers)
        if len(given) != len(self):
            raise ValueError(f"there are {len(self)} mazes and {len(given)} answers")
        return [maze.check(answer) for maze, answer in zip(self, given, strict=True)]

    def __len__(self) -> int:
        return len(self._engine)

    def __iter__(self) -> Iterator[Maze]:
        return (Maze(self._engine.maze(index)) for index in range(len(self)))

    @overload
    def __getitem__(self, index: int) -> Maze: ...

    @overload
    def __getitem__(self, index: slice | Sequence[int] | NDArray[Any]) -> Batch: ...  # type: ignore[overload-overlap]

    @overload
    def __getitem__(self, index: SupportsIndex) -> Maze: ...

    def __getitem__(self, index: Any) -> Maze | Batch:
        if isinstance(index, slice):
            chosen: Sequence[int] = range(len(self))[index]
        elif np.ndim(index) == 1:
            chosen = np.arange(len(self))[index].tolist()
        elif -len(self) <= operator.index(index) < len(self):
            return Maze(self._engine.maze(operator.index(index) % len(self)))
        else:
            raise IndexError(f"index {index} is out of range for a batch of {len(self)}")
        part = Batch._of(self._engine.select(chosen), self.seed, self._threads)
        if len(self) > 0 or "_sample" in vars(self):
            # A part with no mazes still has arrays of the right shape.
            part._sample = self._sample
        return part

    def __repr__(self) -> str:
        size = f" of {self._sample.rows}×{self._sample.cols}" if len(self) else ""
        return f"<Batch of {len(self):,} mazes{size}>"

    def __reduce__(self) -> tuple[type[Batch], tuple[list[bytes], int | None]]:
        return Batch, (self._engine.files(self._threads), self.seed)

    @cached_property
    def _sample(self) -> Maze:
        if len(self) == 0:
            raise ValueError("the batch has no mazes, so its arrays have no shape")
        return self[0]

    @cached_property
    def _ends(self) -> NDArray[np.signedinteger[Any]]:
        return self._positions(_engine.Batch.ends, 2)

    def _positions(
        self, values: Callable[[_engine.Batch, int], NDArray[Any]], count: int
    ) -> NDArray[np.signedinteger[Any]]:
        is_short = max(self._sample.rows, self._sample.cols) <= LONGEST_SHORT_SIDE
        shape = (count, self._sample._dimensions)
        if is_short:
            return self._array(values, shape, np.int16)
        return self._array(values, shape, np.int32)

    def _array(
        self,
        values: Callable[[_engine.Batch, int], NDArray[Any]],
        shape: tuple[int, ...],
        dtype: type[Scalar],
    ) -> NDArray[Scalar]:
        size = math.prod(shape)
        _engine.check_memory(len(self) * size * np.dtype(dtype).itemsize)
        array = np.empty((len(self), *shape), dtype)
        part_len = max(VALUES_IN_A_PART // max(size, 1), self._threads)
        for first in range(0, len(self), part_len):
            part = self._engine.select(range(len(self))[first : first + part_len])
            array[first : first + part_len] = values(part, self._threads).reshape(len(part), *shape)
        return array
