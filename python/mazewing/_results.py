"""What the searches and measurements give."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

ACTIONS = ("up", "right", "down", "left", "wait")
"""The name of each number in ``Route.actions``, and of each action of the environment."""


class MazeWarning(UserWarning):
    """A guess that was made in reading, or something that a format or a solver leaves out."""


def warn(messages: Iterable[str], stacklevel: int = 2) -> None:
    for message in messages:
        warnings.warn(message, MazeWarning, stacklevel=stacklevel + 1)


@dataclass(frozen=True, eq=False, repr=False)
class Route:
    """A way from a start to a goal."""

    path: NDArray[np.int32]
    """The start, and then the position after each move: ``moves + 1`` rows. A slide or a portal
    ends far from where it began, and a wait repeats a position."""

    cost: float
    """What the cells that it enters cost, times √2 after a diagonal move."""

    actions: NDArray[np.uint8] | None = None
    """The moves as indices into ``ACTIONS``, on one floor of square cells with no diagonals."""

    visited: int | None = None
    """How many cells the solver of a maze examined."""

    @property
    def moves(self) -> int:
        """How many moves it takes."""
        return len(self.path) - 1

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Route):
            return NotImplemented
        return self.cost == other.cost and np.array_equal(self.path, other.path)

    def __repr__(self) -> str:
        start, goal = map(tuple, self.path[[0, -1]].tolist())
        return f"<Route from {start} to {goal}: {self.moves} moves, cost {self.cost:.10g}>"


@dataclass(frozen=True)
class Measures:
    """The counts of a maze's parts, and its grade."""

    cells: int
    """Open cells."""

    regions: int
    """Parts that no passage joins."""

    loops: int
    """How many passages could be closed without cutting anything off."""

    dead_ends: int
    """Cells with one exit."""

    junctions: int
    """Cells with three exits or more."""

    moves: int | None
    """The moves of the best route, if there is one."""

    difficulty: int | None
    """From 1 to 10, if there is a route. It is a model that has not been tried on people."""


@dataclass(frozen=True)
class Verdict:
    """What an answer is worth. It is true if the answer is valid."""

    valid: bool
    """Whether it wins, or rightly says that there is no route."""

    best: bool
    """Whether it is valid, and no route costs less."""

    moves: int
    """Its moves, up to the fault."""

    cost: float
    """What those moves cost."""

    least_cost: float | None
    """The least cost of any route, unless there is none."""

    fault: str | None
    """The first thing that is wrong with it."""

    def __bool__(self) -> bool:
        return self.valid
