"""From blocks to thin walls, for arrays that differ from ours at the border."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ._arguments import Position


def connections(blocks: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """As ``Maze.to_connections`` gives them. A gap in the border joins no cells, and is dropped."""
    if min(blocks.shape) < 3 or not all(side % 2 for side in blocks.shape):
        raise ValueError(f"thin walls need 2n + 1 blocks a side, and the shape is {blocks.shape}")
    for row, col in 2 * np.argwhere(blocks[::2, ::2] == 0):
        raise ValueError(f"block ({row}, {col}) is road, where thin walls have a corner")
    for row, col in 2 * np.argwhere(blocks[1::2, 1::2] == 1) + 1:
        raise ValueError(f"block ({row}, {col}) is wall, where thin walls have a cell")
    is_open = np.stack([blocks[2::2, 1::2] == 0, blocks[1::2, 2::2] == 0])
    is_open[0, -1] = False
    is_open[1, :, -1] = False
    return is_open


def cell_of_end(end: Position, shape: tuple[int, ...]) -> Position:
    """The cell that an end is on, or beside if it is in a gap of the border."""
    inside = [min(max(at, 1), side - 2) for at, side in zip(end, shape, strict=True)]
    if not all(at % 2 for at in inside):
        raise ValueError(f"the end {end} lies between two cells of the thin walls")
    return tuple(at // 2 for at in inside)
