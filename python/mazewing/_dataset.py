"""Datasets: different solved mazes from one recipe."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

from . import _arguments, _engine
from ._batch import Batch
from ._generate import make_recipe

MAX_COUNT = 2**40


def dataset(
    count: int,
    rows: int | None = None,
    cols: int | None = None,
    *,
    moves: int | tuple[int, int] | range | None = None,
    unsolvable: int = 0,
    distinct: bool = True,
    seed: int | None = None,
    threads: int | None = None,
    **recipe: Any,
) -> Batch:
    """Make mazes that all differ, with their best routes: those of the ``dataset`` command.

    Args:
        count: How many. A smaller count gives the first mazes of a larger one.
        rows: As for ``generate``.
        cols: As for ``generate``.
        moves: The least and the most moves of a route, both included. Unless the recipe places
            the ends or has items or rules, the ends go at random so that the lengths are spread.
        unsolvable: The percentage of the mazes that have no route.
        distinct: Whether a maze that repeats an earlier one is drawn again.
        seed: Two seeds give unrelated sets. By default it is drawn, and ``Batch.seed`` tells it.
        threads: By default, one for each core. Any number gives the same result.
        **recipe: Any other keyword of ``generate`` but ``difficulty``.

    Raises:
        ValueError: Also if the recipe has too few different mazes, or none with such a route.
        MemoryError: If they would not fit in memory; ``batches`` needs little.
    """
    count = _arguments.whole("count", count, 1, MAX_COUNT)
    keywords = recipe | {"rows": rows, "cols": cols, "seed": seed}
    return MazeSequence(keywords, moves, unsolvable, distinct, threads).take(count)


def batches(
    count: int | None,
    rows: int | None = None,
    cols: int | None = None,
    *,
    batch_size: int = 1024,
    moves: int | tuple[int, int] | range | None = None,
    unsolvable: int = 0,
    distinct: bool = True,
    seed: int | None = None,
    threads: int | None = None,
    **recipe: Any,
) -> Iterator[Batch]:
    """Make the mazes of ``dataset`` a batch at a time. With a count of None they never end.

    Besides the batch in hand, it keeps only a fingerprint of each maze, to leave out repeats.
    With ``distinct=False`` it keeps nothing.
    """
    size = _arguments.whole("batch_size", batch_size, 1, MAX_COUNT)
    if count is None:
        sizes: Iterator[int] = itertools.repeat(size)
    else:
        total = _arguments.whole("count", count, 1, MAX_COUNT)
        sizes = (min(size, total - first) for first in range(0, total, size))
    keywords = recipe | {"rows": rows, "cols": cols, "seed": seed}
    sequence = MazeSequence(keywords, moves, unsolvable, distinct, threads)
    # A generator ends after an exception, so an interrupted batch cannot leave a silent gap.
    return (sequence.take(size) for size in sizes)


class MazeSequence:
    def __init__(
        self, keywords: dict[str, Any], moves: Any, unsolvable: Any, distinct: Any, threads: Any
    ) -> None:
        recipe = make_recipe(keywords)
        share = _arguments.percent("unsolvable", unsolvable)
        self.seed = recipe.seed
        self.threads = _arguments.thread_count(threads)
        lengths = None if moves is None else bounds(moves)
        self.engine = _engine.Dataset(recipe, lengths, share, _arguments.flag("distinct", distinct))

    def take(self, count: int) -> Batch:
        return Batch._of(self.engine.take(count, self.threads), self.seed, self.threads)


def bounds(moves: Any) -> tuple[int, int]:
    if isinstance(moves, range):
        if moves.step != 1:
            raise ValueError(f"a range of moves must have a step of 1, not {moves.step}")
        moves = (moves.start, moves.stop - 1)
    pair = tuple(moves) if isinstance(moves, tuple | list) else (moves, moves)
    if len(pair) != 2:
        raise ValueError(f"moves must be (least, most), not {moves!r}")
    least = _arguments.whole("moves", pair[0])
    most = _arguments.whole("moves", pair[1], 1)
    if least > most:
        raise ValueError(f"moves must be (least, most), not {moves!r}")
    return least, most
