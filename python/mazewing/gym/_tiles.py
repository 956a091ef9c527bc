"""The numbers in an observation, and how they are rendered."""

from __future__ import annotations

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray


class Tile(IntEnum):
    """What a block of an observation shows.

    The four keys, their gates and the eight pairs of portals count up from ``KEY``, ``GATE`` and
    ``PORTAL``. A key or a drop is gone once it is gathered, and so is a gate once its key is.
    """

    ROAD = 0
    WALL = 1
    PLAYER = 2
    GOAL = 3
    ICE = 4
    SPIDER = 5
    NECTAR = 6
    KEY = 7
    GATE = 11
    PORTAL = 15
    GRASS = 23
    SAND = 24
    MUD = 25
    WATER = 26


LETTERS = np.array(list(" #@E_X*abcdABCD12345678,:%~"))

COLOURS = np.frombuffer(
    bytes.fromhex(
        "ffffff 22302a 1f6feb d92d20 c8f0ff 000000 ffc400"
        "ff9e80 80d8a0 c9a0ff ffe680"  # Keys are pale,
        "b3401a 1a7a42 6a2fb8 997a00"  # and their gates are dark.
        "ff00c8 00b8b8 ff7a00 7a5cff 7ab800 b8006b 007a99 99997a"
        "cfe8b0 f0dca0 a8845c 7fb2e5"
    ),
    dtype=np.uint8,
).reshape(-1, 3)

PICTURE_SIDE = 512


def as_text(tiles: NDArray[np.uint8]) -> str:
    return "".join("".join(line) + "\n" for line in LETTERS[tiles].tolist())


def as_picture(tiles: NDArray[np.uint8]) -> NDArray[np.uint8]:
    # Video encoders need even sides.
    scale = 2 * max(PICTURE_SIDE // (2 * max(tiles.shape)), 1)
    return COLOURS.take(tiles.repeat(scale, axis=0).repeat(scale, axis=1), axis=0)
