"""Mazes from files, codes and arrays."""

from __future__ import annotations

import datetime
import os
from collections.abc import Mapping
from typing import IO

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _engine, _files
from ._arguments import PositionLike, Positions
from ._maze import Maze
from ._results import warn


def read(
    source: _files.PathLike | bytes | IO[bytes] | IO[str],
    *,
    start: PositionLike | None = None,
    goal: Positions | None = None,
    wall: str | None = None,
    costs: str | Mapping[str, int] | None = None,
    corners: Positions | None = None,
    pixels: bool = False,
    invert: bool = False,
) -> Maze:
    """Read a maze from text, data, a contest file, a picture or a photo. The content decides.

    Each guess that is made gives a ``MazeWarning``, which names the keyword that would settle it.

    Args:
        source: A path; a share code or a link with one; ``"journey:12"`` or ``"daily"``; or the
            content itself, as bytes, an open file or a string of several lines.
        start: The start, in place of the file's own.
        goal: The goal or goals, likewise.
        wall: The symbols of a text that are wall.
        costs: ``"digits"`` if each number is its cell's cost, or the cost of each symbol of road.
        corners: The maze's four in a photo, as ``(row, col)`` in pixels, if they are not found.
        pixels: Read a picture as one block a pixel.
        invert: Swap wall and road.

    Raises:
        ValueError: If it is no maze, is damaged, or could be read in more than one way.
        OSError: If the file cannot be read.
    """
    if isinstance(costs, Mapping):
        costs = ",".join(f"{symbol}={cost}" for symbol, cost in costs.items())
    four = None if corners is None else _arguments.triples("corners", corners)
    if four is not None and len(four) != 4:
        raise ValueError(f"corners must be four positions, not {len(four)}")
    choices = {
        "start": _arguments.triple("start", start),
        "goals": _arguments.triples("goal", goal),
        "wall": _arguments.text("wall", wall),
        "costs": _arguments.text("costs", costs),
        "corners": four,
        "pixels": bool(pixels),
        "invert": bool(invert),
    }

    is_content = isinstance(source, str) and "\n" in source.strip()
    if isinstance(source, str) and not is_content and (named := read_name(source)) is not None:
        if wall is not None or costs is not None or four or pixels or invert:
            raise ValueError("wall, costs, corners, pixels and invert are for reading files")
        return named.with_ends(start, goal)

    if isinstance(source, str | os.PathLike) and not is_content:
        name = os.fspath(source)
        with _files.naming(name):
            maze, guesses = _engine.read_bytes(_files.read_file(name), choices)
        warn(f"{name}: {guess}" for guess in guesses)
    else:
        maze, guesses = _engine.read_bytes(content_of(source), choices)
        warn(guesses)
    return Maze(maze)


def read_name(text: str) -> Maze | None:
    try:
        found = _engine.read_name(text.strip(), datetime.date.today().isoformat())
    except ValueError:
        # A file may happen to have a name like a code.
        if os.path.exists(text):
            return None
        raise
    return None if found is None else Maze(found)


def content_of(source: object) -> bytes:
    if isinstance(source, str):
        return source.encode()
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    if hasattr(source, "read"):
        return _files.read_stream(source)  # type: ignore[arg-type]
    raise TypeError(
        f"read takes a path, a code, bytes or an open file, not {type(source).__name__}; "
        "for an array, use from_numpy"
    )


def from_numpy(
    blocks: ArrayLike, *, start: PositionLike | None = None, goal: Positions | None = None
) -> Maze:
    """Make a block maze from an array with 1 for wall and 0 for road, as ``Maze.to_numpy`` gives.

    By default the ends are the two gaps in the border if there are just two, and otherwise the
    first and the last road in reading order.
    """
    array = _arguments.number_array("blocks", blocks, wall=1)
    roads = array == 0
    if not (roads | (array == 1)).all():
        raise ValueError(
            "blocks must hold only 1 for wall and 0 for road; "
            "compare it with its number for wall, or use from_costs"
        )
    border = roads.copy()
    border[1:-1, 1:-1] = False
    ends = border if np.count_nonzero(border) == 2 else roads
    return block_maze(roads.view(np.uint8), ends, start, goal)


def from_costs(
    costs: ArrayLike, *, start: PositionLike | None = None, goal: Positions | None = None
) -> Maze:
    """Make a block maze with terrain from whole costs up to 255, with 0 for wall.

    By default the ends are the first and the last road. ``find_path`` takes any costs.
    """
    array = _arguments.number_array("costs", costs)
    if not ((array >= 0) & (array <= 255) & (array == np.floor(array))).all():
        raise ValueError("a maze's costs are whole numbers from 0 to 255; find_path takes any")
    return block_maze(array.astype(np.uint8), array != 0, start, goal)


def block_maze(
    costs: NDArray[np.uint8],
    ends: NDArray[np.bool_],
    start: PositionLike | None,
    goal: Positions | None,
) -> Maze:
    """An end that is not given is the first or the last that ``ends`` marks."""
    if not ends.any():
        raise ValueError("the array is all wall")
    marks = ends.ravel()
    first = divmod(int(marks.argmax()), ends.shape[1])
    last = divmod(marks.size - 1 - int(marks[::-1].argmax()), ends.shape[1])
    maze = Maze(_engine.Maze.of_costs(costs))
    return maze.with_ends(first if start is None else start, last if goal is None else goal)


def from_connections(
    connections: ArrayLike, *, start: PositionLike | None = None, goal: Positions | None = None
) -> Maze:
    """Make a thin-walled maze from maze-dataset's layout, as ``Maze.to_connections`` gives.

    The shape is ``(2, rows, cols)``: whether each cell is open downward, and then rightward. By
    default the ends are the first and the last cell.
    """
    is_open = _arguments.number_array("connections", connections, dimensions=3) != 0
    if len(is_open) != 2:
        raise ValueError(f"connections must have the shape (2, rows, cols), not {is_open.shape}")
    if is_open[0, -1].any() or is_open[1, :, -1].any():
        raise ValueError("a connection leads out of the maze; the first plane is down, then right")
    return Maze(_engine.Maze.of_connections(is_open)).with_ends(start, goal)
