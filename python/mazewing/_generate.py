"""Recipes: the keywords that decide a maze."""

from __future__ import annotations

import inspect
import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _engine, _files
from ._arguments import PositionLike
from ._maze import Maze


def generate(
    rows: int | None = None,
    cols: int | None = None,
    *,
    size: int | None = None,
    algorithm: str = "backtracker",
    seed: int | None = None,
    shape: str = "square",
    blocks: bool = False,
    rule: str | None = None,
    loops: int | None = None,
    weave: int = 0,
    floors: int = 1,
    mask: _files.PathLike | bytes | ArrayLike | None = None,
    mask_text: str | None = None,
    silhouette: _files.PathLike | bytes | ArrayLike | None = None,
    word: str | None = None,
    ends: str | None = None,
    start: PositionLike | None = None,
    goal: PositionLike | None = None,
    nectar: int = 0,
    keys: int = 0,
    night: bool = False,
    ice: int = 0,
    portals: int = 0,
    spider: bool = False,
    terrain: int = 0,
    difficulty: int | None = None,
) -> Maze:
    """Make a maze. The same keywords give the same maze as the command's flags do, for ever.

    Args:
        rows: Rows of cells, or the rings of a circle. Alone, it is the columns too. Default 20.
        cols: Columns.
        size: Rows and columns at once.
        algorithm: One of ``GENERATORS``.
        seed: From 0 to 2**64 - 1. By default it is drawn at random.
        shape: One of ``SHAPES``.
        blocks: Whether walls are whole blocks, which the size then counts.
        rule: Which cell ``"growing-tree"`` grows from: newest, oldest, random or mixed.
        loops: The percentage of dead ends to open. Default 0, or 80 with ice, spider or terrain.
        weave: How often passages cross, up to 100.
        floors: Floors, joined by stairs.
        mask: Cells only where an array is true, a picture is dark or a text file has ``#``.
        mask_text: Cells only where these letters lie.
        silhouette: One of ``SILHOUETTES``, or a mask. Drawings follow its true outline.
        word: Letters that the route passes through in turn.
        ends: Where the start and goal go: corners, farthest, random, centre or garden.
        start: The start, in place of that one.
        goal: The goal, likewise.
        nectar: Drops to gather before the goal counts, up to 12.
        keys: Keys, each with a gate on the way, up to 4.
        night: Whether a player in the game sees only what is in sight.
        ice: The percentage of cells on which you slide on.
        portals: Pairs of portals, up to 8.
        spider: Whether a spider takes two steps toward you after each move.
        terrain: The percentage of cells that cost from 2 to 9 to enter.
        difficulty: Search for this grade, from 1 to 10, choosing the size if none is given.

    Raises:
        ValueError: If a value is past the limits, or two choices cannot work together.
        MemoryError: If the maze would not fit in memory.
    """
    keywords = dict(locals())
    del keywords["difficulty"]
    grade = None if difficulty is None else _arguments.whole("difficulty", difficulty, 1, 10)
    choices = checked(keywords)
    compiled = _engine.Recipe(choices).generate(grade)
    return Maze(compiled, choices | {"difficulty": grade} if compiled.has_artwork else None)


DEFAULTS = {
    name: parameter.default
    for name, parameter in inspect.signature(generate).parameters.items()
    if name != "difficulty"
}
OUTLINES = ("mask", "mask_text", "silhouette", "word")


def make_recipe(keywords: dict[str, Any]) -> _engine.Recipe:
    """From any of the keywords of ``generate`` but ``difficulty``."""
    return _engine.Recipe(checked(keywords))


def checked(keywords: dict[str, Any]) -> dict[str, Any]:
    """Every keyword of a recipe, with the seed drawn and files read."""
    for name in keywords.keys() - DEFAULTS.keys():
        if name == "difficulty":
            raise TypeError("only generate takes difficulty; make a Batch of its mazes")
        raise TypeError(f"unexpected keyword {name!r}; a recipe has {', '.join(DEFAULTS)}")
    choices = DEFAULTS | keywords
    outlines = [name for name in OUTLINES if choices[name] is not None]
    if len(outlines) > 1:
        raise ValueError(f"{outlines[0]} and {outlines[1]} cannot be given together")
    if choices["cols"] is not None and outlines in (["silhouette"], ["word"]):
        raise ValueError(f"a {outlines[0]} decides its columns: give only the rows")

    for name, check in CHECKS.items():
        if choices[name] is not DEFAULTS[name]:
            choices[name] = check(name, choices[name])
    choices["seed"] = _arguments.seed_or_random(choices["seed"])
    if choices["size"] is None:
        choices["size"] = choices["rows"]
    return choices


def count(name: str, value: Any) -> int:
    """The engine knows the true limit of each, and names it."""
    return min(_arguments.whole(name, value), 255)


def needed_choice(name: str, value: Any) -> str:
    return _arguments.choice(name, value) or str(DEFAULTS[name])


def picture(name: str, value: Any) -> str | bytes | NDArray[np.bool_]:
    """A silhouette's name, the bytes of a file, or dots."""
    if isinstance(value, bytes):
        return value
    if not isinstance(value, str | os.PathLike):
        dots: NDArray[np.bool_] = _arguments.number_array(name, value) != 0
        return dots
    is_name = (
        isinstance(value, str) and not os.path.splitext(value)[1] and not os.path.isfile(value)
    )
    return str(value) if is_name else _files.read_file(value)


CHECKS = {
    **dict.fromkeys(("rows", "cols", "size", "floors"), _arguments.whole),
    **dict.fromkeys(("loops", "weave", "ice", "terrain"), _arguments.percent),
    **dict.fromkeys(("nectar", "keys", "portals"), count),
    **dict.fromkeys(("blocks", "night", "spider"), _arguments.flag),
    **dict.fromkeys(("algorithm", "shape"), needed_choice),
    **dict.fromkeys(("rule", "ends"), _arguments.choice),
    **dict.fromkeys(("mask_text", "word"), _arguments.text),
    **dict.fromkeys(("mask", "silhouette"), picture),
    **dict.fromkeys(("start", "goal"), _arguments.triple),
}
