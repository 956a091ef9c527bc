"""Routes and distances on any array of costs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _engine
from ._arguments import PositionLike, Positions
from ._results import Route

# A cost and a distance as doubles, and the way back.
BYTES_FOR_A_CELL = 17
CELLS_IN_A_PART = 1 << 20

# The index into ACTIONS of each step down and across, counted from -1.
ACTION_OF_STEP = np.array([[0, 0, 0], [3, 0, 1], [0, 2, 0]], dtype=np.uint8)


def find_path(
    costs: ArrayLike,
    start: PositionLike,
    goal: Positions | NDArray[np.bool_],
    *,
    diagonal: bool = False,
) -> Route | None:
    """Find the cheapest route across an array, or None if there is none.

    Args:
        costs: What each cell costs to enter: any 2-D array of numbers or booleans. Zero, False,
            infinity and masked entries are walls, so for blocks pass ``blocks == 0``.
        start: ``(row, col)``.
        goal: One position, several, or a boolean array that marks them. The cheapest counts.
        diagonal: Allow diagonal moves, which cost √2 times as much and cut no corners.

    Raises:
        ValueError: If a cost is negative or NaN, or an end is outside the array or in a wall.
    """
    padded = with_border(costs)
    starts = cells_at(padded, "start", start)
    if len(starts) > 1:
        raise ValueError(f"start must be one position, not {len(starts)}")
    distances = np.empty_like(padded)
    goals = cells_at(padded, "goal", goal)
    cells = _engine.search_costs(padded, distances, int(starts[0]), goals, bool(diagonal))
    if len(cells) == 0:
        return None
    path = np.stack(np.divmod(cells.astype(np.int64), padded.shape[1]), axis=1).astype(np.int32) - 1
    down, across = np.diff(path, axis=0).T
    actions = None if (down * across).any() else ACTION_OF_STEP[down + 1, across + 1]
    return Route(path, float(distances.flat[starts[0]]), actions)


def distance_field(
    costs: ArrayLike, goal: Positions | NDArray[np.bool_], *, diagonal: bool = False
) -> NDArray[np.float64]:
    """The cost of ``find_path`` from each cell, or infinity for a wall or where there is no route.

    The arguments are as for ``find_path``.
    """
    padded = with_border(costs)
    distances = np.empty_like(padded)
    _engine.search_costs(padded, distances, None, cells_at(padded, "goal", goal), bool(diagonal))
    del padded
    inner = distances[1:-1, 1:-1]
    field = np.empty(inner.shape)
    for part in parts(inner):
        # Walls come back as minus infinity.
        np.abs(inner[part], out=field[part])
    return field


def parts(array: NDArray[Any]) -> Iterator[slice]:
    """Slices of its rows, between which Python can answer Ctrl-C."""
    rows = max(CELLS_IN_A_PART // array.shape[1], 1)
    return (slice(first, first + rows) for first in range(0, len(array), rows))


def with_border(costs: ArrayLike) -> NDArray[np.float64]:
    """A copy with walls all round, which no other thread can change during the search."""
    array = _arguments.number_array("costs", costs, most=_engine.MAX_ARRAY_CELLS)
    rows, cols = array.shape
    _engine.check_memory(BYTES_FOR_A_CELL * (rows + 2) * (cols + 2))
    padded = np.zeros((rows + 2, cols + 2))
    for part in parts(array):
        padded[1:-1, 1:-1][part] = array[part]
    return padded


def cells_at(padded: NDArray[np.float64], name: str, positions: Any) -> NDArray[np.uint32]:
    """The flat indices of open cells."""
    shape = padded[1:-1, 1:-1].shape
    if isinstance(positions, np.ndarray) and positions.dtype == np.bool_:
        if positions.shape != shape:
            raise ValueError(f"{name} has the shape {positions.shape}, and costs has {shape}")
        positions = np.argwhere(positions)
    rows = _arguments.position_rows(name, positions)
    if rows.shape[1] != 2:
        raise ValueError(f"{name} must be (row, col)")

    def refuse(is_wrong: NDArray[np.bool_], fault: str) -> None:
        if is_wrong.any():
            raise ValueError(f"{name} {tuple(rows[is_wrong][0].tolist())} {fault}")

    refuse(np.any(rows >= shape, axis=1), f"is outside the array, whose shape is {shape}")
    cells: NDArray[np.int64] = (rows[:, 0] + 1) * padded.shape[1] + rows[:, 1] + 1
    found = padded.ravel()[cells]
    hint = "if 1 is wall in your array, pass array == 0"
    refuse((found == 0) | (found == np.inf), f"is in a wall, a cost of 0 or infinity; {hint}")
    return cells.astype(np.uint32)
