"""Checks of arguments, whose errors name the keyword."""

from __future__ import annotations

import operator
import os
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Position: TypeAlias = tuple[int, ...]
"""``(row, col)`` from 0 at the top left, or ``(row, col, floor)`` where there are floors."""

PositionLike: TypeAlias = Sequence[SupportsIndex] | NDArray[np.integer[Any]]
Positions: TypeAlias = PositionLike | Iterable[PositionLike]
Triple: TypeAlias = tuple[int, int, int]

MAX_U32 = 2**32 - 1
MAX_U64 = 2**64 - 1
MAX_THREADS = 1024


def whole(name: str, value: Any, least: int = 0, most: int = MAX_U32) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None
    if number < least == 0:
        raise ValueError(f"{name} cannot be negative, and is {number:,}")
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least:,} to {most:,}, not {number:,}")
    return number


def percent(name: str, value: Any) -> int:
    if isinstance(value, bool | float):
        raise TypeError(f"{name} is a percentage, a whole number from 0 to 100, not {value!r}")
    return whole(name, value, most=100)


def flag(name: str, value: Any) -> bool:
    if np.ndim(value) > 0 or value not in (True, False):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def text(name: str, value: Any) -> str | None:
    if value is not None and not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    return value


def choice(name: str, value: Any) -> str | None:
    """One of the engine's names, which may be written with underscores."""
    given = text(name, value)
    return given and given.replace("_", "-")


def seed_or_random(seed: Any) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed, most=MAX_U64)


def thread_count(threads: Any) -> int:
    if threads is not None:
        return whole("threads", threads, 1, MAX_THREADS)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def is_array(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.ndim > 0


def position_rows(name: str, value: Any) -> NDArray[np.int64]:
    """One position or several, as an array with a row for each."""
    fault = f"{name} must be (row, col) in whole numbers, or a list of those"
    if isinstance(value, tuple) and value and all(is_array(part) for part in value):
        raise TypeError(
            f"{name} is a tuple of arrays, as np.where gives; pass np.argwhere's rows, or a list"
        )
    if isinstance(value, Iterable) and not isinstance(value, Sequence | np.ndarray):
        value = list(value)
    try:
        rows = np.atleast_2d(value)
    except ValueError:
        raise ValueError(fault) from None
    if rows.size == 0:
        raise ValueError(f"{name} has no position")
    if rows.dtype.kind not in "iu":
        raise TypeError(fault)
    if rows.ndim != 2 or rows.shape[1] not in (2, 3):
        raise ValueError(fault)
    is_outside = (rows < 0) | (rows > MAX_U32)
    if is_outside.any():
        first = tuple(rows[is_outside.any(axis=1)][0].tolist())
        raise ValueError(f"{name} {first} is out of range; positions count from 0")
    return rows.astype(np.int64)


def triples(name: str, value: Any) -> list[Triple]:
    if value is None:
        return []
    rows = position_rows(name, value).tolist()
    return [(row[0], row[1], row[2] if len(row) > 2 else 0) for row in rows]


def triple(name: str, value: Any) -> Triple | None:
    found = triples(name, value)
    if len(found) > 1:
        raise ValueError(f"{name} must be one position, not {len(found)}")
    return found[0] if found else None


def number_array(
    name: str, value: ArrayLike, dimensions: int = 2, *, wall: int = 0, most: int | None = None
) -> NDArray[Any]:
    """Masked entries become ``wall``. More than ``most`` cells are refused before any is copied."""
    array = np.asarray(value)
    if array.dtype.kind not in "biuf":
        found = array.dtype if array.ndim else type(value).__name__
        raise TypeError(f"{name} must be an array of real numbers or booleans, not {found}")
    if array.ndim != dimensions or array.size == 0:
        raise ValueError(
            f"{name} must be a {dimensions}-D array that is not empty; its shape is {array.shape}"
        )
    if most is not None and array.size > most:
        raise ValueError(f"{name} has {array.size:,} cells; the limit is {most:,}")
    # NumPy imports `ma` only when it is first named.
    if hasattr(value, "mask") and isinstance(value, np.ma.MaskedArray):
        return np.asarray(value.filled(wall))
    return array
